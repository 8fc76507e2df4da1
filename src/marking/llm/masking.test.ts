import fc from 'fast-check';
import { expect, test } from 'vitest';
import { maskerFor } from './masking.ts';

const mask = maskerFor(['김민지'.normalize('NFD'), 'Amy Lee', 'S01', '12', '2024', '30000', '20417', '']);

test.each([
  ['김민지는 반대한다.', '○○○는 반대한다.'],
  ['amy lee와 s01의 글', '○○○와 ○○○의 글'],
  ['저는 20417입니다.', '저는 ○○○입니다.'],
  ['학번은 12, 수험 번호: 2024', '학번은 ○○○, 수험 번호: ○○○'],
  ['12번 김민지(2024)', '○○○번 ○○○(○○○)'],
])('masks %s', (text, masked) => expect(mask(text)).toBe(masked));

test.each(['2024년에 12%가 늘어 12명이 30000원을 냈다.', '값은 12에서 3.12, 120417, 0.20417로 변했다.', 'S012'])(
  'leaves %s',
  (text) => expect(mask(text)).toBe(text),
);

test('any word is taken literally', () => {
  fc.assert(
    fc.property(fc.string({ minLength: 1 }), (tail) => {
      const name = `김민${tail}지`;
      expect(maskerFor([name])(`나는 ${name}이다.`)).toBe('나는 ○○○이다.');
    }),
    { seed: 5 },
  );
});
