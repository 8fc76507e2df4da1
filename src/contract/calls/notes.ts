import * as z from 'zod';
import { defineCalls } from '../call.ts';
import { id, idParams, wholeNumber } from '../common.ts';
import { fitsHighlightLimits, TOO_MANY_HIGHLIGHTS } from '../highlights.ts';
import { LIMITS } from '../limits.ts';

const highlight = z.object({ passage: z.string(), start: z.number(), end: z.number(), quote: z.string() });

const note = z.object({
  question_id: z.number(),
  outline: z.string(),
  highlights: z.array(highlight),
  version: z.number(),
});
export type Note = z.output<typeof note>;

const offset = wholeNumber(0, LIMITS.passageCharacters);
const highlightInput = z.object({ passage: z.string().max(20), start: offset, end: offset, quote: z.string() });

export const noteCalls = defineCalls({
  'GET /assessments/:id/notes': {
    summary: "The student's own outlines and highlights, which are never submitted or shown to staff",
    access: 'student',
    params: idParams,
    reply: z.object({ notes: z.array(note) }),
  },
  'PUT /assessments/:id/notes/:question_id': {
    summary: 'Save the notes on a question. A first save sends version 0; a stale one gets a 409 with the stored note',
    access: 'student',
    params: idParams.extend({ question_id: id }),
    body: z.object({
      outline: z.string().max(LIMITS.outlineCharacters),
      highlights: z.array(highlightInput).refine(fitsHighlightLimits, TOO_MANY_HIGHLIGHTS),
      version: wholeNumber(0, 2_000_000_000),
    }),
    reply: note,
  },
});
