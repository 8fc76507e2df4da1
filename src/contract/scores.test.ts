import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  completionRate,
  contentGrade,
  describeLength,
  judgeLabel,
  lengthScore,
  overallGrade,
  paperScore,
  starRating,
  totalScore,
} from './scores.ts';

describe('length', () => {
  const rule = { min: 800, max: 1000, count_spaces: true };

  test.each([
    [800, 0],
    [720, 0],
    [719, -10],
    [640, -10],
    [639, -20],
    [480, -20],
    [479, -40],
    [1100, 0],
    [1101, -10],
    [1201, -20],
    [5000, -20],
  ])('%i characters against 800~1,000 score %i', (count, score) => {
    expect(lengthScore(count, rule, null)).toBe(score);
  });

  test("a question's own bands replace the default ones, and no range costs nothing", () => {
    const bands = [{ side: 'short', over_percent: 0, penalty: 5 }];
    expect([799, 100, 5000].map((count) => lengthScore(count, rule, bands))).toEqual([-5, -5, 0]);
    expect(lengthScore(1, null, null)).toBe(0);
  });

  test('a range is worded by the bounds it has', () => {
    const rules = [rule, { ...rule, min: null }, { ...rule, max: null }, null];
    expect(rules.map(describeLength)).toEqual(['800~1,000자', '1,000자 이내', '800자 이상', '제한 없음']);
  });
});

test('the total is base, items and length, within 0 to 100', () => {
  expect(totalScore(60, [10.1, 20.2], -10)).toBe(80.3);
  expect(totalScore(20, [5], -40)).toBe(0);
  expect(totalScore(60, [50], 0)).toBe(100);
});

test('종합 등급 changes at 90, 80 and 70, and stars are a twentieth of the score', () => {
  expect([90, 89.9, 80, 79.9, 70, 69.9].map(overallGrade).join('')).toBe('ABBCCD');
  expect([0, 49, 50, 89, 90].map(starRating)).toEqual([0, 2, 3, 4, 5]);
});

test('내용 등급 changes at 85, 75 and 65 percent of the items, and is D with none', () => {
  const grades = [34, 33.9, 30, 29.9, 26, 25.9].map((score) => contentGrade([{ score, max_score: 40 }]));
  expect(grades.join('')).toBe('ABBCCD');
  expect(contentGrade([])).toBe('D');
});

test("a paper's score is weighted by points, and equally where there are none", () => {
  const scored = (points) => paperScore([90, 0, 0].map((score, index) => ({ score, points: points[index] })));
  expect(scored([50, 30, 20])).toBe(45);
  expect(scored([null, null, null])).toBe(30);
  expect(scored([null, 20, 40])).toBe(30);
});

test("a paper's score lies between its questions' scores", () => {
  const question = fc.record({ score: fc.nat(100), points: fc.option(fc.integer({ min: 1, max: 1000 })) });
  const liesBetween = fc.property(fc.array(question, { minLength: 1 }), (questions) => {
    const scores = questions.map(({ score }) => score);
    expect(paperScore(questions)).toBeGreaterThanOrEqual(Math.min(...scores));
    expect(paperScore(questions)).toBeLessThanOrEqual(Math.max(...scores));
  });
  fc.assert(liesBetween, { seed: 1 });
});

test('the completion rate is rounded, and 0 with nobody taking part', () => {
  expect([completionRate(2, 3), completionRate(0, 0)]).toEqual([67, 0]);
});

test('each judge has its own name', () => {
  const judges = [{ kind: 'rules' }, { kind: 'reader' }, { kind: 'llm', model: 'some-model' }];
  expect(judges.map(judgeLabel)).toEqual(['기본 자동 채점', '정밀 자동 채점', 'AI 채점 (some-model)']);
});
