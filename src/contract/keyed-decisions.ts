// Decisions in the shape that merges and is kept in the history: one field for each thing that can be decided alone.

import * as z from 'zod';
import type { Finding } from './evaluation.ts';
import { type Tick, tick } from './evaluation.ts';
import { LIMITS } from './limits.ts';
import { inIdOrder } from './page-marks.ts';
import { type Decisions, decisions, type Edit, edit, editKey, tickKey } from './teacher-decisions.ts';
import { settledFinding } from './teacher-marks.ts';

const name = z.string().max(2 * LIMITS.descriptionCharacters);

export const keyedDecisions = decisions
  .pick({
    revised_score: true,
    revised_feedback: true,
    teacher_comments: true,
    annotations: true,
    strokes: true,
    pins: true,
    counted_length: true,
  })
  .extend({
    ticks: z.record(name, tick.shape.verdict),
    edits: z.record(name, edit.shape.text.unwrap()),
    item_scores: z.record(name, z.number()),
    settled_findings: z.record(name, settledFinding.shape.action),
  });
export type KeyedDecisions = z.output<typeof keyedDecisions>;

interface Criterion {
  item_name: string;
  max_score: number;
}

/** What the keys refer to. */
export interface Referents {
  items: readonly Criterion[];
  findings: readonly Pick<Finding, 'kind' | 'start' | 'end'>[];
}

/** Neither depends on a place in one run's lists, so a decision follows its criterion or finding into another run. */
export const findingKey = ({ kind, start, end }: Referents['findings'][number]) => `${kind} ${start} ${end}`;
export const itemKey = (items: readonly Criterion[], place: number) => {
  const own = items[place]?.item_name;
  return `${items.slice(0, place).filter(({ item_name }) => item_name === own).length} ${own}`;
};

export function keyed(decisions: Decisions, findings: Referents['findings']): KeyedDecisions {
  const items = decisions.item_scores ?? [];
  return {
    revised_score: decisions.revised_score,
    revised_feedback: decisions.revised_feedback,
    teacher_comments: decisions.teacher_comments,
    strokes: inIdOrder(decisions.strokes),
    pins: inIdOrder(decisions.pins),
    counted_length: decisions.counted_length,
    annotations: decisions.annotations.toSorted((a, b) => a.start - b.start || a.end - b.end),
    ticks: Object.fromEntries(decisions.ticks.map((tick) => [tickKey(tick), tick.verdict])),
    edits: Object.fromEntries(decisions.edits.map((edit) => [editKey(edit), edit.text])),
    item_scores: Object.fromEntries(
      items.flatMap(({ score }, place) => (score === null ? [] : [[itemKey(items, place), score]])),
    ),
    settled_findings: Object.fromEntries(
      decisions.settled_findings.flatMap(({ index, action }) =>
        findings[index] ? [[findingKey(findings[index]), action]] : [],
      ),
    ),
  };
}

export function unkeyed(value: KeyedDecisions, { items, findings }: Referents): Decisions {
  const scores = items.map(({ item_name, max_score }, place) => ({
    item_name,
    max_score,
    score: value.item_scores[itemKey(items, place)] ?? null,
  }));
  return {
    ...value,
    annotations: value.annotations.toSorted((a, b) => a.start - b.start || a.end - b.end),
    ticks: Object.entries(value.ticks).map(([key, verdict]) => {
      const [on, ...id] = key.split(' ');
      return { on: on as Tick['on'], id: id.join(' '), verdict };
    }),
    edits: Object.entries(value.edits).map(([key, text]) => {
      const [part, start, ...id] = key.split(' ');
      return { part: part as Edit['part'], id: id.join(' '), ...(start && { start: Number(start) }), text };
    }),
    item_scores: scores.some(({ score }) => score !== null) ? scores : null,
    settled_findings: findings.flatMap((finding, index) => {
      const action = value.settled_findings[findingKey(finding)];
      return action ? [{ index, action }] : [];
    }),
  };
}
