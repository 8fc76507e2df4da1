import fc from 'fast-check';
import { expect, test } from 'vitest';
import { excerptOf } from './excerpt.ts';

test('an excerpt is short, and each of its notes lies on the words that the teacher marked', () => {
  const answer = fc
    .array(fc.constantFrom('자유는 ', '소중하다. ', '국가가 물러난다.\n', '여건', '가'.repeat(90)), {
      minLength: 1,
      maxLength: 80,
      size: 'max',
    })
    .map((parts) => parts.join(''));
  const places = fc.array(fc.tuple(fc.nat(), fc.integer({ min: 1, max: 400 }), fc.boolean()), { minLength: 1 });
  fc.assert(
    fc.property(answer, places, (answer, places) => {
      const annotations = places.map(([at, length, isPraise], index) => {
        const start = at % answer.length;
        const quote = answer.slice(start, start + length);
        const kind = isPraise ? ('praise' as const) : ('comment' as const);
        return { id: String(index), kind, start, end: start + quote.length, quote, text: '의견', replacement: null };
      });
      const { text = '', notes = [] } = excerptOf(answer, annotations) ?? {};
      expect(text.length).toBeLessThanOrEqual(224);
      expect([1, 2]).toContain(notes.length);
      for (const { id, start, end } of notes) {
        expect(end).toBeGreaterThan(start);
        expect(annotations[Number(id)]?.quote.replaceAll('\n', ' ').startsWith(text.slice(start, end))).toBe(true);
      }
    }),
    { seed: 17, numRuns: 200 },
  );
});
