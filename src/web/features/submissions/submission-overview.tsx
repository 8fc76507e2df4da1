import { ChevronRight, Hourglass } from 'lucide-react';
import { byRole } from '../../../contract/by-role.ts';
import type { StudentSubmission, SubmittedAnswer } from '../../../contract/calls/submissions.ts';
import type { QuestionKind } from '../../../contract/question.ts';
import { questionLabel } from '../../../contract/question-heading.ts';
import { overallGrade } from '../../../contract/scores.ts';
import { PaperTotal } from '../../shared/evaluation/paper-total.tsx';
import { OwnReviewStatusBadge, ReviewStatusBadge } from '../../shared/evaluation/review-status-badge.tsx';
import { GRADE_TONES } from '../../shared/evaluation/score-tones.ts';
import { QuestionHeading } from '../../shared/paper/question-heading.tsx';
import { useCurrentUser } from '../../shared/session.ts';
import { Badge } from '../../ui/badge.tsx';
import { ButtonLink } from '../../ui/button.tsx';
import { Card, Section } from '../../ui/card.tsx';
import { DescriptionList } from '../../ui/description-list.tsx';
import { ErrorState } from '../../ui/error-state.tsx';
import { formatDateTime, formatNumber, preview } from '../../ui/format.ts';
import { FormulaText } from '../../ui/formula-text.tsx';

const PREVIEW_CHARACTERS = 300;

const ProvisionalBadge = () => (
  <Badge tone="info" icon={Hourglass}>
    잠정 결과
  </Badge>
);

/** A result that a teacher has approved is theirs, and is not put down to a machine. */
export const resultsTitle = ({ answers }: Pick<StudentSubmission, 'answers'>) =>
  answers.some(({ review_status }) => review_status === 'approved') ? '평가 결과' : 'AI 분석 결과';

interface SubmissionBadgeProps {
  submission: StudentSubmission;
  /** The answers whose score may still be replaced. Undefined until that is known. */
  provisionalIds: readonly number[] | undefined;
}

export function SubmissionBadge({ submission, provisionalIds }: SubmissionBadgeProps) {
  if (!provisionalIds) return null;
  if (provisionalIds.length > 0) return <ProvisionalBadge />;
  const evaluated = submission.answers.every(({ released, final_score }) => released && final_score !== null);
  return evaluated ? <Badge tone="success">평가 완료</Badge> : <Badge tone="info">제출 완료</Badge>;
}

interface SubmissionOverviewProps extends SubmissionBadgeProps {
  submission: StudentSubmission & { entered_by_name?: string | null };
  answerHref: (answerId: number) => string;
}

/** Who submitted what and when, the paper's total, and the start of each answer. */
export function SubmissionOverview({ submission, provisionalIds = [], answerHref }: SubmissionOverviewProps) {
  const { user_name, exam_paper, submitted_at, entered_by_name, questions, answers } = submission;
  if (answers.length === 0) return <ErrorState message="제출에 답변이 없습니다." />;
  return (
    <div className="space-y-4">
      <Card>
        <DescriptionList
          items={[
            { label: '응시자', value: entered_by_name ? `${user_name} (${entered_by_name} 대리 입력)` : user_name },
            { label: '대학교', value: exam_paper.university.name },
            { label: '시험지', value: exam_paper.title },
            { label: '제출 시각', value: formatDateTime(submitted_at) },
          ]}
        />
      </Card>
      <PaperTotal submission={submission} />
      {questions.map(({ id, question_number, title, kind }) => {
        const answer = answers.find(({ question_id }) => question_id === id);
        const heading = <QuestionHeading key={id} number={question_number} title={title} />;
        return answer ? (
          <Section
            key={id}
            title={heading}
            actions={<Standing answer={answer} provisional={provisionalIds.includes(answer.id)} />}
          >
            <AnswerPreview answer={answer} kind={kind} href={answerHref(answer.id)} />
          </Section>
        ) : (
          <Section key={id} title={heading} actions={<Badge>미작성</Badge>}>
            <p className="text-ink-muted text-sm">답안을 작성하지 않아 총점에 0점으로 들어갑니다.</p>
          </Section>
        );
      })}
    </div>
  );
}

function Standing({
  answer: { final_score, review_status, released },
  provisional,
}: {
  answer: SubmittedAnswer;
  provisional: boolean;
}) {
  return (
    <>
      {final_score !== null && (
        <>
          <strong className="text-lg">{formatNumber(final_score)}점</strong>
          <Badge tone={GRADE_TONES[overallGrade(final_score)]} icon={null}>
            종합 등급 {overallGrade(final_score)}
          </Badge>
        </>
      )}
      {provisional && <ProvisionalBadge />}
      {byRole(useCurrentUser(), {
        owner: <ReviewStatusBadge status={review_status} />,
        teacher: <ReviewStatusBadge status={review_status} />,
        assistant: null,
        student: <OwnReviewStatusBadge status={review_status} released={released} />,
      })}
    </>
  );
}

function AnswerPreview({ answer, kind, href }: { answer: SubmittedAnswer; kind: QuestionKind; href: string }) {
  const start = preview(answer.content, PREVIEW_CHARACTERS) || '원고지 사진으로 제출한 답안입니다.';
  return (
    <>
      <p className="whitespace-pre-wrap text-ink-soft leading-[1.8]">
        {kind === 'worked' ? <FormulaText text={start} /> : start}
      </p>
      <div className="mt-4 flex flex-wrap items-center justify-between gap-3">
        <p className="text-ink-muted text-xs">
          글자 수 {formatNumber(answer.wordCount)}자 (공백 제외) · {formatDateTime(answer.created_at)}
        </p>
        <ButtonLink
          to={href}
          variant="secondary"
          size="sm"
          aria-label={`${questionLabel(answer.question_number, answer.question_title)} 상세 평가 보기`}
        >
          상세 평가 보기
          <ChevronRight aria-hidden className="-mr-1 size-4" />
        </ButtonLink>
      </div>
    </>
  );
}
