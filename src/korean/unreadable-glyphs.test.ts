import { expect, test } from 'vitest';
import { findUnreadableGlyphs } from './unreadable-glyphs.ts';

test('private-use characters and U+FFFC are found with their line, column and surroundings', () => {
  const text = '첫 줄\n\u{F02B1} 자유와 \uFFFC의 관계\n끝';
  expect(findUnreadableGlyphs(text, 5)).toEqual({
    count: 2,
    first: [
      { start: 4, end: 6, line: 2, column: 1, excerpt: '□ 자유와 □의 관계' },
      { start: 11, end: 12, line: 2, column: 7, excerpt: '□ 자유와 □의 관계' },
    ],
  });
});

test('a character that was lost in decoding is found too', () => {
  expect(findUnreadableGlyphs('자\uFFFD와 평등', 5).first[0]?.excerpt).toBe('자□와 평등');
});

test('circled letters, hanja, old Hangul and emoji are readable', () => {
  expect(findUnreadableGlyphs('㉠ ① 自由 ᄒᆞᆫ 😀 □', 5)).toEqual({ count: 0, first: [] });
});

test('all are counted though only the first few are described', () => {
  const { first, count } = findUnreadableGlyphs('\uE000'.repeat(40), 3);
  expect([first.length, count]).toEqual([3, 40]);
});
