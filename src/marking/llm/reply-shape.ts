import * as z from 'zod';
import { type JudgeTask } from '../judge.ts';

export const criterionId = (index: number) => `c${index + 1}`;

// Providers differ on bounds and limit nullable fields, so ranges are left to verify.ts and "none" is an empty string.
const whole = z.number().meta({ type: 'integer' });
const judged = z.strictObject({
  evidence: z.array(whole),
  rationale: z.string(),
  level: z.number().meta({ type: 'integer', enum: Array.from({ length: 11 }, (_, level) => level) }),
  next_step: z.string(),
});

/** Takes any criterion and any level, so that a wrong one is refused by name. */
export const replyShape = z.strictObject({
  off_topic_reason: z.string().nullable(),
  criteria: z.record(z.string(), judged),
  remarks: z.array(
    z.strictObject({
      sentence: whole,
      quote: z.string(),
      kind: z.enum(['reversal', 'attribution', 'style', 'praise']),
      message: z.string(),
      source: z.strictObject({ key: z.string(), quote: z.string() }).nullable(),
    }),
  ),
  strengths: z.array(z.string()),
  improvements: z.array(z.string()),
  suggestions: z.array(z.string()),
  comment: z.string(),
  doubts: z.array(z.string()),
});
export type Reply = z.output<typeof replyShape>;

/** What the model is held to: one required field a criterion. It is the same for every answer, and so is cached. */
export function shapeFor({ criteria }: JudgeTask) {
  const fields = Object.fromEntries(criteria.map((_, index) => [criterionId(index), judged]));
  return replyShape.extend({ criteria: z.strictObject(fields) });
}
