import * as z from 'zod';
import { rubric } from './rubric.ts';

/** Something that reading a file lost or had to guess. `place` says where, in Korean words. */
export const ImportWarning = z.object({
  message: z.string(),
  place: z.string(),
  /** Where else the same holds. */
  other_places: z.array(z.string()).optional(),
});
export type ImportWarning = z.infer<typeof ImportWarning>;

/** A run of lines that went into no field. `place` says where it stands, in Korean words. */
export const UnplacedText = z.object({ text: z.string(), place: z.string() });
export type UnplacedText = z.infer<typeof UnplacedText>;

export const DraftPassage = z.object({ key: z.string(), content: z.string() });
export type DraftPassage = z.infer<typeof DraftPassage>;

export const DraftQuestion = z.object({
  /** The number as printed: 1, or 1-2 for a sub-question. */
  label: z.string(),
  title: z.string(),
  instruction: z.string(),
  passages: z.array(DraftPassage),
  length: z.object({ min: z.number().nullable(), max: z.number().nullable() }).nullable(),
  points: z.number().nullable(),
  rubric: rubric.nullable(),
});
export type DraftQuestion = z.infer<typeof DraftQuestion>;

/** A paper as read from a file, for a teacher to check. Nothing of it is saved yet. */
export const PaperDraft = z.object({
  title: z.string().nullable(),
  year: z.number().nullable(),
  duration_minutes: z.number().nullable(),
  questions: z.array(DraftQuestion),
  /** Every line that is neither in a field above nor a page's header, footer or number. */
  unplaced: z.array(UnplacedText),
  warnings: z.array(ImportWarning),
  source_text: z.string(),
});
export type PaperDraft = z.infer<typeof PaperDraft>;
