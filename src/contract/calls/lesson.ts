import * as z from 'zod';
import { defineCalls } from '../call.ts';
import { idParams } from '../common.ts';
import { span } from '../evaluation.ts';
import { skill } from '../rubric.ts';

const questionHeading = z.object({ question_id: z.number(), number: z.number(), title: z.string() });

const missedPoint = z.object({
  text: z.string(),
  skill,
  /** The answers with a verdict on it. A doubt is no verdict. */
  judged: z.number(),
  missed: z.number(),
  partial: z.number(),
  /** Sentences of answers that made it, with no names. */
  examples: z.array(z.object({ text: z.string(), approved: z.boolean() })),
});

const lesson = z.object({
  title: z.string(),
  answer_count: z.number(),
  unapproved_count: z.number(),
  /** Only the newest `answer_count` answers were read. */
  capped: z.boolean(),
  /** Those with a point that was missed. The points are in order of the credit lost. */
  questions: z.array(questionHeading.extend({ points: z.array(missedPoint) })),
});
export type Lesson = z.output<typeof lesson>;

const sharedText = z.object({ text: z.string(), spans: z.array(span), percent: z.number() });
const sharedAnswer = sharedText.extend({ review_id: z.number(), student_name: z.string() });

const overlap = questionHeading.extend({
  /** Letters and digits in common, less those that the passages or the 논제 supply. */
  characters: z.number(),
  answer: sharedAnswer,
  /** With no student, the sample answer. */
  other: sharedAnswer.partial({ review_id: true, student_name: true }),
});
export type Overlap = z.output<typeof overlap>;

export const lessonCalls = defineCalls({
  'GET /assessments/:id/lesson': {
    summary: 'The key points that the class missed most, each with sentences that made it. It names nobody',
    access: 'staff',
    params: idParams,
    reply: lesson,
  },
  'GET /assessments/:id/overlaps': {
    summary: "Essays that share long stretches with a classmate's or with the sample answer, the longest first",
    access: 'staff',
    params: idParams,
    reply: z.object({ answer_count: z.number(), capped: z.boolean(), total: z.number(), items: z.array(overlap) }),
  },
});
