import fc from 'fast-check';
import { expect, test } from 'vitest';
import { particleFor, withParticle } from './particles.ts';

test.each([
  ['자유', '은/는', '자유는'],
  ['평등', '이/가', '평등이'],
  ['논술', '으로/로', '논술로'],
  ['문제 1', '은/는', '문제 1은'],
  ['문제 2', '을/를', '문제 2를'],
  ['10', '으로/로', '10으로'],
  ['7', '으로/로', '7로'],
  ['(가)', '과/와', '(가)와'],
  ['<제시문 3>', '이/가', '<제시문 3>이'],
  ['‘공정’', '이라는/라는', '‘공정’이라는'],
  ['㉠', '을/를', '㉠을'],
  ['②', '은/는', '②는'],
  ['DNA', '이/가', 'DNA가'],
  ['URL', '으로/로', 'URL로'],
  ['Zoom', '은/는', 'Zoom은'],
  ['30%', '을/를', '30%를'],
] as const)('%s with %s', (word, pair, expected) => {
  expect(withParticle(word, pair)).toBe(expected);
});

test('brackets and quotes never change the particle', () => {
  const syllable = fc.integer({ min: 0xac00, max: 0xd7a3 }).map((code) => String.fromCharCode(code));
  fc.assert(
    fc.property(syllable, fc.constantFrom(')', '>', '’', '.”', ']'), (word, closer) => {
      expect(particleFor(word + closer, '으로/로')).toBe(particleFor(word, '으로/로'));
    }),
    { seed: 1 },
  );
});
