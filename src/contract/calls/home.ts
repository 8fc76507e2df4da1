import * as z from 'zod';
import { defineCalls } from '../call.ts';
import { idParams, timestamp } from '../common.ts';

const unreadResult = z.object({
  submission_id: z.number(),
  title: z.string(),
  submitted_at: timestamp,
  /** In question order. `changed` is a result that a teacher has saved since it was read. */
  answers: z.array(
    z.object({ answer_id: z.number(), label: z.string(), news: z.enum(['result', 'changed', 'reply']) }),
  ),
});
export type UnreadResult = z.output<typeof unreadResult>;

const lastTry = z.object({
  exam_paper_id: z.number(),
  submission_id: z.number(),
  submitted_at: timestamp,
  score: z.number(),
  approved: z.boolean(),
  /** On the question with the lowest score; with no answer, it was left blank. Null after full marks. */
  next: z.object({ label: z.string(), answer_id: z.number().nullable(), step: z.string() }).nullable(),
});
export type LastTry = z.output<typeof lastTry>;

export const homeCalls = defineCalls({
  'GET /results/unread': {
    summary: "The student's released results that they have not opened, or that have changed or had a reply since",
    access: 'student',
    reply: z.object({ items: z.array(unreadResult) }),
  },
  'POST /reviews/:id/read': {
    summary: 'Note that the student has seen a result as it now stands. One that is not released stays unread',
    access: 'student',
    params: idParams,
    reply: null,
  },
  'GET /results/by-paper': {
    summary: "The student's last released total on each paper, and what to try next",
    access: 'student',
    reply: z.object({ items: z.array(lastTry) }),
  },
  // Not a GET, which does not tell the address that the browser has open.
  'POST /assessments/:id/notice': {
    summary: 'Compose messages with a link, to paste into a messenger. Nothing is sent or stored',
    access: 'staff',
    params: idParams,
    reply: z.object({
      url: z.string(),
      announcement: z.string(),
      reminder: z.string(),
      /** Those who have not submitted and still can. Neither message names them. */
      missing: z.array(z.string()),
      expired_count: z.number(),
    }),
  },
});
