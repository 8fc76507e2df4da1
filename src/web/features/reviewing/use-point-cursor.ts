import { useState } from 'react';
import type { Tick } from '../../../contract/evaluation.ts';
import { withTick } from '../../../contract/teacher-decisions.ts';
import { type TickRow, tickRows } from '../../../contract/tick-rows.ts';
import { tickedEvaluation } from '../../../contract/ticked-evaluation.ts';
import { useDeskKeys } from './use-desk-keys.ts';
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
  const [chosen, choose] = useState(0);
  const place = Math.max(0, Math.min(chosen, rows.length - 1));
  const current = rows[place];

  const tick = (row: TickRow, verdict: Tick['verdict'] | null) =>
    edit({ ticks: withTick(decisions.ticks, row, verdict) });

  useDeskKeys(
    current
      ? {
          KeyJ: () => choose(place + 1),
          KeyK: () => choose(place - 1),
          ...verdictKeys(current.kind, (verdict) => {
            tick(current, verdict);
            if (verdict) choose(place + 1);
          }),
        }
      : {},
  );
  return { rows, place, current, choose, tick };
}

export type PointCursor = ReturnType<typeof usePointCursor>;
