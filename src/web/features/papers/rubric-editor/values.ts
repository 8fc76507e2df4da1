// A rubric as a form holds it: numbers as the text that was typed, and lists of texts one to a line.
import { LIMITS } from '../../../../contract/limits.ts';
import type { Criterion, CriterionCheck, KeyPoint, Rubric } from '../../../../contract/rubric.ts';
import { isWithin, numberText, typedNumber } from '../typed-number.ts';

/** Random, so that a new row is never taken for a removed one, or for one that a colleague adds meanwhile. */
const newId = () => Math.random().toString(36).slice(2, 10);

const criterionRow = (criterion: Criterion) => ({
  ...criterion,
  points: numberText(criterion.points),
  check: (criterion.check ?? '') as CriterionCheck | '',
  /** Until the teacher chooses, a new criterion's kind is proposed from what they type. */
  followsWording: false,
});
export type CriterionRow = ReturnType<typeof criterionRow>;

export const newCriterion = (): CriterionRow => ({
  ...criterionRow({
    id: newId(),
    kind: 'content',
    title: '',
    description: '',
    points: null,
    check: null,
    zeroes: false,
  }),
  followsWording: true,
});

export const pointRow = ({ proposed: _, ...point }: KeyPoint) => ({
  ...point,
  alternatives: point.alternatives.join('\n'),
  weight: numberText(point.weight),
  criterion: point.criterion ?? '',
});
export type PointRow = ReturnType<typeof pointRow>;

export const newPoint = (): PointRow => ({
  id: newId(),
  text: '',
  alternatives: '',
  passages: [],
  weight: '1',
  criterion: '',
  skill: '독해',
  hint: '',
});

export function rubricValuesOf(rubric: Partial<Rubric> = {}) {
  const {
    intention = '',
    explanation = '',
    sampleAnswer = '',
    criteria = [],
    keyPoints = [],
    gradeBands = [],
  } = rubric;
  return {
    intention,
    explanation,
    sampleAnswer,
    criteria: criteria.map(criterionRow),
    keyPoints: keyPoints.map(pointRow),
    /** Nobody has edited the points, so they follow the sample answer and the criteria. */
    pointsProposed: keyPoints.every(({ proposed }) => proposed),
    gradeBands,
  };
}
export type RubricValues = ReturnType<typeof rubricValuesOf>;

export const isFilled = (text: string) => text.trim() !== '';
export const linesOf = (text: string) =>
  text
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean);

/** A criterion is its description. One without a title is named by its place. */
export const criteriaOf = (rows: CriterionRow[]): Criterion[] =>
  rows.flatMap(({ followsWording: _, ...row }, index) =>
    isFilled(row.description)
      ? {
          ...row,
          title: row.title.trim() || `기준 ${index + 1}`,
          description: row.description.trim(),
          points: typedNumber(row.points),
          check: row.check || null,
        }
      : [],
  );

/** Blank rows are dropped, and empty texts are sent as null. Proposed points are left for the server to propose. */
export function rubricBodyOf(values: RubricValues) {
  const textOrNull = (text: string) => text.trim() || null;
  const ownPoints = values.pointsProposed ? [] : values.keyPoints.filter(({ text }) => isFilled(text));
  return {
    intention: textOrNull(values.intention),
    explanation: textOrNull(values.explanation),
    sampleAnswer: textOrNull(values.sampleAnswer),
    criteria: criteriaOf(values.criteria),
    keyPoints: ownPoints.map((row) => ({
      ...row,
      alternatives: linesOf(row.alternatives),
      weight: typedNumber(row.weight),
      criterion: row.criterion || null,
    })),
    gradeBands: values.gradeBands.filter(({ label }) => isFilled(label)),
  };
}

export const isWeight = (text: string) => isWithin(text, Number.MIN_VALUE, 1000);
export const WEIGHT_RULE = '0보다 크고 1,000 이하인 숫자로 입력해주세요.';

/** The first thing that stops a rubric from being sent. Nothing that was typed is dropped without a word. */
export function checkRubric({ criteria, keyPoints, gradeBands }: RubricValues) {
  const problems = [
    ...criteria.map(
      ({ description, points }, at) =>
        isFilled(description) &&
        !isWeight(points) &&
        ({ field: `criteria.${at}.points`, message: `채점 기준 ${at + 1}의 배점은 ${WEIGHT_RULE}` } as const),
    ),
    ...keyPoints.flatMap(({ text, alternatives, hint, weight }, at) => {
      const [name, field] = [`채점 포인트 ${at + 1}`, `keyPoints.${at}.text`] as const;
      return [
        !isFilled(text) && isFilled(alternatives + hint) && { field, message: `${name}의 내용을 입력해주세요.` },
        !isWeight(weight) && ({ field: `keyPoints.${at}.weight`, message: `${name}의 비중은 ${WEIGHT_RULE}` } as const),
        linesOf(alternatives).length > LIMITS.alternativesPerKeyPoint && {
          field,
          message: `${name}의 달리 인정할 내용은 ${LIMITS.alternativesPerKeyPoint}줄까지 적을 수 있습니다.`,
        },
      ];
    }),
    ...gradeBands.map(
      ({ label, description }, at) =>
        isFilled(label) !== isFilled(description) &&
        ({ field: `gradeBands.${at}.label`, message: `등급 ${at + 1}의 이름과 설명을 모두 입력해주세요.` } as const),
    ),
  ];
  return problems.find((problem) => problem !== false);
}
