// What a teacher has decided about an answer, apart from all that follows from it.

import * as z from 'zod';
import { wholeNumber } from './common.ts';
import type { Evaluation } from './evaluation.ts';
import { type Tick, tick } from './evaluation.ts';
import type { LengthTerms } from './feedback.ts';
import { LIMITS } from './limits.ts';
import { pageMarks } from './page-marks.ts';
import type { QuestionContent } from './question.ts';
import type { Scoring } from './scorer.ts';
import { annotationsInput, type ItemScore, itemScoreInput, settledFindingsInput } from './teacher-marks.ts';

const MOST_EDITS = 500;

/**
 * The teacher's words in place of the machine's. An empty `text` removes them. `id` says whose they are:
 * - `comment`: the overall comment; no id.
 * - `note`, `hint`: a key point's id.
 * - `evidence`: a key point's or a criterion's id, with `start` for the one sentence that goes.
 * - `rationale`: a criterion's id, or its name in a result of release 0.1.0.
 * - `line`: the very text of a strength, an improvement or a next step.
 */
export const edit = z.object({
  part: z.enum(['comment', 'note', 'hint', 'evidence', 'rationale', 'line']),
  id: z.string().max(LIMITS.descriptionCharacters).default(''),
  start: wholeNumber(0, 2 * LIMITS.answerCharacters).optional(),
  text: z.string().max(LIMITS.descriptionCharacters).default(''),
});
export type Edit = z.output<typeof edit>;
export type EditTarget = Omit<Edit, 'text'>;

export const tickKey = ({ on, id }: Pick<Tick, 'on' | 'id'>) => `${on} ${id}`;
export const editKey = ({ part, id, start }: EditTarget) => `${part} ${start ?? ''} ${id}`;

/** With a null verdict, the point is left to the judge again. */
export function withTick(ticks: readonly Tick[], { on, id }: Pick<Tick, 'on' | 'id'>, verdict: Tick['verdict'] | null) {
  const others = ticks.filter((tick) => tick.on !== on || tick.id !== id);
  return verdict ? [...others, { on, id, verdict }] : others;
}

/** With a null text, the machine's words come back. */
export function withEdit(edits: readonly Edit[], target: EditTarget, text: string | null) {
  const others = edits.filter((edit) => editKey(edit) !== editKey(target));
  return text === null ? others : [...others, { ...target, text }];
}

export const ticksInput = z.array(tick).max(LIMITS.keyPointsPerQuestion + LIMITS.criteriaPerQuestion);
export const editsInput = z.array(edit).max(MOST_EDITS);

/** A score or the corrections text is null until the teacher types it, and until then follows the verdicts. */
export const decisions = z.object({
  ticks: ticksInput.default([]),
  edits: editsInput.default([]),
  item_scores: z
    .array(itemScoreInput.extend({ score: z.number().nullable() }))
    .max(LIMITS.criteriaPerQuestion + 1)
    .nullable()
    .default(null),
  revised_score: z.number().nullable().default(null),
  revised_feedback: z.string().max(LIMITS.longTextCharacters).nullable().default(null),
  teacher_comments: z.string().max(LIMITS.descriptionCharacters).default(''),
  annotations: annotationsInput.default([]),
  settled_findings: settledFindingsInput.default([]),
  ...pageMarks.shape,
  /** The length of an answer that is pages alone, where the teacher took the count of its written cells. */
  counted_length: wholeNumber(0, LIMITS.answerCharacters).nullable().default(null),
});
export type Decisions = z.output<typeof decisions>;

export const NO_DECISIONS: Decisions = decisions.parse({});

/** What the decisions are about. */
export interface Subject {
  question: Scoring & LengthTerms & Pick<QuestionContent, 'kind'>;
  /** Empty for photos with no transcript. */
  answer: string;
  evaluation: Evaluation | null;
  /** Release 0.1.0 offered criteria of its own where a question had none. A review scored by hand on those keeps them. */
  olderCriteria?: Omit<ItemScore, 'score'>[];
}
