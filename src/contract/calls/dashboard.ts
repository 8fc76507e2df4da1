import * as z from 'zod';
import { defineCalls } from '../call.ts';
import { timestamp } from '../common.ts';

const answerLine = z.object({
  review_id: z.number(),
  answer_id: z.number(),
  student_name: z.string(),
  assessment_title: z.string(),
  question_number: z.number(),
  question_title: z.string(),
  is_practice: z.boolean(),
  submitted_at: timestamp,
});
export type AnswerLine = z.output<typeof answerLine>;

const dashboard = z.object({
  /** Which of the steps that lead to a first submission the academy has taken. Sample papers count for none. */
  setup: z.object({ academy: z.boolean(), paper: z.boolean(), student: z.boolean(), assessment: z.boolean() }),
  /**
   * Those that need attention first, then assigned work before practice, then the oldest.
   * With `capped`, only the newest `total` were looked at.
   */
  waiting: z.object({
    total: z.number(),
    capped: z.boolean(),
    items: z.array(answerLine.extend({ score: z.number().nullable(), needs_attention: z.boolean() })),
  }),
  /** Those of the waiting answers whose latest marking failed. */
  failed: z.object({ total: z.number(), items: z.array(answerLine.extend({ error: z.string().nullable() })) }),
  /** Among the newest assessments. `total` counts a student once for each assessment that they owe. */
  unsubmitted: z.object({
    total: z.number(),
    items: z.array(
      z.object({
        assessment_id: z.number(),
        title: z.string(),
        participant_count: z.number(),
        missing_count: z.number(),
        /** The first few of those missing. */
        names: z.array(z.string()),
      }),
    ),
  }),
  recent: z.array(
    z.object({
      submission_id: z.number(),
      student_name: z.string(),
      assessment_title: z.string(),
      is_practice: z.boolean(),
      submitted_at: timestamp,
      /** Whether every answer's review is approved. */
      approved: z.boolean(),
    }),
  ),
});
export type Dashboard = z.output<typeof dashboard>;

export const dashboardCalls = defineCalls({
  'GET /dashboard': {
    summary: 'What waits for review, failed marking, who has not submitted, and the latest submissions',
    access: 'staff',
    reply: dashboard,
  },
});
