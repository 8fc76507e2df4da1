import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { questionInput } from '../contract/question.ts';
import { toQuestionContent } from '../contract/question-defaults.ts';
import { markAnswer, rulesJudge } from './index.ts';

const fixture = (name: string) => readFileSync(`tests/fixtures/cases/${name}`, 'utf8');
const question = toQuestionContent(questionInput.parse(JSON.parse(fixture('q.json'))));

async function resultOf(name: string) {
  const { total_score, key_points, findings } = await markAnswer(rulesJudge, { question, answer: fixture(name) });
  return {
    total_score,
    points: key_points.map(({ verdict, evidence }) => [verdict, evidence.map(({ sentence }) => sentence)]),
    findings: findings.map(({ kind, message }) => [kind, message]),
  };
}

test.each([
  ['hard-wrapped lines', 'a-wrapped.txt'],
  ['mismatched quotation marks', 'a-mismatch.txt'],
])('an answer with %s is marked like the clean one', async (_, name) => {
  expect(await resultOf(name)).toEqual(await resultOf('a-base.txt'));
});
