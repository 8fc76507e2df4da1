import * as z from 'zod';
import { optionalText, requiredText, wholeNumber } from './common.ts';
import { LIMITS } from './limits.ts';
import { MESSAGES } from './messages.ts';

export const passage = z.object({ key: z.string(), content: z.string() });
export type Passage = z.output<typeof passage>;

/** `points` is the criterion's weight among its siblings; null means an equal share. */
const criterion = z.object({ title: z.string(), description: z.string(), points: z.number().nullable() });
export type Criterion = z.output<typeof criterion>;

export const rubric = z.object({
  intention: z.string(),
  explanation: z.string(),
  criteria: z.array(criterion),
  sampleAnswer: z.string(),
});
export type Rubric = z.output<typeof rubric>;

export const lengthRule = z.object({
  min: z.number().nullable(),
  max: z.number().nullable(),
  count_spaces: z.boolean(),
});
export type LengthRule = z.output<typeof lengthRule>;

/** A count that misses the range by more than `over_percent` loses `penalty` points; the widest band that applies wins. */
export const lengthBand = z.object({
  side: z.enum(['short', 'long']),
  over_percent: z.number().min(0).max(100),
  penalty: z.number().min(0).max(100),
});
export type LengthBand = z.output<typeof lengthBand>;

/** Everything a marker needs, and what an answer keeps from the moment it was submitted. */
const questionContent = z.object({
  title: z.string(),
  instruction: z.string(),
  passages: z.array(passage),
  rubric,
  points: z.number().nullable(),
  length: lengthRule.nullable(),
  base_score: z.number(),
  length_bands: z.array(lengthBand).nullable(),
});
export type QuestionContent = z.output<typeof questionContent>;

export const passageInput = z.object({
  key: requiredText(20),
  content: requiredText(LIMITS.passageCharacters),
});

/** `from` is the passage as the sender last saw it. */
export const passageChange = z.object({ from: passage, to: passageInput });
export type PassageChange = z.output<typeof passageChange>;

const weight = z.number().positive().max(1000);

const criterionInput = z.object({
  title: requiredText(LIMITS.titleCharacters),
  description: requiredText(LIMITS.descriptionCharacters),
  points: weight.nullish(),
});

const lengthBound = wholeNumber(1, LIMITS.answerCharacters).nullish();

const lengthInput = z
  .object({ min: lengthBound, max: lengthBound, count_spaces: z.boolean().optional() })
  .refine(({ min, max }) => min == null || max == null || min <= max, '최소 분량이 최대 분량보다 클 수 없습니다.');

/** The create payload, less its place in a paper. `nonsul mark` reads the same shape from a file. */
export const questionInput = z.object({
  title: requiredText(LIMITS.titleCharacters, MESSAGES.questionFieldsRequired),
  instruction: requiredText(LIMITS.longTextCharacters, MESSAGES.questionFieldsRequired),
  passages: z.array(passageInput).max(LIMITS.passagesPerQuestion).nullish(),
  rubric: z
    .object({
      intention: optionalText(LIMITS.longTextCharacters),
      explanation: optionalText(LIMITS.longTextCharacters),
      criteria: z.array(criterionInput).max(LIMITS.criteriaPerQuestion).nullish(),
      sampleAnswer: optionalText(LIMITS.longTextCharacters),
    })
    .nullish(),
  /** Left out, `points` and `length` are read from the 논제; null means that there is none. */
  points: weight.nullish(),
  length: lengthInput.nullish(),
  baseScore: wholeNumber(0, 99).nullish(),
  lengthBands: z.array(lengthBand).max(20).nullish(),
});
export type QuestionInput = z.output<typeof questionInput>;
