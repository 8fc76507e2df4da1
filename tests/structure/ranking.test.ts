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

// The rules credit most points of the samples' four reversed answers, which is most of their false credit.
test.each([
  ['reader', replayed, { spearman: 0.77, decided: 0.6, falseCredit: 0.14 }],
  ['rules', rulesJudge, { spearman: 0.5, decided: 0.3, falseCredit: 0.33 }],
])(
  '%s: the sample answers are ranked, and their points decided, as well as when last measured',
  async (_, judge, floor) => {
    const result = await measure(readClasses('assets/samples').map((each) => ({ ...each, judge })));
    expect(result.spearman).toBeGreaterThan(floor.spearman);
    expect(result.decided).toBeGreaterThan(floor.decided);
    expect(result.falseCredit).toBeLessThan(floor.falseCredit);
    expect(result.falseFault).toBeLessThan(0.1);
  },
);
