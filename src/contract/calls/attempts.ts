import * as z from 'zod';
import { defineCalls } from '../call.ts';
import { id, idParams, wholeNumber } from '../common.ts';
import { studentAssessment } from './assessments.ts';
import { studentQuestion } from './questions.ts';
import { answersInput, answerText, studentSubmission, submission } from './submissions.ts';

export const draft = z.object({ question_id: z.number(), content: z.string(), version: z.number() });
export type Draft = z.output<typeof draft>;

/** An assessment as one student takes it. */
export const attempt = studentAssessment.extend({
  questions: z.array(studentQuestion),
  submitted_answers: z.array(z.object({ question_id: z.number(), content: z.string() })),
  drafts: z.array(draft),
});
export type Attempt = z.output<typeof attempt>;

export const attemptCalls = defineCalls({
  'GET /assessments/:id/take': {
    summary: "The questions, with one student's drafts or submitted answers",
    access: 'user',
    params: idParams,
    query: z.object({ student_id: id.optional() }),
    reply: attempt,
    studentReply: attempt,
  },
  'POST /assessments/:id/start': {
    summary: 'Start the attempt; starting again changes nothing',
    access: 'student',
    params: idParams,
    reply: attempt,
  },
  'PUT /assessments/:id/drafts/:question_id': {
    summary: 'Save a draft. A first save sends version 0; a stale version gets a 409 that holds the stored draft',
    access: 'student',
    params: idParams.extend({ question_id: id }),
    body: z.object({ content: answerText, version: wholeNumber(0, 2_000_000_000) }),
    reply: z.object({ version: z.number() }),
  },
  'POST /assessments/:id/submit': {
    summary: 'Submit once. Repeating the same answers returns the same submission; other answers get a 409',
    access: 'user',
    params: idParams,
    body: z.object({ student_id: id.nullish(), studentId: id.nullish(), answers: answersInput }),
    reply: submission,
    studentReply: studentSubmission,
  },
});
