import * as z from 'zod';
import { defineCalls } from '../call.ts';
import { idParams, requiredText, timestamp } from '../common.ts';

export const INQUIRY_LIMITS = { characters: 1_000, replyCharacters: 2_000, perAnswer: 20, openPerStudent: 20 };

const inquiry = z.object({
  id: z.number(),
  /** The point or comment as it read when the student asked. */
  wording: z.string(),
  text: z.string(),
  asked_at: timestamp,
  score_before: z.number(),
  /** `score` is the one that the student could see at the time of the reply. */
  reply: z
    .object({ text: z.string(), teacher_name: z.string(), at: timestamp, score: z.number().nullable() })
    .nullable(),
});
export type Inquiry = z.output<typeof inquiry>;

const ofOneResult = z.object({ items: z.array(inquiry) });

const openInquiry = inquiry.pick({ id: true, text: true, asked_at: true }).extend({
  review_id: z.number(),
  student_name: z.string(),
  assessment_title: z.string(),
  question_label: z.string(),
  /** Who last saved the review. Null for a result that no teacher has seen. */
  marker_name: z.string().nullable(),
  is_mine: z.boolean(),
});

export const inquiryCalls = defineCalls({
  'GET /reviews/:id/inquiries': {
    summary: 'The questions asked about one result, oldest first. A student gets none while it is withheld',
    access: 'user',
    takesTurns: true,
    assistant: true,
    params: idParams,
    reply: ofOneResult,
    studentReply: ofOneResult,
  },
  'POST /reviews/:id/inquiries': {
    summary: 'Ask about a released result. Sent again before its reply, the same question is kept once',
    access: 'student',
    params: idParams,
    body: z.object({
      /** `result`, `point:` and a key point's id, or `annotation:` and an annotation's id. */
      topic: z.string().max(100).default('result'),
      text: requiredText(INQUIRY_LIMITS.characters, '질문을 입력해주세요.'),
    }),
    reply: inquiry,
  },
  'GET /inquiries': {
    summary: "Questions that await a reply: first those on the caller's own marking, then the oldest",
    access: 'staff',
    assistant: true,
    reply: z.object({ total: z.number(), items: z.array(openInquiry) }),
  },
  'POST /inquiries/:id/reply': {
    summary: 'Reply to a question, which records the score as it now stands. A second, different reply is a 409',
    access: 'staff',
    assistant: true,
    params: idParams,
    body: z.object({ text: requiredText(INQUIRY_LIMITS.replyCharacters, '답변을 입력해주세요.') }),
    reply: inquiry,
  },
});
