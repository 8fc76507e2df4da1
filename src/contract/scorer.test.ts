import fc from 'fast-check';
import { expect, test } from 'vitest';
import { composeEvaluation, tickedJudgement } from './compose-evaluation.ts';
import { questionInput } from './question.ts';
import { toQuestionContent } from './question-defaults.ts';
import { criterionMaxima } from './scorer.ts';
import { roundScore, scoreOnPoints, sum } from './scores.ts';

const questionWith = (rubric, more = {}) =>
  toQuestionContent(questionInput.parse({ title: '문제', instruction: '논하시오.', rubric, ...more }));
const criterion = (id, kind, more = {}) => ({ id, kind, title: id, description: '설명', ...more });
const point = (id, more = {}) => ({ id, text: `${id}의 내용`, ...more });
const ticksOn = (on, verdicts) => Object.entries(verdicts).map(([id, verdict]) => ({ on, id, verdict }));
const ticked = (question, points, criteria = {}, evaluation = null) =>
  composeEvaluation(
    question,
    tickedJudgement(evaluation, [...ticksOn('point', points), ...ticksOn('criterion', criteria)]),
  );
const itemsOf = (result) => result.detailed_evaluation.content_evaluation.evaluation_items;
const scoresOf = (result) => itemsOf(result).map(({ score }) => score);

const UNIVERSITY = questionWith(
  {
    criteria: [
      criterion('a', 'content', { points: 6 }),
      criterion('b', 'content', { points: 8 }),
      criterion('c', 'writing', { points: 6 }),
      criterion('d', 'deduction', { points: 2 }),
      criterion('e', 'deduction', { zeroes: true }),
    ],
    keyPoints: [
      point('a1', { criterion: 'a' }),
      point('b1', { criterion: 'b', weight: 3 }),
      point('b2', { criterion: 'b' }),
    ],
  },
  { points: 20 },
);
const ALL_MET = { a1: 'met', b1: 'met', b2: 'met' };

test("marks of 6, 8 and 6 come out on the question's own 20 points", () => {
  const result = ticked(UNIVERSITY, { a1: 'partial', b1: 'met', b2: 'wrong' }, { c: 'met', d: 'missing' });
  expect(scoresOf(result)).toEqual([6, 12, 12, -4, 0]);
  expect([result.total_score, scoreOnPoints(itemsOf(result), 20)]).toEqual([86, 3 + 6 + 6 - 2]);
});

test('writing that nobody judged follows the content, and an unjudged deduction costs nothing', () => {
  expect(scoresOf(ticked(UNIVERSITY, { a1: 'missing', b1: 'met', b2: 'missing' }))).toEqual([0, 12, 7.2, 0, 0]);
  expect(ticked(UNIVERSITY, ALL_MET).total_score).toBe(100);
});

test('0점 처리 takes the base score too, and the result says so', () => {
  const result = ticked(UNIVERSITY, ALL_MET, { e: 'missing' });
  expect([result.total_score, result.comprehensive_evaluation.overall_comment]).toEqual([
    0,
    expect.stringContaining('‘e’'),
  ]);
});

test('points that name no criterion share the content marks', () => {
  const criteria = [criterion('a', 'content'), criterion('b', 'content')];
  const question = questionWith({ criteria, keyPoints: [point('x', { weight: 3 }), point('y')] });
  expect(scoresOf(ticked(question, { x: 'met', y: 'missing' }))).toEqual([15, 15]);
});

test("a tick replaces the judge's reason and comment, and lifts a finding of irrelevance", () => {
  const points = Object.keys(ALL_MET).map((id) => ({
    id,
    verdict: 'missing',
    credit: 0,
    evidence: [],
    note: '기계의 말',
    by: 'judge',
  }));
  const judgement = { points, criteria: [], characterCount: 500, irrelevance: '기계의 말', comment: '기계의 말' };
  const judged = composeEvaluation(UNIVERSITY, judgement);
  const corrected = ticked(UNIVERSITY, ALL_MET, {}, judged);
  expect([judged.total_score, corrected.total_score]).toEqual([0, 100]);
  expect(JSON.stringify(corrected)).not.toContain('기계의 말');
});

test.each([
  ['표현의 자유의 한계', '표현의 자유가 제한되는 경우를 밝혔는가?', { kind: 'content' }],
  ['가족 구성의 변화', '(가)의 문장이 말하는 변화를 요약했는가?', { kind: 'content' }],
  ['구성과 표현', '문단을 나누고 맞춤법에 맞게 썼는가?', { kind: 'writing', check: 'language' }],
  ['옮겨 쓰기', '제시문을 그대로 옮겨 쓰면 감점한다.', { kind: 'deduction', check: 'copying', zeroes: false }],
  ['유의 사항', '답안에 인적 사항을 쓰면 0점 처리한다.', { kind: 'deduction', check: 'identity', zeroes: true }],
])('the kind proposed for %s', (title, description, proposed) => {
  const question = questionWith({ criteria: [{ title, description }] }, { passages: [{ key: '가', content: '글' }] });
  expect(question.rubric.criteria[0]).toMatchObject(proposed);
});

test('a stated kind stands, whatever the wording', () => {
  const stated = { kind: 'content', title: '감점 제도', description: '벌점을 주면 감점한다.' };
  expect(questionWith({ criteria: [stated] }).rubric.criteria[0].kind).toBe('content');
});

test('the maxima add up exactly', () => {
  const weights = fc.array(fc.option(fc.integer({ min: 1, max: 1000 })), { minLength: 1, maxLength: 30 });
  const addsUp = fc.property(weights, fc.integer({ min: 0, max: 99 }), (stated, baseScore) => {
    const criteria = stated.map((points, at) => criterion(`c${at}`, 'content', { points }));
    const maxima = criterionMaxima(questionWith({ criteria }, { baseScore }));
    expect(roundScore(sum(maxima.map(({ max }) => max)))).toBe(100 - baseScore);
  });
  fc.assert(addsUp, { seed: 1 });
});
