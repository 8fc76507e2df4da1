import type { Ruling, Tick, Verdict } from './evaluation.ts';
import { VERDICT_LABELS } from './feedback.ts';
import type { CriterionKind } from './rubric.ts';
import type { Subject } from './teacher-decisions.ts';
import { tickable } from './ticked-evaluation.ts';

/** One thing that a teacher can tick, with what the judge and the teacher each say of it. */
export interface TickRow extends Pick<Tick, 'on' | 'id'> {
  /** A key point counts as content. */
  kind: CriterionKind;
  text: string;
  judged: Ruling | undefined;
  ticked: Tick['verdict'] | null;
}

export function tickRows(subject: Omit<Subject, 'answer'>, ticks: readonly Tick[]): TickRow[] {
  const { points, criteria } = tickable(subject);
  const row = (on: Tick['on'], id: string, kind: CriterionKind, text: string, rulings: readonly Ruling[] = []) => ({
    on,
    id,
    kind,
    text,
    judged: rulings.find((ruling) => ruling.id === id),
    ticked: ticks.find((tick) => tick.on === on && tick.id === id)?.verdict ?? null,
  });
  return [
    ...points.map(({ id, text }) => row('point', id, 'content', text, subject.evaluation?.key_points)),
    ...criteria.map(({ id, kind, title }) => row('criterion', id, kind, title, subject.evaluation?.criterion_rulings)),
  ];
}

const CRITERION_LABELS: Record<Exclude<CriterionKind, 'content'>, Partial<Record<Verdict, string>>> = {
  writing: { missing: '미흡', wrong: '미흡' },
  deduction: { met: '감점 없음', partial: '절반 감점', missing: '감점', wrong: '감점' },
};

/** A criterion is kept or broken, where a point is made or missed. */
export const verdictLabel = (kind: CriterionKind, verdict: Verdict) =>
  (kind === 'content' ? undefined : CRITERION_LABELS[kind][verdict]) ?? VERDICT_LABELS[verdict];

/** The verdicts that a teacher can choose between. */
export const verdictChoices = (kind: CriterionKind): Tick['verdict'][] =>
  kind === 'content' ? ['met', 'partial', 'missing', 'wrong'] : ['met', 'partial', 'missing'];
