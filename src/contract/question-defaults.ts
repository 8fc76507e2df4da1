import { countsSpaces, readLength, readPoints } from '../korean/length-wording.ts';
import type { LengthRule, QuestionContent, QuestionInput } from './question.ts';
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

/** Fills in what a teacher left out, reading length and points from the 논제. */
export function toQuestionContent(input: QuestionInput): QuestionContent {
  return {
    title: input.title,
    instruction: input.instruction,
    passages: input.passages ?? [],
    rubric: {
      intention: input.rubric?.intention ?? '',
      explanation: input.rubric?.explanation ?? '',
      criteria: (input.rubric?.criteria ?? []).map((item) => ({ ...item, points: item.points ?? null })),
      sampleAnswer: input.rubric?.sampleAnswer ?? '',
    },
    points: input.points === undefined ? readPoints(input.instruction) : input.points,
    length: lengthRuleOf(input),
    base_score: input.baseScore ?? DEFAULT_BASE_SCORE,
    length_bands: input.lengthBands?.length ? input.lengthBands : null,
  };
}
