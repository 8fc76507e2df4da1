import { RotateCw, Sparkles } from 'lucide-react';
import type { Review } from '../../../contract/calls/reviews.ts';
import { isBeingMarked } from '../../shared/evaluation/marking-state.ts';
import {
  DoubtsNotice,
  FailedMarkingNotice,
  ProvisionalNotice,
  SkippedMarkingNotice,
  TeacherAlerts,
} from '../../shared/evaluation/notices.tsx';
import { ScoreSummary } from '../../shared/evaluation/score-summary.tsx';
import { Button } from '../../ui/button.tsx';
import { Section } from '../../ui/card.tsx';
import { type MarkingTerm, useRemarking } from './use-remarking.ts';

interface MarkerResultProps {
  review: Review;
  term: MarkingTerm;
  /** The score in the teacher's form, so that the summary shows what the student will see. */
  teacherScore: number | null;
}

/** The marker's score and warnings, with the way to request or repeat its run. */
export function MarkerResult({ review, term, teacherScore }: MarkerResultProps) {
  const { start, running } = useRemarking(review, term);
  const { ai_evaluation: evaluation, marking } = review;
  const idleLabel = evaluation ? '재평가' : `AI ${term} 요청`;
  return (
    <Section
      plain
      title={`AI ${term} 결과`}
      actions={
        <Button variant="secondary" size="sm" icon={evaluation ? RotateCw : Sparkles} loading={running} onClick={start}>
          {running ? '분석 중' : idleLabel}
        </Button>
      }
    >
      <div className="space-y-2">
        {marking?.state === 'failed' && (
          <FailedMarkingNotice marking={marking}>다시 요청하거나 직접 첨삭할 수 있습니다.</FailedMarkingNotice>
        )}
        {marking?.state === 'skipped' && <SkippedMarkingNotice marking={marking} />}
        {evaluation ? (
          <>
            {marking && isBeingMarked(review) && review.status !== 'approved' && (
              <ProvisionalNotice marking={marking} />
            )}
            <TeacherAlerts alerts={evaluation.teacher_alerts} />
            <DoubtsNotice doubts={evaluation.doubts} />
            <ScoreSummary evaluation={evaluation} teacherScore={teacherScore} />
          </>
        ) : (
          <p className="rounded-xl border border-line-strong border-dashed p-4 text-ink-muted text-sm">
            아직 AI {term} 결과가 없습니다. 분석에는 길게는 1~2분이 걸리며, 기다리지 않고 직접 첨삭해 검수를 마칠 수도
            있습니다.
          </p>
        )}
      </div>
    </Section>
  );
}
