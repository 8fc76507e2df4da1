import { useMutation } from '@tanstack/react-query';
import { useEffect, useEffectEvent, useState } from 'react';
import type { Review } from '../../../contract/calls/reviews.ts';
import { api } from '../../api/client.ts';
import { errorMessage } from '../../api/errors.ts';
import { isBeingMarked } from '../../shared/evaluation/marking-state.ts';
import { toastRequestFailure } from '../../shared/evaluation/request-failure.ts';
import { toast } from '../../ui/toast.tsx';

/** One review page calls the marker's work 평가 and the other 첨삭. */
export type MarkingTerm = '평가' | '첨삭';

/** Requests a marking run, and says how it ended once the polled review shows that. */
export function useRemarking(review: Review, term: MarkingTerm) {
  const [runsBefore, setRunsBefore] = useState<number | null>(null);
  const request = useMutation({
    mutationFn: () => api('POST /reviews/evaluate-answer', { body: { answer_id: review.answer_id } }),
    onMutate: () => setRunsBefore(review.runs.length),
    onSuccess({ message, queued }) {
      if (queued !== false) return;
      setRunsBefore(null);
      toast.info(message);
    },
    onError(error) {
      setRunsBefore(null);
      if (term === '평가') toastRequestFailure(error);
      else toast.destructive('첨삭 실패', errorMessage(error, 'AI 첨삭 요청 중 오류가 발생했습니다.'));
    },
  });

  const ended = runsBefore !== null && review.runs.length > runsBefore && !isBeingMarked(review);
  const announce = useEffectEvent(() => {
    setRunsBefore(null);
    if (review.marking?.error) toast.destructive(`${term} 실패`, review.marking.error);
    else toast.success(`AI ${term} 완료`);
  });
  useEffect(() => {
    if (ended) announce();
  }, [ended]);

  return { start: () => request.mutate(), running: request.isPending || isBeingMarked(review) };
}
