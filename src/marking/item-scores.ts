import type { EvaluationItem } from '../contract/evaluation.ts';
import type { Criterion } from '../contract/question.ts';
import { verdictWord } from '../contract/review-scores.ts';
import { roundScore, sum, weightsOf } from '../contract/scores.ts';
import { type CriterionVerdict, type NumberedSentence, TOP_LEVEL } from './judge.ts';

/** Shares out `total` in tenths by largest remainder, so that the maxima add up exactly. */
export function itemMaxima(criteria: readonly Criterion[], total: number): number[] {
  const weights = weightsOf(criteria.map(({ points }) => points));
  const exact = weights.map((weight) => (weight * total * 10) / sum(weights));
  const spare = Math.round(total * 10) - sum(exact.map(Math.floor));
  const roundedUp = [...exact.entries()]
    .sort((a, b) => (b[1] % 1) - (a[1] % 1))
    .slice(0, spare)
    .map(([index]) => index);
  return exact.map((tenths, index) => (Math.floor(tenths) + (roundedUp.includes(index) ? 1 : 0)) / 10);
}

/** The verdicts must have been verified: one for each criterion. */
export function scoreItems(
  criteria: readonly Criterion[],
  verdicts: readonly CriterionVerdict[],
  sentences: readonly NumberedSentence[],
  total: number,
): EvaluationItem[] {
  const maxima = itemMaxima(criteria, total);
  return verdicts
    .toSorted((a, b) => a.criterion - b.criterion)
    .map(({ level, evidence, rationale, nextStep }, index) => ({
      item_name: criteria[index]?.title ?? '',
      max_score: maxima[index] ?? 0,
      score: roundScore(((maxima[index] ?? 0) * level) / TOP_LEVEL),
      evaluation: verdictWord(level / TOP_LEVEL),
      rationale,
      evidence: sentences
        .filter(({ number }) => evidence.includes(number))
        .map(({ number, start, end, text }) => ({ sentence: number, start, end, quote: text })),
      next_step: nextStep,
    }));
}
