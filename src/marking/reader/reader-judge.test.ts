import { describe, expect, test } from 'vitest';
import { evaluation } from '../../contract/evaluation.ts';
import { questionInput } from '../../contract/question.ts';
import { toQuestionContent } from '../../contract/question-defaults.ts';
import { createReaderJudge, markAnswer } from '../index.ts';
import { LabelReader } from '../text/labels.ts';
import { clausesOf } from './clauses.ts';
import { MOST_PAIRS } from './close-reading.ts';

const BAN = '도심의 차량 통행을 막으면 골목 상권의 매출이 늘어난다.';
const FOR_BAN = `${BAN} 보행자는 매연과 소음이 사라진 거리에 오래 머문다. 교통사고가 줄어 어린이와 노인도 안심하고 걷는다.`;
const AGAINST =
  '통행 금지는 외곽 주민의 이동권을 빼앗는다. 버스 노선이 부족한 지역에서는 승용차가 유일한 출근 수단이다. 화물 배송이 끊기면 물류 비용도 오른다.';
const RUBRIC = {
  criteria: [
    { title: '(가)의 입장', description: '(가)가 상권과 보행 안전을 근거로 듦을 밝혔는가?' },
    { title: '(나)의 입장', description: '(나)가 이동권을 근거로 반대함을 밝혔는가?' },
  ],
  sampleAnswer:
    '(가)는 차량을 막은 도심에서 상권의 매출이 늘어난다고 본다. 보행자가 매연과 사고 걱정 없이 걷기 때문이다. 반면 (나)는 금지 정책이 외곽 주민의 이동권을 침해한다고 주장한다. 버스가 부족하면 승용차로 출근할 수밖에 없기 때문이다.',
};
const SECOND_HALF =
  '이와 달리 (나)는 외곽에 사는 주민이 이동권을 잃는다고 본다. 버스가 드문 곳은 출근에 승용차가 꼭 필요하기 때문이다.';
const FAITHFUL = `(가)는 차량이 없는 도심에서 상권의 매출이 커진다고 본다. 매연과 사고를 피한 보행자가 거리를 즐기기 때문이다. ${SECOND_HALF}`;
const REVERSED = FAITHFUL.replace('커진다', '급감한다');

const YES = { entailment: 0.96, neutral: 0.03, contradiction: 0.01 };
const NO = { entailment: 0, neutral: 0.01, contradiction: 0.99 };
const SILENT = { entailment: 0.01, neutral: 0.98, contradiction: 0.01 };

/** The script stands in for the model, so these tests show what is done with readings and nothing of their quality. */
async function mark(answer: string, script = (_pair) => YES, rubric = RUBRIC) {
  const pairs = [];
  const judge = createReaderJudge(async (batch) => {
    pairs.push(...batch);
    return batch.map(script);
  });
  const input = {
    title: '차 없는 도심',
    instruction: '도심 차량 통행 금지에 대한 (가)와 (나)의 입장을 비교하시오.',
    passages: [
      { key: '가', content: FOR_BAN },
      { key: '나', content: AGAINST },
    ],
    rubric,
  };
  const result = await markAnswer(judge, { question: toQuestionContent(questionInput.parse(input)), answer });
  return { ...evaluation.parse(result), pairs };
}
const seesReversal = ({ premise, hypothesis }) => (`${premise}${hypothesis}`.includes('급감') ? NO : YES);

describe('the reader', () => {
  test('credits the ideas that the model finds, and is then sure', async () => {
    const [found, unfound] = [await mark(FAITHFUL), await mark(FAITHFUL, () => SILENT)];
    expect(found).toMatchObject({ judge: { kind: 'reader' }, doubts: [] });
    expect(found.total_score).toBeGreaterThanOrEqual(90);
    expect(unfound.total_score).toBeLessThan(70);
    expect(unfound.doubts).toEqual([expect.stringContaining('확인되지 않는')]);
  });

  test('puts a reversal as a question beside the passage, and does not praise that sentence', async () => {
    const result = await mark(REVERSED, seesReversal);
    const onIt = result.findings.filter(({ quote }) => quote.includes('급감'));
    expect(onIt).toMatchObject([
      { kind: 'reversal', message: expect.stringContaining('아닌가요?'), source: { key: '가', quote: BAN } },
    ]);
    expect(result.comprehensive_evaluation.strengths.join()).not.toContain('급감');
    expect(result.doubts).toEqual([expect.stringContaining('1번 문장')]);
    expect(result.total_score).toBeLessThan((await mark(FAITHFUL, seesReversal)).total_score);
  });

  test('gives nothing for a passage that is left out, whatever the model says', async () => {
    const [first, second] = (await mark(SECOND_HALF)).detailed_evaluation.content_evaluation.evaluation_items;
    expect(first).toMatchObject({ score: 0, rationale: expect.stringContaining('(가)를 다룬 문장') });
    expect(second.score).toBeGreaterThan(second.max_score / 2);
  });

  test('with no sample answer it reads against the passages, and says so', async () => {
    const result = await mark(FAITHFUL, () => YES, { ...RUBRIC, sampleAnswer: '' });
    expect(result.doubts).toEqual([expect.stringContaining('예시 답안이 없어')]);
    expect(result.pairs.map(({ premise }) => premise)).toContain(BAN);
  });

  test('reads no more pairs than its cap, none twice and none with a label', async () => {
    const syllable = (n: number) => String.fromCodePoint(0xac00 + n * 28);
    const filler = (n: number) => `${syllable(n)}${syllable(n + 1)}${syllable(n + 2)}`;
    const sentence = (n: number) =>
      `(가)는 도심 ${filler(n)} 상권의 ${filler(n + 7)} 매출과 ${filler(n + 11)} 보행자를 늘린다.`;
    const long = await mark(`${Array.from({ length: 150 }, (_, n) => sentence(n)).join(' ')} ${SECOND_HALF}`, () => NO);
    expect(long.pairs.length).toBeGreaterThan(MOST_PAIRS / 2);
    expect(long.pairs.length).toBeLessThanOrEqual(MOST_PAIRS);
    expect(new Set(long.pairs.map((pair) => JSON.stringify(pair))).size).toBe(long.pairs.length);
    expect(JSON.stringify(long.pairs)).not.toMatch(/\([가나]\)/);
    expect((await mark(FAITHFUL, () => NO)).pairs.length).toBeLessThanOrEqual(12);
  });

  test('doubts a general essay with labels pasted in, whose every part implies the ideas alike', async () => {
    const essay =
      '(가)는 도심 환경이 인류의 미래를 좌우할 과제라고 본다. 시민 의식과 작은 실천이 행복한 공동체를 낳는다. (나)는 차량 기술의 진보가 문명의 희망이라고 본다. 정부와 기업은 협력과 소통으로 지혜를 모은다.';
    const result = await mark(essay, () => ({ entailment: 0.2, neutral: 0.79, contradiction: 0.01 }));
    expect(result.total_score).toBeGreaterThan(0);
    expect(result.total_score).toBeLessThan(80);
    expect(result.doubts).toContainEqual(expect.stringContaining('일반론'));
  });

  test('does not trouble the model with a copy', async () => {
    const copy = await mark(`${FOR_BAN} ${AGAINST}`);
    expect(copy.pairs).toEqual([]);
    expect(copy.total_score).toBeLessThan(70);
  });

  test('fails rather than scores when the model does', async () => {
    const crash = () => {
      throw new Error('crashed');
    };
    await expect(mark(FAITHFUL, crash)).rejects.toThrow('crashed');
    await expect(mark(FAITHFUL, () => undefined)).rejects.toThrow('fewer readings');
  });
});

test.each([
  ['그러나 제시문 (가)는 보행자가 더 안전해진다고 주장한다.', [['보행자가 더 안전해진다.', '가']]],
  ['(나)에 따르면 문제는 이동권이라고 본다.', [['문제는 이동권이다.', '나']]],
  [
    '(가)는 걷는 사람의 안전을 중시하지만, (나)는 운전하는 사람의 권리를 앞세운다.',
    [
      ['걷는 사람의 안전을 중시한다.', '가'],
      ['운전하는 사람의 권리를 앞세운다.', '나'],
    ],
  ],
])('%s is read as bare statements', (sentence, expected) => {
  const clauses = clausesOf(sentence, new LabelReader(['가', '나']));
  expect(clauses.map(({ text, named }) => [text, ...named])).toEqual(expected);
});
