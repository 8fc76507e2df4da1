// A floor on the quality of marking, with no model: the model's part is replayed, and all the code around it runs.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readClasses } from '../../bench/reader/labelled-sets.ts';
import { measure } from '../../bench/reader/measure.ts';
import { createReaderJudge, rulesJudge } from '../../src/marking/index.ts';
import { keyOf, RECORDED_LEANINGS } from '../support/reader.ts';

const recorded = JSON.parse(readFileSync(RECORDED_LEANINGS, 'utf8'));
const replayed = createReaderJudge(async (probe) => {
  expect(recorded, 'The model would be asked something new: run bench/reader/fit.ts').toHaveProperty(keyOf(probe));
  return recorded[keyOf(probe)];
});

test.each([
  ['reader', replayed, { spearman: 0.8, decided: 0.6 }],
  ['rules', rulesJudge, { spearman: 0.6, decided: 0.25 }],
])('the %s rank the sample answers as their labels do, and seldom say what is false', async (_, judge, least) => {
  const result = await measure(readClasses('assets/samples').map((each) => ({ ...each, judge })));
  expect(result.spearman).toBeGreaterThan(least.spearman);
  expect(result.decided).toBeGreaterThan(least.decided);
  expect(result.falseCredit).toBeLessThan(0.1);
  expect(result.falseFault).toBeLessThan(0.1);
});
