import { expect, test } from 'vitest';
import { itemTone } from './score-tones.ts';

test.each([
  [10, 10, 'success'],
  [5.6, 7, 'success'],
  [7.9, 10, 'info'],
  [6, 10, 'info'],
  [5.9, 10, 'warning'],
  [4, 10, 'warning'],
  [3.9, 10, 'danger'],
  [0, 10, 'danger'],
])('a bar of %s out of %s is %s', (score, max_score, tone) => {
  expect(itemTone({ score, max_score })).toBe(tone);
});
