import * as z from 'zod';
import { optionalText, requiredText } from './common.ts';
import { LIMITS } from './limits.ts';

export const criterionKind = z.enum(['content', 'writing', 'deduction']);
export type CriterionKind = z.output<typeof criterionKind>;

/** What code can check for a writing or deduction criterion. Anything else needs a language model or a teacher. */
export const criterionCheck = z.enum(['copying', 'length', 'language', 'identity']);
export type CriterionCheck = z.output<typeof criterionCheck>;

export const criterion = z.object({
  id: z.string(),
  kind: criterionKind,
  title: z.string(),
  description: z.string(),
  /** Its weight among its siblings (null: an equal share), or for a deduction the most that it takes away. */
  points: z.number().nullable(),
  check: criterionCheck.nullable(),
  /** 0점 처리: breaking this deduction makes the whole answer 0. */
  zeroes: z.boolean(),
});
export type Criterion = z.output<typeof criterion>;

export const skill = z.enum(['독해', '논증', '구성', '표현']);
export type Skill = z.output<typeof skill>;

/** 채점 포인트: one claim that an answer must make. */
export const keyPoint = z.object({
  id: z.string(),
  text: z.string(),
  /** Other claims that earn the same credit. */
  alternatives: z.array(z.string()),
  /** The keys of the passages that it rests on. */
  passages: z.array(z.string()),
  weight: z.number(),
  /** A criterion's id. Null: it counts towards every content criterion. */
  criterion: z.string().nullable(),
  skill,
  /** For a student who misses it. */
  hint: z.string(),
  /** Drawn from the rubric by code, and not yet edited by a teacher. */
  proposed: z.boolean(),
});
export type KeyPoint = z.output<typeof keyPoint>;

/** A university's description of a level of answer, such as 상 or 2등급. For people and language models to read. */
export const gradeBand = z.object({ label: z.string(), description: z.string() });

export const rubric = z.object({
  intention: z.string(),
  explanation: z.string(),
  criteria: z.array(criterion),
  keyPoints: z.array(keyPoint),
  gradeBands: z.array(gradeBand),
  sampleAnswer: z.string(),
});
export type Rubric = z.output<typeof rubric>;

export const weightInput = z.number().positive().max(1000);
const idInput = requiredText(64);

const criterionInput = z.object({
  id: idInput.nullish(),
  /** Left out, it is proposed from the criterion's wording, and so are `check` and `zeroes`. */
  kind: criterionKind.nullish(),
  title: requiredText(LIMITS.titleCharacters),
  description: requiredText(LIMITS.descriptionCharacters),
  points: weightInput.nullish(),
  check: criterionCheck.nullish(),
  zeroes: z.boolean().nullish(),
});
export type CriterionInput = z.output<typeof criterionInput>;

const keyPointInput = z.object({
  id: idInput.nullish(),
  text: requiredText(LIMITS.keyPointCharacters),
  alternatives: z.array(requiredText(LIMITS.keyPointCharacters)).max(LIMITS.alternativesPerKeyPoint).nullish(),
  passages: z.array(requiredText(20)).max(LIMITS.passagesPerQuestion).nullish(),
  weight: weightInput.nullish(),
  criterion: idInput.nullish(),
  skill: skill.nullish(),
  hint: optionalText(LIMITS.keyPointCharacters),
  proposed: z.boolean().nullish(),
});

const hasDistinctIds = (rows: readonly { id?: string | null | undefined }[]) => {
  const ids = rows.flatMap(({ id }) => id ?? []);
  return new Set(ids).size === ids.length;
};

export const rubricInput = z.object({
  intention: optionalText(LIMITS.longTextCharacters),
  explanation: optionalText(LIMITS.longTextCharacters),
  criteria: z
    .array(criterionInput)
    .max(LIMITS.criteriaPerQuestion)
    .refine(hasDistinctIds, '채점 기준의 id가 서로 겹칩니다.')
    .nullish(),
  /** Left out or empty, they are proposed. */
  keyPoints: z
    .array(keyPointInput)
    .max(LIMITS.keyPointsPerQuestion)
    .refine(hasDistinctIds, '채점 포인트의 id가 서로 겹칩니다.')
    .nullish(),
  gradeBands: z
    .array(
      z.object({
        label: requiredText(LIMITS.titleCharacters),
        description: requiredText(LIMITS.descriptionCharacters),
      }),
    )
    .max(LIMITS.criteriaPerQuestion)
    .nullish(),
  sampleAnswer: optionalText(LIMITS.longTextCharacters),
});
export type RubricInput = z.output<typeof rubricInput>;
