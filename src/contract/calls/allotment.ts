import * as z from 'zod';
import { defineCalls } from '../call.ts';
import { id, idParams } from '../common.ts';
import { basedOnFields } from '../revisions.ts';

const MOST_SHARES = 1000;

const share = z.object({ marker_id: z.number(), question_id: z.number().nullable(), class_id: z.number().nullable() });
export type Share = z.output<typeof share>;

const allotment = z.object({
  shares: z.array(share),
  needs_approval: z.boolean(),
  version: z.number(),
  /** The participants' classes. */
  classes: z.array(z.object({ id: z.number(), name: z.string() })),
  /** Who holds how many answers. Those that nobody holds come last, with no marker. */
  holders: z.array(
    z.object({
      marker_id: z.number().nullable(),
      name: z.string().nullable(),
      waiting: z.number(),
      handed_in: z.number(),
      approved: z.number(),
    }),
  ),
});
export type Allotment = z.output<typeof allotment>;

export const allotmentCalls = defineCalls({
  'GET /assessments/:id/allotment': {
    summary: "How an assessment's marking is divided, and how far each marker has got",
    access: 'staff',
    params: idParams,
    reply: allotment,
  },
  'PUT /assessments/:id/allotment': {
    summary: 'Divide the marking, of later answers too. Markers whose shares cover an answer take even parts',
    access: 'staff',
    params: idParams,
    body: z.object({
      shares: z
        .array(
          z.object({ marker_id: id, question_id: id.nullable().default(null), class_id: id.nullable().default(null) }),
        )
        .max(MOST_SHARES),
      /** Whether an assistant's work waits for a teacher. */
      needs_approval: z.boolean().default(true),
      ...basedOnFields,
    }),
    reply: allotment,
  },
  'GET /reports/marked': {
    summary: 'Answers that each person finished in a month, Seoul time. An owner gets everyone, others themselves',
    access: 'staff',
    assistant: true,
    query: z.object({
      month: z
        .string()
        .regex(/^2\d{3}-(0[1-9]|1[0-2])$/, '달을 2026-03처럼 입력해주세요.')
        .optional(),
    }),
    reply: z.object({
      month: z.string(),
      /** `marked`: they were the first to finish it. `checked`: they approved it after someone else. */
      items: z.array(z.object({ marker_id: z.number(), name: z.string(), marked: z.number(), checked: z.number() })),
    }),
  },
});
