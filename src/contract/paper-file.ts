import * as z from 'zod';
import { paperFields, universityFields } from './calls/papers.ts';
import { editableQuestion } from './calls/questions.ts';
import { LIMITS } from './limits.ts';

export const PAPER_FILE_FORMAT = 'nonsul-paper';
/** Raised whenever an older program would lose something by reading the file. 2 added key points and kinds. */
export const PAPER_FILE_VERSION = 2;

export const paperFileHeader = z.object({ format: z.literal(PAPER_FILE_FORMAT), version: z.int().min(1) });

/** An exported paper. Its parts have the shape of the calls that create them, and so the same limits. */
export const paperFile = paperFileHeader.extend({
  university: universityFields,
  paper: paperFields,
  questions: z.array(editableQuestion).max(LIMITS.questionsPerPaper),
  images: z.array(z.object({ id: z.string(), sha256: z.string(), base64: z.string() })).max(LIMITS.imagesPerPaperFile),
});
export type PaperFile = z.output<typeof paperFile>;
