import fc from 'fast-check';
import { expect, test } from 'vitest';
import { countCharacters } from './count.ts';

test.each([
  { text: '나는 학교에 간다.', with_spaces: 10, without_spaces: 8 },
  { text: '가 나\r\n다', with_spaces: 4, without_spaces: 3 },
  {
    text: '\u1112\u1161\u11ab\u1100\u1173\u11af \u1102\u1169\u11ab\u1109\u116e\u11af',
    with_spaces: 5,
    without_spaces: 4,
  },
  { text: '좋다😀', with_spaces: 3, without_spaces: 3 },
  { text: '자유\u200b와\u3000평등', with_spaces: 6, without_spaces: 5 },
  { text: '자유와\u00a0평등', with_spaces: 6, without_spaces: 5 },
  { text: '㉠과 ①', with_spaces: 4, without_spaces: 3 },
  { text: '', with_spaces: 0, without_spaces: 0 },
])('counts $text', ({ text, with_spaces, without_spaces }) => {
  expect(countCharacters(text)).toEqual({ withSpaces: with_spaces, withoutSpaces: without_spaces });
});

test('decomposed Hangul and line breaks never change a count', () => {
  const text = fc.string({ unit: fc.constantFrom(...'한글 논술.😀a\n') });
  fc.assert(
    fc.property(text, (typed) => {
      expect(countCharacters(`${typed.normalize('NFD')}\r\n`)).toEqual(countCharacters(typed));
    }),
    { seed: 1 },
  );
});
