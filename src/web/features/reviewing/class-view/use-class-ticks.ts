import { type UseQueryResult, useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import type { ClassMarking, ClassPoint } from '../../../../contract/calls/class-marking.ts';
import type { Tick } from '../../../../contract/evaluation.ts';
import { api } from '../../../api/client.ts';
import { errorMessage } from '../../../api/errors.ts';
import { toast } from '../../../ui/toast.tsx';
import { useUnloadWarning } from '../../../ui/use-unload-warning.ts';

export interface ClassTick extends Pick<Tick, 'on' | 'id'> {
  review_id: number;
  verdict: Tick['verdict'] | null;
  was: Tick['verdict'] | null;
}

/** Ticks show at once and are saved in the order made. One that fails or is skipped goes back, and says why. */
export function useClassTicks(query: UseQueryResult<ClassMarking>) {
  const [unsaved, setUnsaved] = useState<ClassTick[][]>([]);
  const nameOf = (id: number) => query.data?.answers.find(({ review_id }) => review_id === id)?.student_name ?? '';
  const saving = useMutation({
    scope: { id: 'class-ticks' },
    mutationFn: (ticks: ClassTick[]) => api('POST /reviews/ticks', { body: { ticks } }),
    onSuccess({ skipped }) {
      if (skipped.length === 0) return;
      const reasons = skipped.slice(0, 3).map(({ review_id, reason }) => `${nameOf(review_id)}: ${reason}`);
      toast.destructive(`판정 ${skipped.length}건을 저장하지 않았습니다`, reasons.join(' '));
    },
    onError: (error, [first]) =>
      toast.destructive(
        `${first ? nameOf(first.review_id) : ''} 판정 저장 실패`,
        errorMessage(error, '다시 눌러 주세요.'),
      ),
    async onSettled(_reply, _error, ticks) {
      await query.refetch({ cancelRefetch: false });
      setUnsaved((all) => all.filter((batch) => batch !== ticks));
    },
  });
  useUnloadWarning(unsaved.length > 0);

  const withUnsaved = (point: ClassPoint): ClassPoint => ({
    ...point,
    rulings: point.rulings.map((ruling) => {
      const isOn = ({ review_id, on, id }: ClassTick) =>
        review_id === ruling.review_id && on === point.on && id === point.id;
      const tick = unsaved.flat().findLast(isOn);
      return tick ? { ...ruling, ticked: tick.verdict } : ruling;
    }),
  });

  function send(ticks: ClassTick[]) {
    setUnsaved((all) => [...all, ticks]);
    saving.mutate(ticks);
  }

  return {
    points: query.data?.points.map(withUnsaved) ?? [],
    isSaving: unsaved.length > 0,
    send,
    takeBack: (ticks: ClassTick[]) => send(ticks.map((tick) => ({ ...tick, verdict: tick.was, was: tick.verdict }))),
  };
}

export type ClassTicks = ReturnType<typeof useClassTicks>;
