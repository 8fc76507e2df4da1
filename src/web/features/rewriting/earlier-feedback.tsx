import type { ReactNode } from 'react';
import type { StudentReview } from '../../../contract/calls/reviews.ts';
import { useApi } from '../../api/queries.ts';
import { hasChecklist, stepsToTake } from '../../shared/evaluation/checklist.ts';
import { TeacherFeedback } from '../../shared/evaluation/feedback.tsx';
import { UnreviewedNotice } from '../../shared/evaluation/notices.tsx';
import { PointChecklist, StepList } from '../../shared/evaluation/point-checklist.tsx';
import { Replacement } from '../../shared/evaluation/replacement.tsx';
import { criteriaOf, penNotesOf, teachersOwnWords } from '../../shared/evaluation/standing-result.ts';
import { AnswerPhotos } from '../../shared/photos/answer-photos.tsx';
import { EmptyState } from '../../ui/empty-state.tsx';
import { formatNumber, preview } from '../../ui/format.ts';
import { FormulaText } from '../../ui/formula-text.tsx';
import { QueryView } from '../../ui/query-view.tsx';

const QUOTE_CHARACTERS = 120;

export function EarlierFeedback({ assessmentId }: { assessmentId: number }) {
  const query = useApi('GET /assessments/:id/earlier-result', { params: { id: assessmentId } });
  return (
    <QueryView query={query} errorMessage="이전 첨삭을 불러오지 못했습니다." back={false}>
      {(result) =>
        result.final_score === null ? (
          <EmptyState title="볼 수 있는 첨삭이 없습니다" description="이전 답안의 결과가 공개되면 이곳에 나타납니다." />
        ) : (
          <Feedback result={result} score={result.final_score} />
        )
      }
    </QueryView>
  );
}

function Feedback({ result, score }: { result: StudentReview; score: number }) {
  const { ai_evaluation: evaluation, answer_content: text } = result;
  const notes = penNotesOf(result);
  const criteria = criteriaOf(result);
  const steps = hasChecklist(evaluation) ? stepsToTake(evaluation) : [];
  return (
    <div className="space-y-6">
      <p className="text-ink-soft">
        이전 답안은 <strong className="text-ink">{formatNumber(score)}점</strong>입니다. 첨삭을 보며 고쳐 써보세요.
      </p>
      {result.status !== 'approved' && <UnreviewedNotice />}
      {result.teacher_review && <TeacherFeedback review={result.teacher_review} words={teachersOwnWords(result)} />}
      {steps.length > 0 && (
        <div>
          <h3 className="mb-2 font-bold">먼저 할 일</h3>
          <StepList steps={steps} />
        </div>
      )}
      {hasChecklist(evaluation) && (
        <div>
          <h3 className="pb-2 font-bold">채점 포인트</h3>
          <PointChecklist points={evaluation.key_points} />
        </div>
      )}
      {notes.length > 0 && (
        <Part title="문장 첨삭">
          {notes.map((note) => (
            <li key={note.number} className="space-y-1 py-3 text-sm">
              <p className="font-semibold text-pen">
                {note.number}. {note.label}
              </p>
              {note.replacement === null && (
                <blockquote className="border-pen-line border-l-2 pl-3 text-ink-soft">
                  {preview(note.quote, QUOTE_CHARACTERS)}
                </blockquote>
              )}
              <Replacement note={note} ink="text-pen" />
              <p className="whitespace-pre-wrap">
                <FormulaText text={note.comment} />
              </p>
            </li>
          ))}
        </Part>
      )}
      {!hasChecklist(evaluation) && criteria.length > 0 && (
        <Part title="항목별 평가">
          {criteria.map(({ item_name, score, max_score, next_step, rationale }, index) => (
            // biome-ignore lint/suspicious/noArrayIndexKey: two criteria may share a name, and none moves
            <li key={index} className="space-y-1 py-3 text-sm">
              <p className="flex justify-between gap-3 font-semibold">
                {item_name}
                <span className="shrink-0">
                  {formatNumber(score)} {max_score > 0 && `/ ${formatNumber(max_score)}`}
                </span>
              </p>
              <p className="text-ink-soft">{next_step ?? rationale}</p>
            </li>
          ))}
        </Part>
      )}
      {/* An answer of photos has no text to start the rewrite from, so it is on show at once. */}
      <details open={text === ''}>
        <summary className="font-bold">이전 답안 전체 보기</summary>
        <div className="mt-2">
          {text && <p className="reading">{text}</p>}
          <AnswerPhotos answerId={result.answer_id} expected={text === ''} />
        </div>
      </details>
    </div>
  );
}

function Part({ title, children }: { title: string; children: ReactNode }) {
  return (
    <div>
      <h3 className="border-b pb-2 font-bold">{title}</h3>
      <ol className="divide-y">{children}</ol>
    </div>
  );
}
