import fc from 'fast-check';
import { expect, test } from 'vitest';
import { normalizeText } from './normalize.ts';

test('composes Hangul, unifies line ends and removes what a database cannot hold', () => {
  expect(normalizeText(`${'논술'.normalize('NFD')}\r\n가\r나\0\ud800`)).toBe('논술\n가\n나\ufffd');
});

test('normalising twice changes nothing more', () => {
  const unit = fc.constantFrom('\u1112', '\u1161', '\u11ab', '\r', '\n', '\0', '\ud83d', '\ude00', '가');
  fc.assert(
    fc.property(fc.string({ unit }), (text) => {
      const once = normalizeText(text);
      expect(normalizeText(once)).toBe(once);
      expect(once.isWellFormed() && !once.includes('\0') && !once.includes('\r')).toBe(true);
    }),
    { seed: 1 },
  );
});

test('a run of combining marks longer than any script needs is broken, also where NULs hide it', () => {
  const normal = normalizeText(`가${'\u0301\0\u0316'.repeat(50)}`);
  expect(normal.split('\u034f').map(({ length }) => length)).toEqual([31, 30, 30, 10]);
  expect(normalizeText(normal)).toBe(normal);
});
