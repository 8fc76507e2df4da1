import * as z from 'zod';
import { requiredText, wholeNumber } from './common.ts';
import { LIMITS } from './limits.ts';
import { MESSAGES } from './messages.ts';
import { rubric, rubricInput, weightInput } from './rubric.ts';

export const passage = z.object({ key: z.string(), content: z.string() });
export type Passage = z.output<typeof passage>;

/** 논술, 약술형 and 수리논술. */
export const questionKind = z.enum(['essay', 'short', 'worked']);
export type QuestionKind = z.output<typeof questionKind>;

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
  kind: questionKind,
  /** For a short question: each blank's accepted forms. */
  answer_key: z.array(z.array(z.string())),
  /** No judge marks it. */
  teacher_only: z.boolean(),
});
export type QuestionContent = z.output<typeof questionContent>;

export const passageInput = z.object({
  key: requiredText(LIMITS.passageKeyCharacters),
  content: requiredText(LIMITS.passageCharacters),
});

/** `from` is the passage as the sender last saw it. */
export const passageChange = z.object({ from: passage, to: passageInput });
export type PassageChange = z.output<typeof passageChange>;

const lengthBound = wholeNumber(1, LIMITS.answerCharacters).nullish();

const lengthInput = z
  .object({ min: lengthBound, max: lengthBound, count_spaces: z.boolean().optional() })
  .refine(({ min, max }) => min == null || max == null || min <= max, '최소 분량이 최대 분량보다 클 수 없습니다.');

const acceptedForms = z.array(requiredText(LIMITS.keyPointCharacters)).max(LIMITS.formsPerBlank);

/** The create payload, less its place in a paper. `nonsul mark` reads the same shape from a file. */
export const questionInput = z.object({
  title: requiredText(LIMITS.titleCharacters, MESSAGES.questionFieldsRequired),
  instruction: requiredText(LIMITS.longTextCharacters, MESSAGES.questionFieldsRequired),
  passages: z.array(passageInput).max(LIMITS.passagesPerQuestion).nullish(),
  rubric: rubricInput.nullish(),
  /** Left out, `points` and `length` are read from the 논제; null means that there is none. */
  points: weightInput.nullish(),
  length: lengthInput.nullish(),
  baseScore: wholeNumber(0, 99).nullish(),
  lengthBands: z.array(lengthBand).max(20).nullish(),
  kind: questionKind.nullish(),
  /** One blank's accepted forms, or a list of them for each of several blanks. */
  answerKey: z.union([acceptedForms, z.array(acceptedForms.min(1)).max(LIMITS.blanksPerQuestion)]).nullish(),
  teacherOnly: z.boolean().nullish(),
});
export type QuestionInput = z.output<typeof questionInput>;
