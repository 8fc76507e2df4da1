import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import type { ReviewSummary } from '../../../contract/calls/reviews.ts';
import { LIMITS } from '../../../contract/limits.ts';
import { api } from '../../api/client.ts';
import { errorMessage } from '../../api/errors.ts';
import { useConfirm } from '../../ui/confirm.tsx';
import { toast } from '../../ui/toast.tsx';

const BATCH = 200;

/** What narrows the list, the status and the page apart. */
export interface ListFilter {
  search: string;
  assessment_id?: number;
  class_name?: string;
  marker_id?: number;
  handed_in?: 'true';
}

async function allWaiting(filter: ListFilter) {
  const rows: ReviewSummary[] = [];
  for (;;) {
    const query = { ...filter, status: 'pending_review', skip: rows.length, limit: LIMITS.pageSize } as const;
    const { items, total } = await api('GET /reviews', { query });
    rows.push(...items);
    if (items.length === 0 || rows.length >= total) return rows;
  }
}

/**
 * Rows chosen across the pages of one list: a filter that would hide them drops the choice. Each is kept as it was
 * seen, so that one changed since is skipped.
 */
export function useBulkApproval(filter: ListFilter, showsWaiting: boolean) {
  const confirm = useConfirm();
  const [chosen, setChosen] = useState<ReviewSummary[]>([]);
  const list = JSON.stringify([filter, showsWaiting]);
  const [chosenIn, setChosenIn] = useState(list);
  if (chosenIn !== list) {
    setChosenIn(list);
    setChosen([]);
  }
  const [skipped, setSkipped] = useState<{ review: ReviewSummary; reason: string }[]>([]);
  const onError = (error: unknown) => toast.destructive('일괄 검수 실패', errorMessage(error, '다시 시도해주세요.'));
  const choosingAll = useMutation({
    mutationFn: (_list: string) => allWaiting(filter),
    onSuccess: (rows, askedIn) => askedIn === list && setChosen(rows),
    onError,
  });

  const approving = useMutation({
    async mutationFn(rows: ReviewSummary[]) {
      let approved = 0;
      setSkipped([]);
      for (let from = 0; from < rows.length; from += BATCH) {
        const batch = rows.slice(from, from + BATCH);
        const reviews = batch.map(({ id, revision, evaluation_id }) => ({ id, revision, evaluation_id }));
        const reply = await api('POST /reviews/approve', { body: { reviews } });
        const left = batch.flatMap((review) =>
          reply.skipped.filter(({ id }) => id === review.id).map(({ reason }) => ({ review, reason })),
        );
        approved += reply.approved.length;
        setSkipped((earlier) => [...earlier, ...left]);
        setChosen((current) => current.filter((row) => !batch.includes(row)));
      }
      return approved;
    },
    onSuccess: (count) => count && toast.success(`${count}건 검수 완료`, '첨삭이 완료되어 학생에게 공개됩니다.'),
    onError,
  });

  async function approve() {
    const unsure = chosen.filter((review) => review.needs_attention).length;
    const confirmed = await confirm({
      title: `답안 ${chosen.length}건을 검수 완료하시겠습니까?`,
      description: `지금의 점수와 첨삭이 그대로 학생에게 공개됩니다.${unsure ? `\n‘확인 필요’ 답안이 ${unsure}건 들어 있습니다.` : ''}`,
      confirmLabel: '검수 완료',
    });
    if (confirmed) approving.mutate(chosen);
  }

  const has = ({ id }: ReviewSummary) => chosen.some((review) => review.id === id);
  return {
    count: chosen.length,
    skipped,
    has,
    approve,
    approving: approving.isPending,
    chooseAll: () => choosingAll.mutate(list),
    choosingAll: choosingAll.isPending,
    clear: () => setChosen([]),
    toggle: (review: ReviewSummary) =>
      setChosen(has(review) ? chosen.filter(({ id }) => id !== review.id) : [...chosen, review]),
  };
}

export type BulkApproval = ReturnType<typeof useBulkApproval>;
