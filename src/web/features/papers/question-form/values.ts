import { HIGHEST_BASE_SCORE } from '../../../../contract/base-score.ts';
import type { PaperPassage } from '../../../../contract/calls/papers.ts';
import type { SavedQuestion } from '../../../../contract/calls/questions.ts';
import { LIMITS } from '../../../../contract/limits.ts';
import { MESSAGES } from '../../../../contract/messages.ts';
import type { QuestionKind } from '../../../../contract/question.ts';
import { DEFAULT_LENGTH_BANDS } from '../../../../contract/scores.ts';
import { countsSpaces, readLength, readPoints } from '../../../../korean/length-wording.ts';
import type { FormProblem } from '../../../shared/use-save-form.ts';
import {
  checkRubric,
  isFilled,
  isWeight,
  newCriterion,
  rubricBodyOf,
  rubricValuesOf,
  WEIGHT_RULE,
} from '../rubric-editor/values.ts';
import { isWholeWithin, isWithin, numberText, typedNumber } from '../typed-number.ts';
import { blankRow, blanksBodyOf, checkBlanks } from './blank-rows.ts';
import { isWholePassage, needsScope, type PassageRow, rowOf, typedPassage } from './passage-rows.ts';

const PASSAGE_KEYS = [...'가나다라마바사아자차'];

/** 가 to 차, then numbers, passing over any key in use. */
export function nextPassageKey(used: readonly string[]): string {
  for (let index = used.length; ; index += 1) {
    const key = PASSAGE_KEYS[index] ?? String(index + 1);
    if (!used.includes(key)) return key;
  }
}

export const defaultBaseOf = (kind: QuestionKind, essayBase: number) => (kind === 'essay' ? essayBase : 0);

/** The form holds numbers as the text that was typed. Given a number, it starts a new question with that number. */
export function valuesOf(source: SavedQuestion | number, essayBase: number) {
  const question = typeof source === 'number' ? undefined : source;
  const { instruction = '', passages = [], rubric } = question?.content ?? {};
  const kind = question?.kind ?? 'essay';
  const rubricValues = rubricValuesOf(kind === 'short' ? { ...rubric, keyPoints: [] } : rubric);
  const rows: PassageRow[] = passages.length ? passages.map(rowOf) : [{ key: nextPassageKey([]), content: '' }];
  const blanks =
    question?.answer_key.map((forms, at) => blankRow(forms, kind === 'short' ? rubric?.keyPoints[at] : null)) ?? [];
  return {
    /** Kept with the values, since they may outlast a reload and a colleague's save. */
    version: question?.version,
    number: numberText(typeof source === 'number' ? source : source.question_number),
    title: question?.title ?? '',
    kind,
    teacherOnly: question?.teacher_only ?? false,
    instruction,
    passages: rows,
    ...rubricValues,
    criteria: rubricValues.criteria.length === 0 && kind === 'essay' ? [newCriterion()] : rubricValues.criteria,
    blanks: blanks.length ? blanks : [blankRow()],
    points: numberText(question?.points),
    baseScore: numberText(question?.base_score ?? essayBase),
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

export const withoutProposal = (values: QuestionValues) =>
  values.pointsProposed ? { ...values, keyPoints: [] } : values;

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

type InstructionFigures = ReturnType<typeof readInstruction>;

/** A range is corrected as a whole, so its two ends follow the 논제 together or not at all. */
const READ_TOGETHER = [['min', 'max'], ['spaces'], ['points']] as const;

/** The boxes to fill anew when the 논제 changes, leaving alone whatever the teacher has corrected. */
export const boxesToRefill = (
  boxes: Record<keyof InstructionFigures, string>,
  before: InstructionFigures,
  now: InstructionFigures,
) =>
  READ_TOGETHER.filter((names) => names.every((name) => boxes[name] === before[name]))
    .flat()
    .filter((name) => now[name] !== before[name]);

export function lengthOf({ min, max, spaces }: Pick<QuestionValues, 'min' | 'max' | 'spaces'>) {
  const range = { min: typedNumber(min), max: typedNumber(max) };
  return range.min === null && range.max === null ? null : { ...range, count_spaces: spaces === '포함' };
}

type Problem = FormProblem<QuestionValues> | undefined;

function checkNumbers({ number, points, baseScore, min, max }: QuestionValues): Problem {
  if (!isFilled(number) || !isWholeWithin(number, 1, 9999))
    return { field: 'number', message: '문제 번호는 1에서 9,999 사이의 정수로 입력해주세요.' };
  if (!isWeight(points)) return { field: 'points', message: `배점은 ${WEIGHT_RULE}` };
  if (!isWholeWithin(baseScore, 0, HIGHEST_BASE_SCORE))
    return { field: 'baseScore', message: `기본 점수는 0에서 ${HIGHEST_BASE_SCORE} 사이의 정수로 입력해주세요.` };
  const lengthMessage = `분량은 1에서 ${LIMITS.answerCharacters.toLocaleString('ko-KR')} 사이의 정수로 입력해주세요.`;
  if (!isWholeWithin(min, 1, LIMITS.answerCharacters)) return { field: 'min', message: lengthMessage };
  if (!isWholeWithin(max, 1, LIMITS.answerCharacters)) return { field: 'max', message: lengthMessage };
  if ((typedNumber(min) ?? 0) > (typedNumber(max) ?? Number.POSITIVE_INFINITY))
    return { field: 'min', message: '최소 분량이 최대 분량보다 클 수 없습니다.' };
}

function checkBands({ ownBands, bands }: QuestionValues): Problem {
  if (!ownBands) return;
  for (const [index, band] of bands.entries()) {
    const part = (['percent', 'penalty'] as const).find(
      (name) => !isFilled(band[name]) || !isWithin(band[name], 0, 100),
    );
    if (part)
      return { field: `bands.${index}.${part}`, message: '감점 구간의 비율과 감점은 0에서 100 사이로 입력해주세요.' };
  }
}

/** What stops the question from being marked by. Trying an answer needs no more than this. */
export function checkMarking(values: QuestionValues): Problem {
  if (!isFilled(values.instruction)) return { field: 'instruction', message: '논제를 입력해주세요.' };
  const keyless = values.passages.findIndex((row) => isFilled(row.content) && !isWholePassage(row));
  if (keyless >= 0)
    return { field: `passages.${keyless}.key`, message: `제시문 ${keyless + 1}의 기호를 입력해주세요.` };
  const isShort = values.kind === 'short';
  return (
    checkNumbers(values) ??
    (isShort ? checkBlanks(values.blanks, !values.teacherOnly) : undefined) ??
    checkRubric(isShort ? { ...values, keyPoints: [] } : values) ??
    checkBands(values)
  );
}

/** An essay needs a criterion and a passage, unless it was saved without, as an imported one may be. */
export function checkQuestion(values: QuestionValues, shared: PaperPassage[], saved?: SavedQuestion): Problem {
  const blank = (['title', 'instruction'] as const).find((field) => !isFilled(values[field]));
  if (blank) return { field: blank, message: MESSAGES.questionFieldsRequired };
  const needsCriterion = values.kind === 'essay' && !values.teacherOnly && saved?.content.rubric.criteria.length !== 0;
  const needsPassage = values.kind === 'essay' && saved?.content.passages.length !== 0;
  if (needsCriterion && !values.criteria.some(({ description }) => isFilled(description)))
    return { field: 'criteria.0.description', message: '최소 하나의 채점 기준을 입력해주세요.' };
  if (needsPassage && !values.passages.some(isWholePassage))
    return { field: 'passages.0.content', message: '최소 하나의 제시문을 입력해주세요.' };
  const unsettled = values.passages.findIndex((row) => needsScope(row, shared) && !row.scope);
  if (unsettled >= 0)
    return { field: `passages.${unsettled}.scope`, message: '고친 제시문을 어디에 반영할지 골라주세요.' };
  return checkMarking(values);
}

/** Blank rows are dropped, and so is what belongs to another kind of question. */
export function bodyOf(values: QuestionValues) {
  const rows = values.passages.filter(isWholePassage);
  const rubric = rubricBodyOf(values);
  const blanks = values.kind === 'short' ? blanksBodyOf(values.blanks) : undefined;
  // A key point follows its passage to a new key, and lets go of one that was removed.
  const presentKey = (key: string) =>
    (rows.find((row) => row.key.trim() === key) ?? rows.find(({ origin }) => origin?.key === key))?.key.trim() ?? [];
  const bands = values.bands.map(({ side, percent, penalty }) => ({
    side,
    over_percent: typedNumber(percent) ?? 0,
    penalty: typedNumber(penalty) ?? 0,
  }));
  return {
    questionNumber: typedNumber(values.number) ?? undefined,
    title: values.title.trim(),
    instruction: values.instruction.trim(),
    kind: values.kind,
    teacherOnly: values.teacherOnly,
    passages: rows.map(typedPassage),
    rubric: {
      ...rubric,
      keyPoints: (blanks ?? rubric).keyPoints.map((point) => ({
        ...point,
        passages: point.passages.flatMap(presentKey),
      })),
    },
    answerKey: blanks?.answerKey ?? [],
    points: typedNumber(values.points),
    length: lengthOf(values),
    baseScore: typedNumber(values.baseScore),
    lengthBands: values.ownBands ? bands : null,
  };
}
