import { afterAll, expect, test } from 'vitest';
import { createReaderJudge, markAnswer } from '../../src/marking/index.ts';
import { createReader } from '../../src/server/marking/reader/index.ts';
import { sampleQuestion, testReaderSettings } from '../support/reader.ts';

const reader = createReader(testReaderSettings());
afterAll(reader.close);

test.each(['apply', 'compare'])('%s: a faithful paraphrase beats its reversal', { timeout: 180_000 }, async (paper) => {
  const { question, answers } = sampleQuestion(paper);
  const mark = (kind) =>
    markAnswer(createReaderJudge(reader.entail), { question, answer: answers.find((row) => row.kind === kind).text });
  const [faithful, reversed] = [await mark('strong'), await mark('misread')];
  expect(reader.processId()).toBeDefined();
  expect(faithful.total_score).toBeGreaterThan(reversed.total_score);
});
