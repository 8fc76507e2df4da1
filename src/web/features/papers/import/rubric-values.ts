// A rubric file's draft laid over a paper's questions, as the form that confirms it holds them.
import { marksMismatch, matchLabels } from '../../../../contract/match-rubrics.ts';
import type { RubricDraft } from '../../../../contract/rubric-draft.ts';
import {
  checkRubric,
  isFilled,
  isWeight,
  type RubricValues,
  rubricValuesOf,
  WEIGHT_RULE,
} from '../rubric-editor/values.ts';
import { numberText } from '../typed-number.ts';

/** What a rubric's editor needs of its question. */
export type MarkedQuestion = RubricValues & { instruction: string; points: string };

/** A question that a rubric may be added to, as it stands now. */
export interface RubricTarget {
  /** Its number on the paper, such as 1-2. */
  label: string;
  heading: string;
  passageKeys: string[];
  values: MarkedQuestion;
}

type Read = RubricDraft['questions'][number];

/** `from` is the index of its rubric in the draft, or -1 to leave the question as it is. */
export type RubricRow = MarkedQuestion & { from: number };
export interface RubricForm {
  questions: RubricRow[];
}

const PART_NAMES = {
  intention: '출제 의도',
  explanation: '문항 해설',
  criteria: '채점 기준',
  gradeBands: '등급 기준',
  sampleAnswer: '예시 답안',
};
const PARTS = Object.keys(PART_NAMES) as (keyof typeof PART_NAMES)[];

/** The parts that the question has already and the file would replace. */
export function replacedParts({ values }: RubricTarget, { rubric }: Read): string[] {
  const replaced = PARTS.filter((part) => values[part].length > 0 && rubric[part].length > 0);
  const losesPoints = !values.pointsProposed && rubric.criteria.length > 0;
  return [...replaced.map((part) => PART_NAMES[part]), ...(losesPoints ? ['채점 포인트'] : [])];
}

/** A part that the file lacks stays as it was, so that criteria and sample answers may come as two files. */
export function rowOf({ values, passageKeys }: RubricTarget, draft: RubricDraft, from: number): RubricRow {
  const rubric = draft.questions[from]?.rubric;
  if (!rubric) return { ...values, from: -1 };
  const read = rubricValuesOf({
    ...rubric,
    keyPoints: rubric.keyPoints.map((point) => ({
      ...point,
      passages: point.passages.filter((key) => passageKeys.includes(key)),
    })),
  });
  const given = Object.fromEntries(PARTS.filter((part) => read[part].length > 0).map((part) => [part, read[part]]));
  const { keyPoints, pointsProposed } = read.criteria.length > 0 || values.pointsProposed ? read : values;
  // Marks add up to the points of a question that has none.
  const stated = marksMismatch(rubric.criteria, 0);
  const points = values.points || (stated?.unmarked === 0 ? numberText(stated.total) : '');
  return { ...values, ...given, keyPoints, pointsProposed, points, from };
}

export function rubricFormOf(targets: RubricTarget[], draft: RubricDraft): RubricForm {
  const matches = matchLabels(
    targets.map(({ label }) => label),
    draft.questions,
  );
  return {
    questions: targets.map((target, at) => {
      const match = matches[at];
      return rowOf(target, draft, match ? draft.questions.indexOf(match) : -1);
    }),
  };
}

/** The first thing that stops the rubric of the question at `index` from being saved. */
export function checkMarkedQuestion(question: MarkedQuestion, index: number, name: string) {
  const bare = question.criteria.findIndex(({ title, description }) => isFilled(title) && !isFilled(description));
  const problems = [
    !isWeight(question.points) && ({ field: 'points', message: `배점은 ${WEIGHT_RULE}` } as const),
    bare >= 0 && ({ field: `criteria.${bare}.description`, message: '채점 기준의 설명을 채워주세요.' } as const),
    checkRubric(question),
  ];
  const problem = problems.find(Boolean);
  return problem
    ? ({ field: `questions.${index}.${problem.field}`, message: `${name}: ${problem.message}` } as const)
    : undefined;
}
