import * as z from 'zod';
import { defineCalls } from '../call.ts';
import { id } from '../common.ts';
import { evaluation } from '../evaluation.ts';
import { answerText } from './submissions.ts';

export const markingCalls = defineCalls({
  'POST /evaluation/evaluate': {
    summary: 'Mark a text by the rules and store nothing. student_id is accepted and has no effect',
    access: 'staff',
    body: z.object({ student_answer: answerText, question_id: id, student_id: id.nullish() }),
    reply: z.object({ success: z.boolean(), data: evaluation.nullable(), error: z.string().nullable() }),
  },
});
