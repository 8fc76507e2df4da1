import { expect, test } from 'vitest';
import { measureAgreement, scoreByLength } from './agreement.ts';
import { quadraticKappa, spearman } from './statistics.ts';

const group = (scores, labels) =>
  scores.map((score, index) => ({ score, label: labels[index], characters: 100 - index }));

test('rank correlation shares tied places, and is 0 for scores that are all alike', () => {
  expect(spearman([1, 2, 3, 4, 5], [5, 6, 7, 8, 7])).toBeCloseTo(8 / Math.sqrt(95));
  expect(spearman([3, 2, 1], [10, 20, 90])).toBeCloseTo(-1);
  expect(spearman([7, 7, 7], [1, 2, 3])).toBe(0);
});

test('kappa equals its definition: one less observed over expected squared disagreement', () => {
  const [a, b] = [
    [60, 70, 70, 90, 100],
    [65, 60, 80, 95, 90],
  ];
  const observed = a.reduce((total, x, index) => total + (x - b[index]) ** 2, 0) / 5;
  const expected = a.flatMap((x) => b.map((y) => (x - y) ** 2)).reduce((x, y) => x + y) / 25;
  expect(quadraticKappa(a, b)).toBeCloseTo(1 - observed / expected);
});

test('a judge that ranks rightly but marks high has full correlation, a bias, and a kappa below 1', () => {
  const measured = measureAgreement([group([70, 80, 90, 100], [65, 75, 85, 95])]);
  expect(measured.spearman.value).toBeCloseTo(1);
  expect(measured.bias).toEqual({ value: 5, low: 5, high: 5 });
  expect(measured.mean_error.value).toBe(5);
  expect(measured.kappa.value).toBeCloseTo(250 / 275);
});

test('ranking is measured within questions, and not at all on too few answers', () => {
  const reversedTwice = [group([63, 62, 61], [61, 62, 63]), group([93, 92, 91], [91, 92, 93])];
  expect(measureAgreement(reversedTwice).spearman.value).toBeCloseTo(-1);
  expect(measureAgreement([group([60, 90], [60, 90])]).spearman).toBeNull();
});

test('an interval holds its value, is repeatable, and narrows with more questions', () => {
  const noisy = group([70, 88, 75, 95, 82], [65, 80, 85, 95, 90]);
  const [few, many] = [1, 20].map((count) => measureAgreement(Array(count).fill(noisy)).bias);
  expect(few.low < few.value && few.value < few.high).toBe(true);
  expect(many.high - many.low).toBeLessThan((few.high - few.low) / 2);
  expect(measureAgreement([noisy]).bias).toEqual(few);
});

test('the baseline sees length alone', () => {
  const baseline = measureAgreement(scoreByLength([group([60, 70, 80], [60, 70, 80])]));
  expect(baseline.spearman.value).toBeCloseTo(-1);
  expect(baseline.bias.value).toBeCloseTo(0);
});
