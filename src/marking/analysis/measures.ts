import { sum } from '../../contract/scores.ts';

export const mean = (values: readonly number[]) => (values.length ? sum(values) / values.length : 0);

/** 0 at `from`, 1 at `to` and straight between; `to` may be the lower. */
export const ramp = (value: number, from: number, to: number) => Math.min(1, Math.max(0, (value - from) / (to - from)));

export const shared = (terms: Iterable<string>, others: ReadonlySet<string>) =>
  [...terms].filter((term) => others.has(term));

/** The best few, best first, leaving out those that score nothing. Ties keep their order. */
export function best<Item>(items: readonly Item[], count: number, score: (item: Item) => number): Item[] {
  return items
    .map((item) => ({ item, value: score(item) }))
    .filter(({ value }) => value > 0)
    .sort((a, b) => b.value - a.value)
    .slice(0, count)
    .map(({ item }) => item);
}

export function tally(terms: Iterable<string>): Map<string, number> {
  const counts = new Map<string, number>();
  for (const term of terms) counts.set(term, (counts.get(term) ?? 0) + 1);
  return counts;
}
