import fc from 'fast-check';
import { expect, test } from 'vitest';
import { marginRows } from './margin-rows.ts';

test('the rows hold the whole text once, and each note beside the line on which it begins', () => {
  const unit = fc.constantFrom('자유는 ', '국가', 'freedom', '. ', ' ', '\n', '😀', '가'.repeat(50));
  const property = fc.property(
    fc.string({ unit, minLength: 1, maxLength: 120, size: 'max' }),
    fc.array(fc.nat()),
    (text, places) => {
      const notes = places.map((place) => ({ start: place % text.length, comment: '고쳐 쓰세요.', replacement: null }));
      const rows = marginRows(text, notes);
      const lines = rows.flatMap((row) => row.lines).map(({ start, end }) => text.slice(start, end));
      expect(lines.join('')).toBe(text);
      expect(lines.filter((line) => line.split('가').length > 36 || !line.isWellFormed())).toEqual([]);
      expect(rows.flatMap((row) => row.notes)).toHaveLength(notes.length);
      for (const {
        lines: [first],
        notes: beside,
      } of rows) {
        expect(beside.filter(({ start }) => start < first.start || start >= first.end)).toEqual([]);
      }
    },
  );
  fc.assert(property, { seed: 7 });
});
