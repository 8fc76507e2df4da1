import * as z from 'zod';
import { ImportWarning, UnplacedText } from './paper-draft.ts';
import { criterionKind, gradeBand, rubric } from './rubric.ts';

/** One question's part of a rubric file, in the file's own words. What the file lacks is empty or null. */
export const RubricOutline = z.object({
  intention: z.string(),
  explanation: z.string(),
  criteria: z.array(
    z.object({
      kind: criterionKind,
      /** A heading that the file gives it. */
      title: z.string(),
      description: z.string(),
      points: z.number().nullable(),
      keyPoints: z.array(z.object({ text: z.string(), points: z.number().nullable() })),
    }),
  ),
  gradeBands: z.array(gradeBand),
  sampleAnswer: z.string(),
});
export type RubricOutline = z.infer<typeof RubricOutline>;

/** How the rules or a language model split a rubric file. `label` is 1 or 1-2, or empty where it names no question. */
export const RubricSplit = z.object({ questions: z.array(RubricOutline.extend({ label: z.string() })) });
export type RubricSplit = z.infer<typeof RubricSplit>;

/** A rubric file as read, for a teacher to check. Nothing of it is saved yet. */
export const RubricDraft = z.object({
  questions: z.array(z.object({ label: z.string(), rubric })),
  unplaced: z.array(UnplacedText),
  warnings: z.array(ImportWarning),
  source_text: z.string(),
});
export type RubricDraft = z.infer<typeof RubricDraft>;
