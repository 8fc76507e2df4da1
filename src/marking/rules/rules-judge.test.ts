import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { questionInput } from '../../contract/question.ts';
import { toQuestionContent } from '../../contract/question-defaults.ts';
import { createReaderJudge, markAnswer, rulesJudge } from '../index.ts';

function sample(paper: string) {
  const [input] = JSON.parse(readFileSync(`assets/samples/papers/${paper}.json`, 'utf8')).questions;
  const rows = readFileSync(`assets/samples/answers/${paper}-1.jsonl`, 'utf8').trim().split('\n');
  const answers = rows.map((row) => JSON.parse(row));
  return { input, answers, of: (kind: string) => answers.find((one) => one.kind === kind).text };
}
const [compare, classify] = [sample('compare'), sample('classify')];
const mark = (input, answer: string, judge = rulesJudge) =>
  markAnswer(judge, { question: toQuestionContent(questionInput.parse(input)), answer });
const itemsOf = (result) => result.detailed_evaluation.content_evaluation.evaluation_items;
/** A scripted model that grants every idea, as the real one tends to for a fluent essay. */
const credulous = createReaderJudge(async (pairs) =>
  pairs.map(() => ({ entailment: 0.96, neutral: 0.03, contradiction: 0.01 })),
);
const JUDGES = [
  ['rules', rulesJudge],
  ['reader', credulous],
] as const;

describe('a general essay with labels pasted in', () => {
  const ESSAY =
    '(가)에 따르면 오늘날 문화유산은 관광 산업의 뿌리이며 나라의 품격을 드러낸다. 학교는 답사 교육을 늘려 청소년의 자긍심을 길러야 한다. (나)에 따르면 문화유산은 우리 겨레의 정신과 전통을 비추는 거울이다. 언론도 홍보에 앞장서 국민의 애정을 북돋아야 한다. 최근에는 기업의 후원과 봉사 활동도 활발하다.';

  test.each(JUDGES)('scores under a paraphrase by the %s, and is told why', async (_, judge) => {
    const paraphrase = await mark(compare.input, compare.of('strong'), judge);
    for (const essay of [ESSAY, compare.of('generic')]) {
      const result = await mark(compare.input, essay, judge);
      expect(result.total_score).toBeLessThan(paraphrase.total_score);
      expect(result.comprehensive_evaluation.improvements.join()).toContain('일반론');
    }
    expect(paraphrase.comprehensive_evaluation.improvements.join()).not.toContain('일반론');
  });
});

test('the rules credit a free paraphrase, but never near full marks on trust alone', async () => {
  const totalOf = async (answer: string) => (await mark(compare.input, answer)).total_score;
  expect(await totalOf(compare.of('strong'))).toBeGreaterThan(70);
  const fluent =
    '(가)는 문화유산의 가치가 관광 수입과 고용 창출, 상권 부흥, 도시 홍보, 외교 성과로 이어진다고 본다. 반면 (나)는 문화유산의 보존이 교실 수업과 답사 여행, 향토 연구, 축제 기획, 공예 창작을 북돋운다고 본다.';
  expect(await totalOf(fluent)).toBeLessThan(93);
});

test('a weak answer on the passages keeps the base score, and 0 under another question', async () => {
  for (const { input, of } of [compare, classify]) {
    expect((await mark(input, of('weak'))).total_score).toBeGreaterThanOrEqual(60);
  }
  expect((await mark(compare.input, classify.input.rubric.sampleAnswer)).total_score).toBe(0);
});

describe('feedback', () => {
  test.each(JUDGES)('by the %s says nothing twice and cites three sentences at most', async (_, judge) => {
    for (const { input, answers } of [compare, classify]) {
      for (const { text } of answers) {
        const result = await mark(input, text, judge);
        const items = itemsOf(result);
        const steps = [
          ...items.flatMap(({ next_step }) => next_step ?? []),
          ...result.revision_suggestions.specific_improvements,
        ];
        expect(new Set(steps).size).toBe(steps.length);
        for (const step of steps) expect(result.comprehensive_evaluation.overall_comment).not.toContain(step);
        for (const { evidence, rationale } of items) {
          expect(evidence.length).toBeLessThanOrEqual(3);
          for (const gap of result.comprehensive_evaluation.improvements) expect(rationale).not.toContain(gap);
        }
      }
    }
  });

  test('gives each criterion its own sentences and its own gap', async () => {
    const [value, damage, method] = itemsOf(await mark(compare.input, compare.of('good')));
    expect(value.evidence.map(({ sentence }) => sentence)).toEqual([2, 4]);
    expect(damage).toMatchObject({ evidence: [], rationale: expect.stringContaining('훼손') });
    expect(method.evidence.map(({ sentence }) => sentence)).toEqual([3, 5, 6]);
    expect(`${value.rationale} ${method.rationale}`).not.toContain('훼손');
  });

  test('offers every alternative that the 논제 does, and quotes no passage as the point', async () => {
    const input = {
      ...compare.input,
      instruction: '(가) 또는 (나)의 관점에서 (다)의 계획을 평가하시오.',
      passages: [
        ...compare.input.passages,
        { key: '다', content: '군청은 낡은 정자를 헐고 주차장을 넓히기로 했다. 군수는 아침 일찍 현장을 둘러보았다.' },
      ],
      rubric: null,
    };
    const result = await mark(input, '(다)의 군청은 주차장 때문에 정자를 없애려 한다. 군수의 계획은 타당하지 않다.');
    const feedback = JSON.stringify([itemsOf(result), result.comprehensive_evaluation, result.revision_suggestions]);
    expect(feedback).toContain('(가) 또는 (나)를 다룬 문장');
    expect(feedback).not.toMatch(/아침 일찍|문화유산의 가치는/);
  });
});
