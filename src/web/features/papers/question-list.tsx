import { BookOpen, Check, FileUp, Pencil, Plus, Trash2, X } from 'lucide-react';
import { useState } from 'react';
import type { SavedQuestion } from '../../../contract/calls/questions.ts';
import { completion, completionChecks } from '../../../contract/completion.ts';
import { questionHeading, questionHeadingParts } from '../../../contract/question-heading.ts';
import { describeLength } from '../../../contract/scores.ts';
import { plainText } from '../../../korean/markup.ts';
import { api } from '../../api/client.ts';
import { useApi } from '../../api/queries.ts';
import { RubricSheet } from '../../shared/paper/rubric-sheet.tsx';
import { QUESTION_KINDS } from '../../shared/paper/rubric-words.ts';
import { useRemoval } from '../../shared/use-removal.ts';
import { Badge } from '../../ui/badge.tsx';
import { Button, ButtonLink, IconButton } from '../../ui/button.tsx';
import { Section } from '../../ui/card.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { EmptyState } from '../../ui/empty-state.tsx';
import { formatNumber, preview } from '../../ui/format.ts';
import { QueryView } from '../../ui/query-view.tsx';
import { RichText } from '../../ui/rich-text.tsx';
import { SkeletonRows } from '../../ui/skeleton.tsx';
import { HistoryButton, QuestionHistory } from './histories.tsx';
import { CompletenessBadge } from './paper-badges.tsx';

const PASSAGE_PREVIEW_CHARACTERS = 60;

const CHECKS = [
  ['intention', '출제 의도'],
  ['criteria', '채점 기준'],
  ['sampleAnswer', '예시 답안'],
] as const;

export function QuestionList({ paperId }: { paperId: number }) {
  const questions = useApi('GET /exam-papers/:id/questions', { params: { id: paperId } });
  return (
    <Section
      plain
      title={questions.data ? `문제 목록 (${questions.data.total}개)` : '문제 목록'}
      actions={
        <>
          {Boolean(questions.data?.total) && (
            <ButtonLink variant="secondary" icon={FileUp} to={`/exam-papers/import?paper=${paperId}`}>
              채점 자료 가져오기
            </ButtonLink>
          )}
          <ButtonLink
            variant={questions.data?.total === 0 ? 'primary' : 'secondary'}
            icon={Plus}
            to={`/exam-papers/${paperId}/questions/new`}
          >
            문제 추가
          </ButtonLink>
        </>
      }
    >
      <QueryView
        query={questions}
        skeleton={<SkeletonRows rows={3} />}
        errorMessage="문제 정보를 불러오는데 실패했습니다."
        back={false}
      >
        {({ items }) =>
          items.length === 0 ? (
            <EmptyState title="등록된 문제가 없습니다" description="문제를 추가하면 학생에게 배정할 수 있습니다." />
          ) : (
            <div className="space-y-3">
              {items.map((question) => (
                <QuestionCard key={question.id} question={question} />
              ))}
            </div>
          )
        }
      </QueryView>
    </Section>
  );
}

async function removalQuestion({ id, question_number, title }: SavedQuestion) {
  const { assigned, drafts, answers } = await api('GET /questions/:id/usage', { params: { id } });
  const lines = [
    `‘${questionHeading(question_number, title)}’의 논제, 제시문, 채점 자료가 삭제됩니다.`,
    assigned > 0 && `아직 제출하지 않은 배정 ${formatNumber(assigned)}건에서도 이 문제가 빠집니다.`,
    drafts > 0 && `다만 이미 답안을 쓰고 있는 ${formatNumber(drafts)}건에는 남아서 그대로 제출할 수 있습니다.`,
    answers > 0
      ? `이미 제출된 답안 ${formatNumber(answers)}건과 결과는 제출 당시의 문제와 함께 그대로 남습니다.`
      : '제출된 답안은 없습니다.',
  ];
  return { title: '이 문제를 삭제하시겠습니까?', description: lines.filter(Boolean).join('\n') };
}

function QuestionCard({ question }: { question: SavedQuestion }) {
  const { id, exam_paper_id, kind, points, length, content } = question;
  const { label: name, rest: title } = questionHeadingParts(question.question_number, question.title);
  const checked = { ...question, rubric: content.rubric };
  const checks = completionChecks(checked);
  const { keyPoints } = content.rubric;
  const [showsRubric, setShowsRubric] = useState(false);
  const removal = useRemoval({
    question: () => removalQuestion(question),
    remove: () => api('DELETE /questions/:id', { params: { id } }),
    done: '문제 삭제 완료',
    failure: '문제 삭제에 실패했습니다.',
  });
  const facts = [
    title && name,
    kind !== 'essay' && QUESTION_KINDS[kind],
    question.teacher_only && '선생님만 채점',
    points !== null && `${points}점`,
    length && `${describeLength(length)} (띄어쓰기 ${length.count_spaces ? '포함' : '제외'})`,
  ];

  return (
    <article aria-label={name} className="card">
      <div className="space-y-3 p-4 sm:px-6 sm:py-5">
        <div>
          <p className="text-ink-muted text-sm">{facts.filter(Boolean).join(' · ')}</p>
          <h3 className="font-bold text-[1.0625rem]">{title || name}</h3>
        </div>
        <RichText text={content.instruction} className="text-base leading-relaxed" />
        {content.passages.length > 0 && (
          <ul aria-label="제시문" className="space-y-1 border-l-2 pl-3 text-ink-muted text-sm">
            {content.passages.map(({ key, content: text }) => (
              <li key={key + text} className="flex gap-2">
                <span className="shrink-0 font-medium text-ink-soft">({key})</span>
                <span>{preview(plainText(text), PASSAGE_PREVIEW_CHARACTERS)}</span>
              </li>
            ))}
          </ul>
        )}
      </div>
      <div className="flex flex-wrap items-center justify-between gap-3 border-t px-4 py-3 sm:px-6">
        <div className="flex flex-wrap gap-1.5">
          <CompletenessBadge label="완성도" percent={completion([checked])} />
          {CHECKS.map(([check, label]) => (
            <Badge key={check} icon={checks[check] ? Check : X}>
              {checks[check] ? label : `${label} 없음`}
            </Badge>
          ))}
          {kind !== 'short' && (
            <Badge>
              {kind === 'worked' ? '풀이 단계' : '채점 포인트'} {keyPoints.length}개
              {keyPoints.every(({ proposed }) => proposed) && ' (자동 제안)'}
            </Badge>
          )}
        </div>
        <div className="ml-auto flex flex-wrap justify-end gap-1.5">
          <Button
            variant="ghost"
            size="sm"
            icon={BookOpen}
            aria-label={`${name} 채점 자료`}
            onClick={() => setShowsRubric(true)}
          >
            채점 자료
          </Button>
          <Dialog open={showsRubric} size="lg" title={`${name} 채점 자료`} onClose={() => setShowsRubric(false)}>
            <RubricSheet rubric={content.rubric} />
          </Dialog>
          {question.version > 0 && (
            <HistoryButton of={name}>{(opened) => <QuestionHistory {...opened} id={id} />}</HistoryButton>
          )}
          <ButtonLink
            variant="secondary"
            size="sm"
            icon={Pencil}
            aria-label={`${name} 수정`}
            to={`/exam-papers/${exam_paper_id}/questions/${id}/edit`}
          >
            수정
          </ButtonLink>
          <IconButton icon={Trash2} size="sm" label={`${name} 삭제`} {...removal} />
        </div>
      </div>
    </article>
  );
}
