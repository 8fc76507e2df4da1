import { FINAL_SCORE_RANGE, itemScoreProblem } from '../../../contract/review-scores.ts';
import { referentsOf, type WorkedOut } from '../../../contract/reviewed-result.ts';
import type { Decisions, Subject } from '../../../contract/teacher-decisions.ts';
import type { Annotation } from '../../../contract/teacher-marks.ts';
import { isTickable } from '../../../contract/ticked-evaluation.ts';

/** The final score, or a criterion by its place. */
export type ScoreField = 'score' | number;

export interface FormProblem {
  field: ScoreField;
  message: string;
}

/** `emptied` is a box that the teacher has cleared and left so. */
export function scoreProblem(subject: Subject, decisions: Decisions, worked: WorkedOut, emptied?: ScoreField) {
  for (const [field, item] of referentsOf(subject).items.entries()) {
    const score = decisions.item_scores?.[field]?.score ?? null;
    // With nothing to fall back on, a criterion left blank beside a scored one would count as 0 unseen.
    const isMissing = worked.evaluation ? emptied === field : worked.items && score === null && item.max_score > 0;
    const message = itemScoreProblem({ ...item, score: isMissing ? Number.NaN : (score ?? 0) });
    if (message) return { field, message } satisfies FormProblem;
  }
  const { score } = worked;
  const isValid = score !== null && score >= 0 && score <= 100 && emptied !== 'score';
  return isValid ? null : ({ field: 'score', message: FINAL_SCORE_RANGE } satisfies FormProblem);
}

/** A note that was opened and left as it came. Praise needs no words. */
export const saysNothing = ({ kind, text, quote, replacement }: Annotation) =>
  kind !== 'praise' && text.trim() === '' && (kind === 'comment' || replacement === quote);

/** Less empty notes, and ticks on points that a corrected rubric no longer has. */
export const readyToSend = (subject: Subject, decisions: Decisions): Decisions => ({
  ...decisions,
  annotations: decisions.annotations.filter((note) => !saysNothing(note)),
  pins: decisions.pins.filter(({ text }) => text.trim() !== ''),
  ticks: decisions.ticks.filter((tick) => isTickable(subject, tick)),
});
