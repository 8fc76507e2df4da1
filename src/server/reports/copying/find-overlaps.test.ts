import fc from 'fast-check';
import { expect, test } from 'vitest';
import { FEWEST_SHARED, findOverlaps } from './find-overlaps.ts';
import { lettersOf, STRETCH } from './stretches.ts';

const SEEDED = { seed: 17, numRuns: 60 };

/** Random syllables, each writer's from a range of their own, so that texts share only what a test plants. */
function words(writer: number, length: number, seed: number): string {
  let state = seed + 1;
  return Array.from({ length }, () => {
    state = (state * 48_271) % 2_147_483_647;
    return String.fromCharCode(0xac00 + writer * 500 + (state % 500));
  }).join('');
}

const respaced = (text: string, gap: string, every: number) =>
  [...text].map((letter, at) => (at % every === 0 ? gap + letter : letter)).join('');

const seed = fc.integer({ min: 0, max: 1e6 });
const padding = fc.integer({ min: 0, max: 80 });
const NOTHING = { supplied: [], sample: '' };

test('a shared stretch is found exactly, wherever it lies and however it is spaced, once it is long enough', async () => {
  const spacing = fc.tuple(fc.constantFrom(' ', '. ', '\n', '😀', '𠮷'), fc.integer({ min: 1, max: 9 }));
  const size = fc.integer({ min: STRETCH, max: 200 });
  await fc.assert(
    fc.asyncProperty(seed, size, padding, padding, spacing, async (seed, size, before, after, [gap, every]) => {
      const shared = words(0, size, seed);
      const texts = [
        words(1, before, seed) + shared + words(1, after, seed + 1),
        words(2, 300, seed),
        respaced(words(3, after, seed) + shared + words(3, before, seed + 1), gap, every),
      ];
      const found = await findOverlaps(texts, NOTHING);
      expect(found).toMatchObject(size < FEWEST_SHARED ? [] : [{ index: 0, otherIndex: 2, characters: size }]);
      for (const { text, spans } of found[0]?.sides() ?? []) {
        expect(spans.map(({ start, end }) => lettersOf(text.slice(start, end)))).toEqual([shared]);
      }
    }),
    SEEDED,
  );
});

test('what a passage supplies never counts, even in the middle of a copied stretch or in the sample', async () => {
  await fc.assert(
    fc.asyncProperty(seed, padding, fc.integer({ min: 9, max: 300 }), async (seed, own, quoted) => {
      const passage = words(0, 400, seed);
      const shared = words(1, own, seed) + passage.slice(50, 50 + quoted) + words(2, own, seed);
      const texts = [words(3, 90, seed) + shared, shared + words(4, 90, seed)];
      const found = await findOverlaps(texts, { supplied: [passage], sample: passage });
      expect(found.map(({ characters }) => characters)).toEqual(2 * own < FEWEST_SHARED ? [] : [2 * own]);
    }),
    SEEDED,
  );
});

test('two who copied the sample are each shown beside it, and not beside each other', async () => {
  const sample = words(0, 200, 1);
  const found = await findOverlaps([sample + words(1, 50, 1), words(2, 50, 1) + sample, ''], { supplied: [], sample });
  expect(found.map(({ index, otherIndex }) => [index, otherIndex])).toEqual([
    [0, null],
    [1, null],
  ]);
});

test('in a class where all hand in one text, everyone is flagged, in no more pairs than there are students', async () => {
  const found = await findOverlaps(Array(40).fill(words(0, 300, 1)), NOTHING);
  expect(new Set(found.flatMap(({ index, otherIndex }) => [index, otherIndex])).size).toBe(40);
  expect(found.length).toBeLessThanOrEqual(40);
});
