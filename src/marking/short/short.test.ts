import fc from 'fast-check';
import { expect, test } from 'vitest';
import cases from '../../../tests/fixtures/short-answers.json';
import { joinBlanks, splitBlanks } from '../../contract/blanks.ts';
import { questionInput } from '../../contract/question.ts';
import { toQuestionContent } from '../../contract/question-defaults.ts';
import { groupingKey, markShort, matchesKey } from './index.ts';

const MORE: [key: string, right: string[], notRight: string[]][] = [
  [
    '역설법',
    ['정답은 ‘역설법’입니다.', '역설법(逆說法)', '역설법임', '역설법이라고 한다'],
    ['역설법 아님', '역설법, 반어법', '역설법(반어법)', '역설', ''],
  ],
  ['은유', ['은유다', '은유예요', '(은유)'], ['은유가 아닙니다', '비은유']],
  ['바다', ['바다이다', '바다다'], ['바', '밤']],
  ['책', ['책이다'], ['책임']],
  ['증가한다', ['증가', '증가함', '증가합니다'], ['증가하지 않는다', '안 증가한다', '감소한다']],
  ['늘어난다', ['늘어납니다', '늘어남'], ['늘어나지 않음', '안 늘어난다']],
  ['지배한다', ['지배함'], ['지배된다']],
  ['3·1 운동', ['3.1운동', '3ㆍ1 운동'], ['31운동']],
  ['DNA', ['dna', 'ＤＮＡ입니다'], ['AND']],
  ['2-1-3', ['2 - 1 - 3'], ['2-3-1', '-2']],
  ['12000', ['1만 2천', '12,000원', '1.2×10^4', '1.2×10⁴'], ['12000 이상', '12000만', '1 2000', '12000이 아니다']],
  ['1200원', ['1,200 원', '1200'], ['1200명', '1200달러']],
  ['5cm', ['5 cm', '5.0cm', '5㎝'], ['5', '5m']],
  ['25%', ['25 퍼센트', '0.25', '4분의 1', '¼'], ['25']],
  ['3/2', ['1 1/2', '1½', '$$\\dfrac{3}{2}$$', '1.5입니다'], ['11/2', '3/2 또는 1', '3/0']],
  ['-2', ['−2', 'x = -2', '-√4'], ['2', '±2', 'x < -2']],
  ['0', ['√2√2-2', '-0'], ['0.0000000000001']],
  ['1234567890123', ['1,234,567,890,123'], ['1234567890124']],
  ['π/2', ['$$\\frac{\\pi}{2}$$', '0.5pi'], ['1.57', '2π']],
  ['1/√2', ['√2/2', '루트 2/2', '2^(-1/2)'], ['√2']],
  ['x^2+2x+1', ['(x+1)²', '1 + 2x + x^{2}'], ['x^2+2x', '(y+1)^2', '(x-1)^2']],
  ['y=2x+1', ['2x-y+1=0', 'y = 1 + 2x', '2x+1'], ['y=2x-1', 'y>2x+1']],
  ['x=3', ['3', '3=x'], ['y=3', 'x=-3']],
  ['1<x≤3', ['3 >= x > 1', '$$1<x\\le 3$$'], ['1<x<3', '1≤x<3', '1>x≥3']],
  [
    '의인법',
    [
      '의인법이 쓰였다',
      '의인법을 사용했습니다',
      '의인법이라 한다',
      '의인법이었다!',
      '[답] 의인법',
      '답 - 의인법',
      '(1) 의인법',
    ],
    ['의인법이 쓰이지 않았다', '의인법과 직유법이 쓰였다', '의인법이 아니었다', '(2) 의인법'],
  ],
  ['감소', ['감소했다', '감소됨', '감소하였습니다'], ['감소하지 않았다', '감소 안 됨']],
  ['높다', ['높아요', '높음'], ['높지 않아요']],
  ['(나)', ['나', '[나]'], ['(가)']],
  ['1/2', ['\\frac12', '\\(\\frac{1}{2}\\)'], ['\\frac21']],
  ['3', ['|-3|', 'log₂8', '\\log_{2}8', '∛27', '정답 3'], ['3!', '답 - 3', '±3', '3 또는 -3']],
  ['5!', ['120'], ['5']],
  ['sin^2 x', ['(sin x)²', '1-cos^2 x'], ['sin x^2']],
  ['1/sin x', [], ['sin^{-1} x']],
  ['60°', ['60도', '60'], ['60°C', '60명']],
  [
    'x=2 또는 x=3',
    ['x=3 또는 x=2', 'x = 3, x = 2', 'x=3, 2', '3, 2'],
    ['x=2', 'y=2 또는 y=3', '(2, 3)', '2 또는 3 또는 4'],
  ],
  ['2, 3', ['2와 3', 'x=3 또는 x=2'], ['3, 2']],
  ['1±√2', ['1-√2, 1+√2', 'x = 1 ± 루트2'], ['1+√2']],
  ['{1, 2}', ['\\{2,1\\}'], ['{1}', '(1, 2)']],
  ['x<1 또는 x>3', ['3<x 또는 x<1'], ['1<x<3', 'x>1 또는 x<3']],
  ['x=1, y=2', ['y=2, x=1'], ['x=2, y=1']],
  ['∞', ['$$\\infty$$', '무한대'], ['-∞']],
  ['(1, 2)', ['(1,2)', '(2/2, √4)'], ['(2, 1)', '[1, 2]', '12']],
];

test.each([...cases, ...MORE.map(([key, right, not_right]) => ({ key: [key], right, not_right }))])(
  'the key $key',
  ({ key, right, not_right }) => {
    expect(right.filter((answer) => !matchesKey(key, answer))).toEqual([]);
    expect(not_right.filter((answer) => matchesKey(key, answer))).toEqual([]);
  },
);

test('fractions match exactly when they are equal', () => {
  const part = fc.integer({ min: 1, max: 40 });
  fc.assert(
    fc.property(part, part, part, part, (a, b, c, d) => {
      expect(matchesKey([`${a}/${b}`], `$$\\frac{${c}}{${d}}$$`)).toBe(a * d === b * c);
      expect(matchesKey([`${a}/${b}`], `${a * c}/${b * c}`)).toBe(true);
    }),
    { seed: 1 },
  );
});

test('any key accepts itself, and never its own denial', () => {
  const unit = fc.constantFrom(...'가다임요 12.,x√()^/-=<%$\\{}');
  fc.assert(
    fc.property(fc.string({ unit }), (tail) => {
      const key = `값${tail}`;
      expect([matchesKey([key], key), matchesKey([key], `${key}이 아니다`)]).toEqual([true, false]);
    }),
    { seed: 2, numRuns: 500 },
  );
});

test('answers are grouped by what they say', () => {
  const groups = [
    ['반어법', '반어 법입니다.', '답: 반어법'],
    ['반어법이 아니다'],
    ['1/2', '0.5', '2/4이다'],
    ['0.5명'],
  ];
  expect(groups.map((group) => new Set(group.map(groupingKey)).size)).toEqual([1, 1, 1, 1]);
  expect(new Set(groups.flat().map(groupingKey)).size).toBe(4);
});

test.each([
  ['가\n나', ['가', '나']],
  ['가\n\n나', ['가', '나']],
  ['가, 나', ['가', '나']],
  ['1,200', ['1,200', '']],
  ['① 가 ② 나', ['가', '나']],
  ['(2) 나', ['', '나']],
  ['②\n①', ['②', '①']],
  ['1.5\n2.5', ['1.5', '2.5']],
  ['가\n나\n다', ['가', '나\n다']],
  [joinBlanks(['', '(1, 2)']), ['', '(1, 2)']],
])('%j fills two blanks', (answer, blanks) => expect(splitBlanks(answer, 2)).toEqual(blanks));

test('each blank is a key point, and a length in the 논제 costs a right answer nothing', () => {
  const given = { title: '수사법', instruction: '20자 내외로 쓰시오.', kind: 'short', answerKey: [['역설법'], ['2']] };
  const mark = (...blanks) => markShort(toQuestionContent(questionInput.parse(given)), joinBlanks(blanks));
  expect([mark('역설법', '2'), mark('반어법', '4/2'), mark('', '')].map((one) => one.total_score)).toEqual([
    100, 50, 0,
  ]);
  expect(mark('', '2').key_points).toMatchObject([
    { verdict: 'missing', evidence: [] },
    { verdict: 'met', evidence: [{ start: 9, end: 10, quote: '2' }] },
  ]);
});
