import type { Tick } from '../../../contract/evaluation.ts';
import { withTick } from '../../../contract/teacher-decisions.ts';
import { type TickRow, tickRows } from '../../../contract/tick-rows.ts';
import { tickedEvaluation } from '../../../contract/ticked-evaluation.ts';
import { useDeskKeys } from './use-desk-keys.ts';
import { useListCursor } from './use-list-cursor.ts';
import type { ReviewEditor } from './use-review-editor.ts';
import { verdictKeys } from './verdict-buttons.tsx';

/** The point in hand. One key gives it a verdict and moves on to the next. */
export function usePointCursor({ subject, decisions, edit }: ReviewEditor) {
  const ticked = tickedEvaluation(subject, decisions.ticks, []);
  const rows = tickRows(subject, decisions.ticks).map((row) => ({
    ...row,
    /** As the ticks leave it, before any rewording. */
    standing: (row.on === 'point' ? ticked?.key_points : ticked?.criterion_rulings)?.find(({ id }) => id === row.id),
  }));
  const cursor = useListCursor<HTMLOListElement>(rows.length);
  const current = rows[cursor.place];

  const tick = (row: TickRow, verdict: Tick['verdict'] | null) =>
    edit({ ticks: withTick(decisions.ticks, row, verdict) });

  function tickCurrent(verdict: Tick['verdict'] | null) {
    if (current) tick(current, verdict);
    if (verdict) cursor.next();
  }
  useDeskKeys(current ? verdictKeys(current.kind, tickCurrent) : {});
  return { ...cursor, rows, current, tick };
}

export type PointCursor = ReturnType<typeof usePointCursor>;
