import { Link, useNavigate } from 'react-router';
import type { Review } from '../../../contract/calls/reviews.ts';
import { AnswerDesk } from '../../shared/evaluation/answer-desk.tsx';
import { EvaluationReasons } from '../../shared/evaluation/feedback.tsx';
import { Badge } from '../../ui/badge.tsx';
import { formatDateTime } from '../../ui/format.ts';
import { PageHeader } from '../../ui/page-header.tsx';
import { UnsavedGuard } from '../../ui/unsaved-guard.tsx';
import { MarkerResult } from './marker-result.tsx';
import { parseScore } from './review-draft.ts';
import { ReviewFooter } from './review-footer.tsx';
import { ReviewForm } from './review-form.tsx';
import type { MarkingTerm } from './use-remarking.ts';
import { type SaveKind, useReviewEditor } from './use-review-editor.ts';

interface ReviewDeskProps {
  review: Review;
  title: string;
  term: MarkingTerm;
  back: { to: string; label: string };
  /** The kinds of save after which the teacher goes back. */
  leavesAfter: readonly SaveKind[];
}

/** The one screen on which an answer is reviewed: text on the left, scoring on the right. Key it by the review's id. */
export function ReviewDesk({ review, title, term, back, leavesAfter }: ReviewDeskProps) {
  const navigate = useNavigate();
  const editor = useReviewEditor(review, (kind) => {
    if (leavesAfter.includes(kind)) navigate(back.to, { replace: true });
  });
  const { ai_evaluation: evaluation, question } = review;
  return (
    <>
      <PageHeader
        title={title}
        back={back}
        badge={review.is_practice && <Badge>개인 연습</Badge>}
        description={<AnswerFacts review={review} />}
      />
      <div className="[&_:is(input,textarea,button,summary)]:scroll-mb-28">
        <AnswerDesk
          answerLabel="학생 답안"
          text={review.answer_content}
          question={question}
          rubric={question.content.rubric}
          evaluation={evaluation}
        >
          {(spotlight) => (
            <>
              <MarkerResult review={review} term={term} teacherScore={parseScore(editor.draft.score)} />
              <ReviewForm editor={editor} />
              {evaluation && <EvaluationReasons evaluation={evaluation} spotlight={spotlight} />}
            </>
          )}
        </AnswerDesk>
      </div>
      <ReviewFooter review={review} editor={editor} />
      <UnsavedGuard when={editor.unsaved} />
    </>
  );
}

function AnswerFacts({ review }: { review: Review }) {
  return (
    <>
      <p className="text-ink">
        <Link to={`/student/${review.student_id}`} className="link">
          {review.submission_user_name}
        </Link>{' '}
        · 문제 {review.question_number} {review.question_title}
      </p>
      <p className="text-sm">
        {review.submission_exam_title} · {formatDateTime(review.created_at)} 제출
      </p>
    </>
  );
}
