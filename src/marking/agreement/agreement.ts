import { mean } from '../../contract/scores.ts';
import { deviation, quadraticKappa, resampler, spearman } from './statistics.ts';

export interface ScoredAnswer {
  /** The judge's total. */
  score: number;
  /** The score to agree with, on the same scale. */
  label: number;
  characters: number;
}

/** The answers to one question. */
type ScoredGroup = readonly ScoredAnswer[];

/** Null where the answers cannot show it. */
export type Estimate = { value: number; low: number; high: number } | null;

const RESAMPLES = 1000;
const FEWEST_TO_RANK = 3;

const scoresOf = (answers: ScoredGroup) => answers.map(({ score }) => score);
const labelsOf = (answers: ScoredGroup) => answers.map(({ label }) => label);
const errorsOf = (groups: readonly ScoredGroup[]) => groups.flat().map(({ score, label }) => score - label);

const MEASURES = {
  /** Within each question, since an easy question would otherwise pass for good ranking. */
  spearman(groups: readonly ScoredGroup[]) {
    const rankable = groups.filter((group) => group.length >= FEWEST_TO_RANK && new Set(labelsOf(group)).size > 1);
    return rankable.length ? mean(rankable.map((group) => spearman(scoresOf(group), labelsOf(group)))) : null;
  },
  kappa: (groups: readonly ScoredGroup[]) => quadraticKappa(scoresOf(groups.flat()), labelsOf(groups.flat())),
  mean_error: (groups: readonly ScoredGroup[]) => mean(errorsOf(groups).map(Math.abs)),
  bias: (groups: readonly ScoredGroup[]) => mean(errorsOf(groups)),
};

export type Agreement = Record<keyof typeof MEASURES, Estimate>;

/** With a 95% bootstrap interval that draws questions and then their answers, since both are a sample. */
function estimate(
  groups: readonly ScoredGroup[],
  measure: (groups: readonly ScoredGroup[]) => number | null,
): Estimate {
  const value = measure(groups);
  if (value === null) return null;
  const draw = resampler();
  const spread = Array.from({ length: RESAMPLES }, () => measure(draw(groups).map(draw)))
    .filter((drawn) => drawn !== null)
    .sort((a, b) => a - b);
  const at = (share: number) => spread[Math.floor(share * (spread.length - 1))] ?? value;
  return { value, low: at(0.025), high: at(0.975) };
}

export const measureAgreement = (groups: readonly ScoredGroup[]): Agreement => ({
  spearman: estimate(groups, MEASURES.spearman),
  kappa: estimate(groups, MEASURES.kappa),
  mean_error: estimate(groups, MEASURES.mean_error),
  bias: estimate(groups, MEASURES.bias),
});

/** The baseline: longer is better within each question, stretched to the labels' own mean and spread. */
export function scoreByLength(groups: readonly ScoredGroup[]): ScoredGroup[] {
  const labels = labelsOf(groups.flat());
  const [centre, spread] = [mean(labels), deviation(labels)];
  return groups.map((group) => {
    const lengths = group.map(({ characters }) => characters);
    const [usual, varied] = [mean(lengths), deviation(lengths) || 1];
    return group.map((answer) => ({ ...answer, score: centre + (spread * (answer.characters - usual)) / varied }));
  });
}
