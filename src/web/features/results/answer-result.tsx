import { Clock, LoaderCircle, Sparkles } from 'lucide-react';
import type { StudentQuestion } from '../../../contract/calls/questions.ts';
import type { StudentReview } from '../../../contract/calls/reviews.ts';
import type { SubmittedAnswer } from '../../../contract/calls/submissions.ts';
import { standingItems } from '../../../contract/review-scores.ts';
import { AnswerDesk } from '../../shared/evaluation/answer-desk.tsx';
import { CriteriaList } from '../../shared/evaluation/criteria-list.tsx';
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
import { Button } from '../../ui/button.tsx';
import { Section } from '../../ui/card.tsx';
import { EmptyState } from '../../ui/empty-state.tsx';
import { resultState } from './result-state.ts';
import { useRequestMarking } from './use-request-marking.ts';

interface AnswerResultProps {
  answer: SubmittedAnswer;
  question: StudentQuestion;
  review: StudentReview | undefined;
}

/** One answer's result as its student sees it: the score and the teacher's words first, then text and reasons side by side. */
export function AnswerResult({ answer, question, review }: AnswerResultProps) {
  const evaluation = review?.ai_evaluation ?? null;
  const teacherReview = review?.teacher_review;
  const itemScores = teacherReview?.item_scores;
  const unreviewed = review?.status !== 'approved';
  const evaluated = ['evaluated', 'provisional'].includes(resultState(review));
  return (
    <div className="space-y-4">
      <ScoreSummary evaluation={evaluation} teacherScore={teacherReview?.revised_score} itemScores={itemScores} />
      {review && unreviewed && <Caveats review={review} />}
      {teacherReview && <TeacherFeedback review={teacherReview} />}
      <AnswerDesk
        answerLabel="내 답안"
        answerId={answer.id}
        text={review?.answer_content ?? answer.content}
        question={question}
        rubric={review?.rubric ?? null}
        evaluation={evaluation}
        annotations={teacherReview?.annotations}
        textLast={!evaluated}
      >
        {(spotlight) => (
          <>
            {!evaluated && <NoResultYet answerId={answer.id} review={review} />}
            {!evaluation && itemScores && (
              <Section title="항목별 평가">
                <CriteriaList items={standingItems(null, teacherReview)} />
              </Section>
            )}
            {evaluated && !evaluation && !itemScores && (
              <EmptyState title="선생님이 직접 채점했습니다" description="이 답안에는 자동 채점 결과가 없습니다." />
            )}
            {evaluation && <EvaluationReasons evaluation={evaluation} itemScores={itemScores} spotlight={spotlight} />}
          </>
        )}
      </AnswerDesk>
    </div>
  );
}

/** What to bear in mind about a result that no teacher has confirmed. */
function Caveats({ review }: { review: StudentReview }) {
  const { ai_evaluation, marking, released } = review;
  return (
    <div className="space-y-2 empty:hidden">
      {ai_evaluation && <UnreviewedNotice />}
      {ai_evaluation && marking && isBeingMarked(review) && <ProvisionalNotice marking={marking} />}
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

function NoResultYet({ answerId, review }: { answerId: number; review: StudentReview | undefined }) {
  const request = useRequestMarking();
  const state = resultState(review);
  const title = '평가 준비 중입니다.';
  const afterApproval = '선생님의 첨삭을 기다리고 있습니다. 검수가 끝나면 점수와 첨삭이 이곳에 공개됩니다.';
  if (state === 'awaiting-teacher') return <EmptyState icon={Clock} title={title} description={afterApproval} />;
  if (state === 'analyzing') {
    const description = review?.released ? '답안을 분석 중입니다. 끝나면 이 화면에 바로 나타납니다.' : afterApproval;
    return (
      <EmptyState
        icon={LoaderCircle}
        title={title}
        description={description}
        className="[&_svg]:motion-safe:animate-spin"
      />
    );
  }
  return (
    <EmptyState
      icon={Sparkles}
      title={title}
      description="아직 평가 결과가 없습니다."
      action={
        <Button loading={request.isPending} onClick={() => request.mutate([answerId])}>
          AI 평가 요청
        </Button>
      }
    />
  );
}
