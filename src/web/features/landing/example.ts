// One invented question and answer, for the previews. The verdicts are written here; the real scorer does the rest.
import type { TeacherReview } from '../../../contract/calls/reviews.ts';
import { composeEvaluation } from '../../../contract/compose-evaluation.ts';
import type { Finding, Ruling, StudentEvaluation } from '../../../contract/evaluation.ts';
import type { Criterion, KeyPoint } from '../../../contract/rubric.ts';
import { CREDIT } from '../../../contract/scorer.ts';
import { countCharacters } from '../../../korean/count.ts';

export const QUESTION = {
  points: 20,
  length: { min: 130, max: 200, count_spaces: true },
  content: {
    instruction: '(가)와 (나)가 기록을 보는 관점을 비교하고, 사례를 들어 자신의 견해를 쓰시오.',
    passages: [
      {
        key: '가',
        content: '적어 두지 않은 일은 힘 있는 사람의 말대로 남는다. 기록은 약한 사람이 가진 가장 오래가는 증인이다.',
      },
      { key: '나', content: '지워지지 않는 기록은 사람을 어제에 묶어 둔다. 다시 시작하려면 잊힐 수 있어야 한다.' },
    ],
  },
};

const SENTENCES = [
  '(가)는 기록을 약자의 방패로 보지만, (나)는 새 출발을 막는 족쇄로 본다.',
  '두 글은 기록이 누구를 지키는가에서 갈린다고 보여진다.',
  '나는 권력이 한 일은 남기고 개인의 실수는 지울 수 있어야 한다고 생각한다.',
  '책임의 크기가 다르면 기억의 기한도 달라야 하기 때문이다.',
];
export const ANSWER = SENTENCES.join(' ');

const spanOf = (quote: string) => ({ start: ANSWER.indexOf(quote), end: ANSWER.indexOf(quote) + quote.length, quote });

function findingAt(quote: string, kind: Finding['kind'], message: string, replacement: string | null = null): Finding {
  return { ...spanOf(quote), kind, message, replacement, source: null };
}

export const FINDINGS = [
  findingAt(
    '약자의 방패로 보지만, (나)는 새 출발을 막는 족쇄로',
    'praise',
    '두 관점을 자신의 말로 바꾸어 맞세웠습니다.',
  ),
  findingAt('갈린다고 보여진다', 'style', '이중 피동입니다. 판단은 분명하게 끝맺으세요.', '갈린다'),
];

const criteria = ['관점의 비교', '견해와 근거'].map(
  (title): Criterion => ({
    id: title,
    kind: 'content',
    title,
    description: '',
    points: null,
    check: null,
    zeroes: false,
  }),
);

/** Each with the numbers of the sentences that make it. */
const POINTS = [
  { criterion: '관점의 비교', text: '(가)는 기록이 약자를 지킨다고, (나)는 사람을 과거에 묶는다고 본다.', madeIn: [1] },
  { criterion: '견해와 근거', text: '어떤 기록을 남기고 지울지 견해를 밝히고 그 근거를 댄다.', madeIn: [3, 4] },
  {
    criterion: '견해와 근거',
    text: '견해를 뒷받침하는 구체적인 사례를 든다.',
    hint: '남겨야 할 기록과 지워도 될 기록을 하나씩 떠올려 보세요.',
    madeIn: [],
  },
].map((point, index) => ({ id: `p${index + 1}`, hint: '', ...point }));

const keyPoints = POINTS.map(
  ({ id, criterion, text, hint }): KeyPoint => ({
    ...{ id, criterion, text, hint },
    ...{ alternatives: [], passages: [], weight: 1, skill: '논증', proposed: false },
  }),
);

const rulings = POINTS.map(({ id, madeIn }): Ruling => {
  const verdict = madeIn.length > 0 ? 'met' : 'missing';
  const evidence = madeIn.map((sentence) => ({ sentence, ...spanOf(SENTENCES[sentence - 1] ?? '') }));
  return { id, verdict, credit: CREDIT[verdict], evidence, note: null, by: 'teacher' };
});

const WRITTEN_AT = '2026-03-02T10:00:00Z';

export const EVALUATION: StudentEvaluation = {
  ...composeEvaluation(
    {
      ...QUESTION,
      base_score: 60,
      length_bands: null,
      rubric: { criteria, keyPoints, intention: '', explanation: '', gradeBands: [], sampleAnswer: '' },
    },
    {
      points: rulings,
      criteria: [],
      characterCount: countCharacters(ANSWER).withSpaces,
      irrelevance: null,
      comment: null,
    },
  ),
  evaluated_at: WRITTEN_AT,
  judge: { kind: 'teacher', version: '', model: null },
  findings: FINDINGS,
  doubts: [],
};

export const TEACHER_REVIEW: Pick<
  TeacherReview,
  'revised_feedback' | 'teacher_comments' | 'reviewed_at' | 'reviewer_name'
> = {
  revised_feedback:
    '‘기억의 기한’이라는 기준이 좋습니다. 권력과 개인을 어디서 나눌지 보여 주면 견해가 더 단단해집니다.',
  teacher_comments: null,
  reviewed_at: WRITTEN_AT,
  reviewer_name: null,
};
