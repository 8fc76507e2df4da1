import { countsSpaces, readLength, readPoints } from '../korean/length-wording.ts';
import { blankPoints } from './blanks.ts';
import { proposeCriterionKind, proposeKeyPoints } from './propose-rubric.ts';
import type { LengthRule, QuestionContent, QuestionInput } from './question.ts';
import type { Rubric } from './rubric.ts';
import { DEFAULT_BASE_SCORE } from './scores.ts';

function lengthRuleOf({ instruction, length: given }: QuestionInput): LengthRule | null {
  const range = given === undefined ? readLength(instruction) : given;
  if (range?.min == null && range?.max == null) return null;
  return {
    min: range.min ?? null,
    max: range.max ?? null,
    count_spaces: given?.count_spaces ?? countsSpaces(instruction),
  };
}

/** Gives each row that has no id the first free one of p1, p2 and so on. */
function withIds<Row extends { id?: string | null | undefined }>(rows: readonly Row[], prefix: string) {
  const taken = new Set(rows.map(({ id }) => id));
  let last = 0;
  const nextId = (): string => (taken.has(`${prefix}${++last}`) ? nextId() : `${prefix}${last}`);
  return rows.map((row) => ({ ...row, id: row.id ?? nextId() }));
}

function toRubric({ rubric: given, instruction, passages, kind, answerKey }: QuestionInput): Rubric {
  const keys = (passages ?? []).map(({ key }) => key);
  const criteria = withIds(given?.criteria ?? [], 'c').map((row) => {
    const stated = row.kind ? { kind: row.kind, check: null, zeroes: false } : proposeCriterionKind(row, keys);
    return {
      id: row.id,
      kind: stated.kind,
      title: row.title,
      description: row.description,
      points: row.points ?? null,
      check: stated.kind === 'content' ? null : (row.check ?? stated.check),
      zeroes: stated.kind === 'deduction' && (row.zeroes ?? stated.zeroes),
    };
  });
  const texts = {
    intention: given?.intention ?? '',
    explanation: given?.explanation ?? '',
    sampleAnswer: given?.sampleAnswer ?? '',
  };
  const keyPoints = withIds(given?.keyPoints ?? [], 'p').map((row) => ({
    id: row.id,
    text: row.text,
    alternatives: row.alternatives ?? [],
    passages: row.passages ?? [],
    weight: row.weight ?? 1,
    // A point outlives its criterion, and then shares the content marks.
    criterion: criteria.find(({ id, kind }) => id === row.criterion && kind !== 'deduction')?.id ?? null,
    skill: row.skill ?? '독해',
    hint: row.hint ?? '',
    proposed: row.proposed ?? false,
  }));
  const givenOrProposed = () =>
    keyPoints.length > 0 ? keyPoints : proposeKeyPoints({ ...texts, criteria, instruction, passageKeys: keys });
  return {
    ...texts,
    criteria,
    keyPoints: kind === 'short' ? blankPoints(blanksOf(answerKey ?? []), keyPoints) : givenOrProposed(),
    gradeBands: given?.gradeBands ?? [],
  };
}

function blanksOf(key: string[] | string[][]): string[][] {
  if (key.every((entry) => typeof entry === 'string')) return key.length > 0 ? [key] : [];
  return key;
}

/** Fills in what a teacher left out, reading length and points from the 논제. */
export function toQuestionContent(input: QuestionInput): QuestionContent {
  const kind = input.kind ?? 'essay';
  return {
    title: input.title,
    instruction: input.instruction,
    passages: input.passages ?? [],
    rubric: toRubric(input),
    points: input.points === undefined ? readPoints(input.instruction) : input.points,
    length: kind === 'short' ? null : lengthRuleOf(input),
    base_score: input.baseScore ?? (kind === 'essay' ? DEFAULT_BASE_SCORE : 0),
    length_bands: input.lengthBands?.length ? input.lengthBands : null,
    kind,
    answer_key: blanksOf(input.answerKey ?? []),
    teacher_only: input.teacherOnly ?? false,
  };
}
