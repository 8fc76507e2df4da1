import { useState } from 'react';
import { useNavigate, useSearchParams } from 'react-router';
import type { Review } from '../../../contract/calls/reviews.ts';
import { useApi } from '../../api/queries.ts';
import { useWithdrawal } from './use-withdrawal.ts';

export interface QueueScope {
  assessment_id: number;
  /** Without it, every question of the assessment. */
  question_id?: number;
}

export const queueHref = (id: number, { assessment_id, question_id }: QueueScope) =>
  `/evaluations/${id}/review?queue=${assessment_id}${question_id ? `-${question_id}` : ''}`;

export function readQueueScope(params: URLSearchParams): QueueScope | null {
  const [, assessment, question] = /^(\d{1,9})(?:-(\d{1,9}))?$/.exec(params.get('queue') ?? '') ?? [];
  return assessment ? { assessment_id: Number(assessment), question_id: Number(question) || undefined } : null;
}

/** One pass through the waiting answers. Their order is read once, so that approved ones keep their places. */
export function useQueueRun(scope: QueueScope, id: number) {
  const navigate = useNavigate();
  const [params] = useSearchParams();
  const query = useApi('GET /review-queue', { query: scope }, { staleTime: 'static', gcTime: 0 });
  const [approved, setApproved] = useState<Review[]>([]);
  const [passed, setPassed] = useState<number[]>([]);
  const { items = [], approved: earlier = 0 } = query.data ?? {};

  const waits = (item: { id: number }) =>
    !passed.includes(item.id) && !approved.some((review) => review.id === item.id);
  const index = items.findIndex((item) => item.id === id);
  const before = items[index - 1];
  const next = items.slice(index + 1).find(waits);
  useApi('GET /reviews/:id', { params: { id: String(next?.id) } }, { enabled: Boolean(next), gcTime: 0 });

  const open = (item?: { id: number }) =>
    void navigate(item ? queueHref(item.id, scope) : `${queueHref(id, scope)}&finished`, { replace: true });

  const withdrawal = useWithdrawal((withdrawn) => {
    setApproved((reviews) => reviews.filter((review) => review.id !== withdrawn.id));
    setPassed((ids) => ids.filter((other) => other !== withdrawn.id));
    open(withdrawn);
  });
  const last = approved.at(-1);

  return {
    query,
    finished: params.has('finished'),
    position: index < 0 ? null : earlier + index + 1,
    total: earlier + items.length,
    done: earlier + items.filter((item) => !waits(item)).length,
    last,
    undoing: withdrawal.isPending,
    undo: last && !withdrawal.isPending ? () => withdrawal.now(last) : undefined,
    previous: before && (() => open(before)),
    skip: () => open(next),
    resume: () => open(items.find(waits)),
    /** Moves on from an answer that was approved already, which is not this run's to undo. */
    pass(review: Review) {
      setPassed((ids) => [...ids, review.id]);
      open(next);
    },
    advance(saved: Review) {
      setApproved((reviews) => [...reviews.filter((review) => review.id !== saved.id), saved]);
      open(next);
    },
  };
}

export type QueueRun = ReturnType<typeof useQueueRun>;
