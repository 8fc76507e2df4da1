import { expect, test } from 'vitest';
import { completion } from './completion.ts';
import { toQuestionContent } from './question-defaults.ts';

const question = (rubric, fields = {}) =>
  toQuestionContent({ title: '문제', instruction: '쓰시오.', rubric, ...fields });
const FULL = { intention: '의도', criteria: [{ title: '제목', description: '설명' }], sampleAnswer: '답안' };

test('completion is the rounded mean of three checks a question', () => {
  expect(completion([question(FULL)])).toBe(100);
  expect(completion([question({ ...FULL, intention: '' })])).toBe(67);
  expect(completion([question(FULL), question(null)])).toBe(50);
  expect(completion([])).toBe(0);
});

test("an answer key or a teacher's own steps stand in for what their kinds do not need", () => {
  expect(completion([question({ intention: '의도' }, { kind: 'short', answerKey: ['역설'] })])).toBe(100);
  expect(completion([question({ keyPoints: [{ text: '미분한다.' }] }, { kind: 'worked' })])).toBe(33);
  expect(completion([question(null, { kind: 'worked' })])).toBe(0);
});
