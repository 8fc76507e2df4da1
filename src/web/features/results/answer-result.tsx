import type { UseQueryResult } from '@tanstack/react-query';
import type { StudentQuestion } from '../../../contract/calls/questions.ts';
import type { StudentReview } from '../../../contract/calls/reviews.ts';
import type { SubmittedAnswer } from '../../../contract/calls/submissions.ts';
import { standingItems } from '../../../contract/review-scores.ts';
import { AnswerDesk } from '../../shared/evaluation/answer-desk.tsx';
import { BlankList } from '../../shared/evaluation/blank-list.tsx';
import { hasChecklist } from '../../shared/evaluation/checklist.ts';
import { CriteriaSection } from '../../shared/evaluation/criteria-list.tsx';
import { EvaluationReasons, TeacherFeedback } from '../../shared/evaluation/feedback.tsx';
import { isBeingMarked } from '../../shared/evaluation/marking-state.ts';
import {
  DoubtsNotice,
  FailedMarkingNotice,
  ProvisionalNotice,
  SkippedMarkingNotice,
  UnreviewedNotice,
} from '../../shared/evaluation/notices.tsx';
import { ScoreSummary } from '../../shared/evaluation/score-summary.tsx';
import type { Spotlight } from '../../shared/evaluation/spotlight.ts';
import { teachersOwnWords } from '../../shared/evaluation/standing-result.ts';
import { Section } from '../../ui/card.tsx';
import { EmptyState } from '../../ui/empty-state.tsx';
import { NoResultYet } from './no-result-yet.tsx';
import { AskTeacher, OwnInquiries } from './own-inquiries.tsx';
import { resultState } from './result-state.ts';

interface AnswerResultProps {
  answer: SubmittedAnswer;
  question: StudentQuestion;
  review: StudentReview | undefined;
  /** The request for the review, whose failure is told where the result would be. */
  query: UseQueryResult<unknown>;
}

/** One answer's result as its student sees it: the score and the teacher's words first, then text and reasons side by side. */
export function AnswerResult({ answer, question, review, query }: AnswerResultProps) {
  const evaluation = review?.ai_evaluation ?? null;
  const teacherReview = review?.teacher_review;
  const state = resultState(review);
  const hasResult = state === 'evaluated' || state === 'provisional';
  return (
    <div className="space-y-4">
      {review && review.status !== 'approved' && <Caveats review={review} />}
      <ScoreSummary
        label={state === 'provisional' ? '잠정 점수' : undefined}
        evaluation={evaluation}
        teacherScore={teacherReview?.revised_score}
        itemScores={teacherReview?.item_scores}
        points={question.points}
        plain={question.kind === 'short'}
      />
      {teacherReview && <TeacherFeedback review={teacherReview} words={teachersOwnWords(review)} />}
      {review && hasResult && <OwnInquiries review={review} />}
      <AnswerDesk
        answerLabel="내 답안"
        answerId={answer.id}
        text={review?.answer_content ?? answer.content}
        question={question}
        rubric={review?.rubric ?? null}
        evaluation={evaluation}
        annotations={teacherReview?.annotations}
        textLast={!hasResult}
      >
        {(spotlight) =>
          review && hasResult ? (
            <>
              <Reasons review={review} question={question} spotlight={spotlight} />
              <AskTeacher review={review} />
            </>
          ) : (
            <NoResultYet review={review} query={query} />
          )
        }
      </AnswerDesk>
    </div>
  );
}

interface ReasonsProps {
  review: StudentReview;
  question: StudentQuestion;
  spotlight: Spotlight;
}

function Reasons({ review, question, spotlight }: ReasonsProps) {
  const { ai_evaluation: evaluation, teacher_review: teacherReview } = review;
  if (!evaluation) {
    return teacherReview?.item_scores ? (
      <CriteriaSection evaluation={null} items={standingItems(null, teacherReview)} />
    ) : (
      <EmptyState title="선생님이 직접 채점했습니다" description="이 답안에는 자동 채점 결과가 없습니다." />
    );
  }
  if (question.kind === 'short' && hasChecklist(evaluation)) {
    return (
      <Section title="정답 확인">
        <BlankList evaluation={evaluation} />
      </Section>
    );
  }
  return (
    <EvaluationReasons
      evaluation={evaluation}
      teacherFeedback={teachersOwnWords(review)}
      passages={question.content.passages}
      spotlight={spotlight}
    />
  );
}

/** What to bear in mind about a result that no teacher has confirmed. */
function Caveats({ review }: { review: StudentReview }) {
  const { ai_evaluation, marking, released } = review;
  return (
    <div className="space-y-2 empty:hidden">
      {ai_evaluation && marking && isBeingMarked(review) && <ProvisionalNotice marking={marking} />}
      {ai_evaluation && <UnreviewedNotice />}
      {ai_evaluation && marking?.state === 'skipped' && <SkippedMarkingNotice marking={marking} />}
      {released && marking?.state === 'failed' && (
        <FailedMarkingNotice marking={marking}>
          답안은 저장되어 있으며, 선생님이 다시 채점할 수 있습니다.
        </FailedMarkingNotice>
      )}
      <DoubtsNotice doubts={ai_evaluation?.doubts ?? []} />
    </div>
  );
}
