import fc from 'fast-check';
import { expect, test } from 'vitest';
import { countCharacters } from './count.ts';
import { layOutManuscript, MANUSCRIPT_COLUMNS, MAX_HANGING_MARKS } from './manuscript.ts';

/** A line as its cells between bars, with `_` for a blank one and the margin after `>`. */
const draw = (text: string) =>
  layOutManuscript(text).map(({ cells, hanging }) => {
    const margin = hanging.map((cell) => `>${cell.text}`).join('');
    return cells.map((cell) => cell.text.trim() || '_').join('|') + margin;
  });

test.each([
  ['', []],
  ['자유 평등', ['_|자|유|_|평|등']],
  ['2026년 3월', ['_|20|26|년|_|3|월']],
  ['GDP와 Korea', ['_|G|D|P|와|_|K|or|ea']],
  ['5km', ['_|5|km']],
  ['가. 나, 다', ['_|가|.|나|,|다']],
  ['왜? 참! 끝', ['_|왜|?|_|참|!|_|끝']],
  ['“가.” 나', ['_|“|가|.”|_|나']],
  ['  가\n나\r\n\n다\n', ['_|가', '_|나', '', '_|다']],
  ['👨‍👩‍👧🇰🇷e\u0301', ['_|👨‍👩‍👧|🇰🇷|e\u0301']],
  ['한글'.normalize('NFD'), ['_|한|글'.normalize('NFD')]],
  ['\u200b가\u200b나', ['_|가|나']],
])('cells of %j', (text, lines) => expect(draw(text)).toEqual(lines));

test.each([
  ['나다. 라', ['나|다>.', '라']],
  ['나다?” 라', ['나|다>?>”', '라']],
  ['나다 라', ['나|다', '라']],
  ['나(다)', ['나', '(|다|)']],
  ['“‘다’”', ['', '“|‘|다|’|”']],
  [' "다"', ['_', '"|다|"']],
  ['나다" 라', ['나|다>"', '라']],
  ['나다!!!!', ['나|다>!>!>!', '!']],
])('%j with two cells left in the line', (text, [end, next]) => {
  const start = `_${'|가'.repeat(17)}`;
  expect(draw('가'.repeat(17) + text)).toEqual([end ? `${start}|${end}` : start, next]);
});

test('the margin counts characters, which are not cells', () => {
  const lines = layOutManuscript(`${'가'.repeat(17)}2026. 나 다\n라`);
  expect(lines.map(({ counts }) => counts.withSpaces)).toEqual([23, 26, 27]);
  expect(lines.map(({ counts }) => counts.withoutSpaces)).toEqual([22, 24, 25]);
});

const SEEDED = { seed: 20, numRuns: 300 };
const textOf = (...units: string[]) => fc.string({ unit: fc.constantFrom(...units), maxLength: 150, size: 'max' });
const anyText = fc.oneof(
  textOf(...'가나다라 12abC.,?!"\'“”()\n\u0301\u200b', '👍🏽'),
  textOf(...'가 (."'),
  fc.string({ unit: 'binary', maxLength: 80, size: 'max' }),
);
const visible = (text: string) => text.replace(/[\s\p{Default_Ignorable_Code_Point}]/gu, '');

test('no character is lost or moved, and the last count is the count of the text', () => {
  fc.assert(
    fc.property(anyText, (text) => {
      const lines = layOutManuscript(text);
      const cells = lines.flatMap((line) => [...line.cells, ...line.hanging]);
      expect(visible(cells.map((cell) => cell.text).join(''))).toBe(visible(text));
      expect(cells.map(({ start, end }) => text.slice(start, end))).toEqual(cells.map((cell) => cell.text));
      expect(cells.every((cell, index) => cell.start >= (cells[index - 1]?.end ?? 0))).toBe(true);
      expect(lines.every((line) => line.cells.length <= MANUSCRIPT_COLUMNS)).toBe(true);
      expect(lines.every((line) => line.hanging.length <= MAX_HANGING_MARKS)).toBe(true);
      if (text) expect(lines.at(-1).counts).toEqual(countCharacters(text));
    }),
    SEEDED,
  );
});

test('in prose, no line starts with a space or a closing mark, or ends with an opening one', () => {
  fc.assert(
    fc.property(textOf('자유', '는 ', '다. ', '가? ', '(나)', '“왜?” ', ' "말" ', '12', 'abc, '), (text) => {
      for (const { cells } of layOutManuscript(text)) {
        if (cells[0].kind !== 'indent') expect(cells[0].text).not.toMatch(/^[ .,?)”]/);
        expect(cells.at(-1).text).not.toMatch(/[(“]/);
      }
    }),
    SEEDED,
  );
});
