import type { PaperPassage } from '../../../../contract/calls/papers.ts';
import type { Question } from '../../../../contract/calls/questions.ts';
import { LIMITS } from '../../../../contract/limits.ts';
import { MESSAGES } from '../../../../contract/messages.ts';
import { DEFAULT_BASE_SCORE, DEFAULT_LENGTH_BANDS } from '../../../../contract/scores.ts';
import { countsSpaces, readLength, readPoints } from '../../../../korean/length-wording.ts';
import type { FormProblem } from '../../../shared/use-save-form.ts';
import { isWholeWithin, isWithin, numberText, typedNumber } from '../typed-number.ts';
import { isWholePassage, needsScope, type PassageRow, rowOf, typedPassage } from './passage-rows.ts';

const PASSAGE_KEYS = [...'가나다라마바사아자차'];

export const BLANK_CRITERION = { title: '', description: '', points: '' };

/** 가 to 차, then numbers, passing over any key in use. */
export function nextPassageKey(used: readonly string[]): string {
  for (let index = used.length; ; index += 1) {
    const key = PASSAGE_KEYS[index] ?? String(index + 1);
    if (!used.includes(key)) return key;
  }
}

/** The form holds numbers as the text that was typed. Given a number, it starts a new question with that number. */
export function valuesOf(source: Question | number) {
  const question = typeof source === 'number' ? undefined : source;
  const { instruction = '', passages = [], rubric } = question?.content ?? {};
  const criteria = rubric?.criteria.map((item) => ({ ...item, points: numberText(item.points) })) ?? [];
  const rows: PassageRow[] = passages.length ? passages.map(rowOf) : [{ key: nextPassageKey([]), content: '' }];
  return {
    number: numberText(typeof source === 'number' ? source : source.question_number),
    title: question?.title ?? '',
    instruction,
    passages: rows,
    intention: rubric?.intention ?? '',
    explanation: rubric?.explanation ?? '',
    criteria: criteria.length ? criteria : [BLANK_CRITERION],
    sampleAnswer: rubric?.sampleAnswer ?? '',
    points: numberText(question?.points),
    baseScore: numberText(question?.base_score ?? DEFAULT_BASE_SCORE),
    min: numberText(question?.length?.min),
    max: numberText(question?.length?.max),
    spaces: spacesChoice(question?.length?.count_spaces ?? countsSpaces(instruction)),
    ownBands: question?.length_bands != null,
    bands: (question?.length_bands ?? DEFAULT_LENGTH_BANDS).map(({ side, over_percent, penalty }) => ({
      side,
      percent: numberText(over_percent),
      penalty: numberText(penalty),
    })),
  };
}
export type QuestionValues = ReturnType<typeof valuesOf>;

const spacesChoice = (counted: boolean) => (counted ? '포함' : '제외');

/** The boxes that a 논제 fills in. */
export function readInstruction(instruction: string) {
  const range = readLength(instruction);
  return {
    min: numberText(range?.min),
    max: numberText(range?.max),
    spaces: spacesChoice(countsSpaces(instruction)),
    points: numberText(readPoints(instruction)),
  } as const;
}

type Reading = ReturnType<typeof readInstruction>;

/** A range is corrected as a whole, so its two ends follow the 논제 together or not at all. */
const READ_TOGETHER = [['min', 'max'], ['spaces'], ['points']] as const;

/** The boxes to fill anew when the 논제 changes, leaving alone whatever the teacher has corrected. */
export const boxesToRefill = (boxes: Record<keyof Reading, string>, before: Reading, now: Reading) =>
  READ_TOGETHER.filter((names) => names.every((name) => boxes[name] === before[name]))
    .flat()
    .filter((name) => now[name] !== before[name]);

export function lengthOf({ min, max, spaces }: Pick<QuestionValues, 'min' | 'max' | 'spaces'>) {
  const range = { min: typedNumber(min), max: typedNumber(max) };
  return range.min === null && range.max === null ? null : { ...range, count_spaces: spaces === '포함' };
}

const filled = (...texts: string[]) => texts.every((text) => text.trim() !== '');
export const isWholeCriterion = ({ title, description }: QuestionValues['criteria'][number]) =>
  filled(title, description);

type Problem = FormProblem<QuestionValues> | undefined;

function checkNumbers({ number, points, baseScore, min, max, criteria }: QuestionValues): Problem {
  if (!filled(number) || !isWholeWithin(number, 1, 9999))
    return { field: 'number', message: '문제 번호는 1에서 9,999 사이의 정수로 입력해주세요.' };
  const pointsMessage = '배점은 0보다 크고 1,000 이하인 숫자로 입력해주세요.';
  const isWeight = (text: string) => isWithin(text, Number.MIN_VALUE, 1000);
  if (!isWeight(points)) return { field: 'points', message: pointsMessage };
  const criterion = criteria.findIndex((item) => isWholeCriterion(item) && !isWeight(item.points));
  if (criterion >= 0)
    return { field: `criteria.${criterion}.points`, message: `채점 기준 ${criterion + 1}의 ${pointsMessage}` };
  if (!isWholeWithin(baseScore, 0, 99))
    return { field: 'baseScore', message: '기본 점수는 0에서 99 사이의 정수로 입력해주세요.' };
  const lengthMessage = `분량은 1에서 ${LIMITS.answerCharacters.toLocaleString('ko-KR')} 사이의 정수로 입력해주세요.`;
  if (!isWholeWithin(min, 1, LIMITS.answerCharacters)) return { field: 'min', message: lengthMessage };
  if (!isWholeWithin(max, 1, LIMITS.answerCharacters)) return { field: 'max', message: lengthMessage };
  if ((typedNumber(min) ?? 0) > (typedNumber(max) ?? Number.POSITIVE_INFINITY))
    return { field: 'min', message: '최소 분량이 최대 분량보다 클 수 없습니다.' };
}

function checkBands({ ownBands, bands }: QuestionValues): Problem {
  if (!ownBands) return;
  for (const [index, band] of bands.entries()) {
    const part = (['percent', 'penalty'] as const).find((name) => !filled(band[name]) || !isWithin(band[name], 0, 100));
    if (part)
      return { field: `bands.${index}.${part}`, message: '감점 구간의 비율과 감점은 0에서 100 사이로 입력해주세요.' };
  }
}

export function checkQuestion(values: QuestionValues, shared: PaperPassage[]): Problem {
  const blank = (['title', 'instruction'] as const).find((field) => !filled(values[field]));
  if (blank) return { field: blank, message: MESSAGES.questionFieldsRequired };
  if (!values.criteria.some(isWholeCriterion))
    return { field: 'criteria.0.title', message: '최소 하나의 채점 기준을 입력해주세요.' };
  if (!values.passages.some(isWholePassage))
    return { field: 'passages.0.content', message: '최소 하나의 제시문을 입력해주세요.' };
  const unsettled = values.passages.findIndex((row) => needsScope(row, shared) && !row.scope);
  if (unsettled >= 0)
    return { field: `passages.${unsettled}.scope`, message: '고친 제시문을 어디에 반영할지 골라주세요.' };
  return checkNumbers(values) ?? checkBands(values);
}

/** Incomplete passages and criteria are dropped, and empty texts are sent as null. */
export function bodyOf(values: QuestionValues) {
  const textOrNull = (text: string) => text.trim() || null;
  const bands = values.bands.map(({ side, percent, penalty }) => ({
    side,
    over_percent: typedNumber(percent) ?? 0,
    penalty: typedNumber(penalty) ?? 0,
  }));
  return {
    questionNumber: typedNumber(values.number) ?? undefined,
    title: values.title.trim(),
    instruction: values.instruction.trim(),
    passages: values.passages.filter(isWholePassage).map(typedPassage),
    rubric: {
      intention: textOrNull(values.intention),
      explanation: textOrNull(values.explanation),
      criteria: values.criteria.filter(isWholeCriterion).map((item) => ({ ...item, points: typedNumber(item.points) })),
      sampleAnswer: textOrNull(values.sampleAnswer),
    },
    points: typedNumber(values.points),
    length: lengthOf(values),
    baseScore: typedNumber(values.baseScore) ?? DEFAULT_BASE_SCORE,
    lengthBands: values.ownBands ? bands : null,
  };
}
