import { mean, sum } from '../../contract/scores.ts';

function covariance(xs: readonly number[], ys: readonly number[]): number {
  const [meanX, meanY] = [mean([...xs]), mean([...ys])];
  return sum(xs.map((x, index) => (x - meanX) * ((ys[index] ?? meanY) - meanY))) / xs.length;
}

export const deviation = (values: readonly number[]) => Math.sqrt(covariance(values, values));

/** Ties share the mean of their places. */
function ranks(values: readonly number[]): number[] {
  const sorted = values.toSorted((a, b) => a - b);
  const places = new Map(
    [...new Set(sorted)].map((value) => [value, (sorted.indexOf(value) + sorted.lastIndexOf(value)) / 2]),
  );
  return values.map((value) => places.get(value) ?? 0);
}

/** Spearman's rank correlation. Scores that are all alike rank nothing, which counts as 0. */
export function spearman(xs: readonly number[], ys: readonly number[]): number {
  const [a, b] = [ranks(xs), ranks(ys)];
  return covariance(a, b) / (deviation(a) * deviation(b)) || 0;
}

/** Cohen's kappa with quadratic weights, on whole points. This closed form equals the usual one from a table of counts. */
export function quadraticKappa(xs: readonly number[], ys: readonly number[]): number {
  const [a, b] = [xs.map(Math.round), ys.map(Math.round)];
  return (2 * covariance(a, b)) / (covariance(a, a) + covariance(b, b) + (mean(a) - mean(b)) ** 2) || 0;
}

/** Draws with replacement. Seeded (Park-Miller), so that a report can be repeated. */
export function resampler(seed = 20_260_101) {
  let state = seed;
  const nextIndex = (size: number) => {
    state = (state * 48_271) % 2_147_483_647;
    return Math.floor((state / 2_147_483_647) * size);
  };
  return <Item>(items: readonly Item[]): Item[] => items.map((item) => items[nextIndex(items.length)] ?? item);
}
