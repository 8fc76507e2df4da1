import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fitPair, MOST_TOKENS } from './fit-pair.ts';

const tokens = (first, length) => Array.from({ length }, (_, index) => first + index);

test('a pair loses only what does not fit, and each side keeps both its ends', () => {
  const length = fc.integer({ min: 1, max: 600 });
  const property = fc.property(length, length, (a, b) => {
    const [premise, hypothesis] = [tokens(1000, a), tokens(5000, b)];
    const ids = fitPair(premise, hypothesis, 1, 2);
    const middle = ids.indexOf(2);
    expect(ids).toHaveLength(Math.min(a + b + 3, MOST_TOKENS));
    expect([ids[0], ids[1], ids[middle - 1]]).toEqual([1, 1000, premise.at(-1)]);
    expect([ids[middle + 1], ids.at(-2), ids.at(-1)]).toEqual([5000, hypothesis.at(-1), 2]);
  });
  fc.assert(property, { seed: 1 });
});
