import * as z from 'zod';
import { verdict } from '../../contract/evaluation.ts';
import type { QuestionContent } from '../../contract/question.ts';

/** A model is given these short ids, since a rubric's own may be any text. */
export const pointId = (index: number) => `p${index + 1}`;
export const criterionId = (index: number) => `c${index + 1}`;

/** Content is judged by its key points, and so is writing that has some. Length is counted by code. */
export const criteriaToJudge = ({ rubric: { criteria, keyPoints } }: QuestionContent) =>
  criteria.filter(
    ({ id, kind, check }) =>
      kind !== 'content' && check !== 'length' && !keyPoints.some((point) => point.criterion === id),
  );

// Providers differ on bounds, so ranges are checked by code. The reason stands before the verdict, to be written first.
const whole = z.number().meta({ type: 'integer' });
const judged = z.strictObject({ id: z.string(), evidence: z.array(whole), reason: z.string(), verdict });

/** Takes any id, so that a wrong one is refused by name. */
export const replyShape = z.strictObject({
  reading: z.enum(['on_topic', 'off_topic', 'unreadable']),
  points: z.array(judged),
  criteria: z.array(judged),
  remarks: z.array(
    z.strictObject({
      sentence: whole,
      quote: z.string(),
      kind: z.enum([
        'reversal',
        'attribution',
        'ungrounded',
        'digression',
        'weak_remedy',
        'grammar',
        'style',
        'praise',
      ]),
      message: z.string(),
      replacement: z.string().nullable(),
      source: z.strictObject({ key: z.string(), quote: z.string() }).nullable(),
    }),
  ),
  paragraph_notes: z.array(z.strictObject({ paragraph: whole, message: z.string() })),
  rewrite: z.strictObject({ paragraph: whole, text: z.string(), message: z.string() }).nullable(),
  comment: z.string(),
  doubts: z.array(z.string()),
});
export type Reply = z.output<typeof replyShape>;

function verdictsOn(ids: string[], isCounted: boolean) {
  const list = z.array(ids.length > 0 ? judged.extend({ id: z.enum(ids) }) : judged);
  return isCounted ? list.length(ids.length) : list;
}

/**
 * What the model is held to. It is the same for every answer to a question, and so is cached. `isCounted` also fixes
 * the number of verdicts, which a small model needs and Anthropic's schemas cannot state.
 */
export const shapeFor = (question: QuestionContent, isCounted: boolean) =>
  replyShape.extend({
    points: verdictsOn(
      question.rubric.keyPoints.map((_, index) => pointId(index)),
      isCounted,
    ),
    criteria: verdictsOn(
      criteriaToJudge(question).map((_, index) => criterionId(index)),
      isCounted,
    ),
  });
