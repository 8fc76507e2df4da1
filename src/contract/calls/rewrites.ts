import * as z from 'zod';
import { defineCalls } from '../call.ts';
import { idParams } from '../common.ts';
import { studentAssessment } from './assessments.ts';
import { studentReview } from './reviews.ts';

/** An answer's place in its chain of rewrites. */
const rewriteLinks = z.object({
  /** 0 for a first submission. */
  round: z.number(),
  /** The rewrite of this answer. It has an answer once it is submitted. */
  rewrite: z.object({ assessment_id: z.number(), answer_id: z.number().nullable() }).nullable(),
  /** Why the student cannot write it again now; null when they can. */
  blocked: z.string().nullable(),
});

const comparison = z.object({ round: z.number(), before: studentReview, after: studentReview });
export type Comparison = z.output<typeof comparison>;

export const rewriteCalls = defineCalls({
  'POST /answers/:id/rewrite': {
    summary: 'Start writing a released answer again, or find the rewrite that it already has',
    access: 'student',
    params: idParams,
    reply: studentAssessment,
  },
  'GET /answers/:id/rewrite': {
    summary: 'Whether an answer is a rewrite, has one, or can have one',
    access: 'user',
    takesTurns: true,
    params: idParams,
    reply: rewriteLinks,
    studentReply: rewriteLinks,
  },
  'GET /answers/:id/comparison': {
    summary: 'A rewritten answer beside the one before it; a student gets only the results that are released',
    access: 'user',
    params: idParams,
    reply: comparison,
    studentReply: comparison,
  },
  'GET /assessments/:id/earlier-result': {
    summary: 'The answer that a rewrite starts from, with its feedback',
    access: 'student',
    params: idParams,
    reply: studentReview,
  },
});
