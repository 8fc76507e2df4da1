import * as z from 'zod';
import { defineCalls } from '../call.ts';
import { id, idParams, pageOf, requiredText, searchQuery, timestamp } from '../common.ts';
import { keyedDecisions } from '../keyed-decisions.ts';
import { LIMITS } from '../limits.ts';
import { annotationKind } from '../teacher-marks.ts';
import { classMarkingCalls } from './class-marking.ts';
import { review, reviewDraftInput, revision } from './reviews.ts';

const queueItem = z.object({
  id: z.number(),
  student_name: z.string(),
  question_number: z.number(),
  question_title: z.string(),
  assessment_title: z.string(),
  needs_attention: z.boolean(),
});

const progress = z.object({ id: z.number(), title: z.string(), waiting: z.number(), approved: z.number() });

const queueGroup = progress.extend({
  is_practice: z.boolean(),
  questions: z.array(progress.extend({ number: z.number() })),
});

const skipCode = z.enum(['missing', 'approved', 'stale', 'no_evaluation', 'provisional', 'draft', 'transcript']);
export type SkipCode = z.output<typeof skipCode>;

const bankComment = z.object({
  id: z.number(),
  text: z.string(),
  kind: annotationKind,
  use_count: z.number(),
});
export type BankComment = z.output<typeof bankComment>;

export const deskCalls = defineCalls({
  ...classMarkingCalls,
  'GET /review-queue': {
    summary:
      'Reviews that wait for the caller, in marking order: unsure first, then by assessment, question and submission',
    access: 'staff',
    assistant: true,
    query: z.object({ assessment_id: id.optional(), question_id: id.optional() }),
    /** `total` counts all that wait, though `items` stops at a page's limit. */
    reply: z.object({ items: z.array(queueItem), total: z.number(), approved: z.number() }),
  },
  'GET /review-queue/groups': {
    summary: 'Assessments and their questions, with waiting and approved counts; those with work waiting come first',
    access: 'staff',
    assistant: true,
    reply: z.object({ items: z.array(queueGroup) }),
  },
  'POST /reviews/approve': {
    summary: 'Approve many reviews as they are, or with what a teacher saved; unsafe ones are skipped with a reason',
    access: 'staff',
    body: z.object({
      reviews: z
        .array(z.object({ id, revision, evaluation_id: id.nullable() }))
        .min(1)
        .max(LIMITS.pageSize),
    }),
    reply: z.object({
      approved: z.array(z.number()),
      /** `reason` is a sentence to show. */
      skipped: z.array(z.object({ id: z.number(), code: skipCode, reason: z.string() })),
    }),
  },
  'POST /reviews/:id/withdraw': {
    summary: 'Take an approval back; what the teacher wrote is kept',
    access: 'staff',
    assistant: true,
    params: idParams,
    body: z.object({ revision }),
    reply: review,
  },
  'PUT /reviews/:id/draft': {
    summary: "Keep the caller's unfinished marking. A stale one is a 409 that holds the review",
    access: 'staff',
    assistant: true,
    params: idParams,
    body: reviewDraftInput.extend({
      /** The `work.version` that this replaces. */
      version: revision.optional(),
      /** What gave way to it in a conflict between two tabs, to be kept in the history. */
      set_aside: keyedDecisions.optional(),
    }),
    reply: z.object({ saved_at: timestamp, version: z.number() }),
  },
  'DELETE /reviews/:id/draft': {
    summary: "Discard the caller's unfinished marking",
    access: 'staff',
    assistant: true,
    params: idParams,
    reply: null,
  },
  'GET /comments': {
    summary: "The academy's comment bank, most used first",
    access: 'staff',
    assistant: true,
    query: searchQuery,
    reply: pageOf(bankComment),
  },
  'POST /comments': {
    summary: 'Add a comment to the bank, or find the same one there',
    access: 'staff',
    assistant: true,
    body: z.object({
      text: requiredText(LIMITS.annotationCharacters, '코멘트 내용을 입력해주세요.'),
      kind: annotationKind.default('comment'),
      /** For putting back one that was removed. */
      use_count: revision.default(0),
    }),
    reply: bankComment,
  },
  'POST /comments/:id/use': {
    summary: 'Count one use of a comment',
    access: 'staff',
    assistant: true,
    params: idParams,
    reply: bankComment,
  },
  'DELETE /comments/:id': {
    summary: 'Remove a comment from the bank; answers keep their copies',
    access: 'staff',
    params: idParams,
    reply: null,
  },
});
