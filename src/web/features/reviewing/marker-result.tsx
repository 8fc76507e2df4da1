import { RotateCw, Sparkles } from 'lucide-react';
import type { Review } from '../../../contract/calls/reviews.ts';
import { judgeLabel } from '../../../contract/scores.ts';
import { hasVerdicts } from '../../../contract/ticked-evaluation.ts';
import { isBeingMarked } from '../../shared/evaluation/marking-state.ts';
import {
  DoubtsNotice,
  FailedMarkingNotice,
  SkippedMarkingNotice,
  TeacherAlerts,
} from '../../shared/evaluation/notices.tsx';
import { Alert } from '../../ui/alert.tsx';
import { Button } from '../../ui/button.tsx';
import { formatNumber } from '../../ui/format.ts';
import { type MarkingTerm, useRemarking } from './use-remarking.ts';
import type { ReviewEditor } from './use-review-editor.ts';

interface MarkerResultProps {
  review: Review;
  term: MarkingTerm;
  editor: ReviewEditor;
}

/** The marker's score and warnings, with the way to request or repeat its run. */
export function MarkerResult({ review, term, editor: { subject, adoptLatest } }: MarkerResultProps) {
  const { start, running } = useRemarking(review, term);
  const { marking, ai_evaluation: latest } = review;
  const { evaluation } = subject;
  const missing = latest ? '선생님이 직접 채점한 답안입니다' : `아직 AI ${term} 결과가 없습니다`;
  const idleLabel = latest ? '재평가' : `AI ${term} 요청`;
  if (review.question.teacher_only) return <p className="text-ink-muted text-sm">선생님이 직접 채점하는 문제입니다.</p>;
  if (review.answer_content === '') {
    return (
      <p className="text-ink-muted text-sm">
        {review.transcript_error && `AI가 사진을 읽지 못했습니다. ${review.transcript_error} `}
        사진만 있는 답안은 자동으로 채점하지 않습니다. 사진을 보고 채점하거나, 글로 옮겨 자동 채점을 받으세요.
      </p>
    );
  }
  return (
    <section className="space-y-2">
      <div className="flex items-center justify-between gap-2">
        <h2 className="text-ink-muted text-sm">
          {evaluation && review.text_unconfirmed && '미확인 글의 '}
          {evaluation ? judgeLabel(evaluation.judge) : missing}{' '}
          {evaluation && <strong className="font-semibold text-ink">{formatNumber(evaluation.total_score)}점</strong>}
        </h2>
        <Button variant="ghost" size="sm" icon={latest ? RotateCw : Sparkles} loading={running} onClick={start}>
          {running ? '분석 중' : idleLabel}
        </Button>
      </div>
      {!latest && marking?.state !== 'skipped' && (
        <p className="text-ink-muted text-xs">분석에는 길게는 1~2분이 걸리며, 기다리지 않고 직접 첨삭해도 됩니다.</p>
      )}
      {evaluation && marking && isBeingMarked(review) && review.status !== 'approved' && (
        <p className="text-info text-xs">
          잠정 결과입니다. {judgeLabel({ kind: marking.judge, model: null })}{' '}
          {marking.queue_position ? `대기 ${formatNumber(marking.queue_position)}번째` : '진행 중'}이며, 쓰기 시작한
          첨삭은 바뀌지 않습니다.
        </p>
      )}
      {marking?.state === 'failed' && (
        <FailedMarkingNotice marking={marking}>다시 요청하거나 직접 첨삭할 수 있습니다.</FailedMarkingNotice>
      )}
      {marking?.state === 'skipped' &&
        (latest ? (
          <SkippedMarkingNotice marking={marking} />
        ) : (
          <Alert title="선생님이 채점해 주세요">{marking.error}</Alert>
        ))}
      {evaluation && !hasVerdicts(evaluation) && (
        <p className="text-ink-muted text-xs">
          예전 방식으로 채점한 결과입니다. 재평가하면 채점 포인트마다 판정할 수 있습니다.
        </p>
      )}
      {adoptLatest && latest && (
        <Alert
          title={`새 결과가 나왔습니다: ${judgeLabel(latest.judge)} ${formatNumber(latest.total_score)}점`}
          action={
            <Button variant="secondary" size="sm" onClick={adoptLatest}>
              새 점수와 제안 쓰기
            </Button>
          }
        >
          작성 중인 첨삭은 그대로 두었습니다. 새 결과를 써도 선생님의 판정은 남고, 직접 입력한 점수는 지워집니다.
        </Alert>
      )}
      {evaluation && <TeacherAlerts alerts={evaluation.teacher_alerts} />}
      {evaluation && <DoubtsNotice doubts={evaluation.doubts} />}
    </section>
  );
}
