import * as z from 'zod';
import { defineCalls } from '../call.ts';
import { id, idParams, pageOf, pageQuery, timestamp, wholeNumber } from '../common.ts';
import { studentAssessment } from './assessments.ts';
import { studentQuestion } from './questions.ts';
import { answersInput, answerText, studentSubmission, submission } from './submissions.ts';

const draft = z.object({ question_id: z.number(), content: z.string(), version: z.number() });
export type Draft = z.output<typeof draft>;

const draftVersion = z.object({ id: z.number(), content: z.string(), saved_at: timestamp });
export type DraftVersion = z.output<typeof draftVersion>;

const attemptClock = studentAssessment
  .pick({ deadline_at: true, has_submitted: true, submission_id: true, expired: true })
  .extend({ server_time: timestamp });
export type AttemptClock = z.output<typeof attemptClock>;

/** An assessment as one student takes it. A student has no questions before it opens, or before a timed start. */
const attempt = studentAssessment.extend({
  questions: z.array(studentQuestion),
  submitted_answers: z.array(z.object({ question_id: z.number(), content: z.string() })),
  drafts: z.array(draft),
  server_time: timestamp,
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
  'GET /assessments/:id/clock': {
    summary: "The server's time and the student's deadline, cheap enough to poll",
    access: 'student',
    params: idParams,
    reply: attemptClock,
  },
  'GET /assessments/:id/drafts/:question_id/versions': {
    summary: 'Earlier texts of a draft, newest first',
    access: 'student',
    params: idParams.extend({ question_id: id }),
    query: pageQuery,
    reply: pageOf(draftVersion),
  },
  'PUT /assessments/:id/drafts/:question_id': {
    summary:
      'Save a draft. A first save sends version 0. A 409 holds the stored `draft` if the version is stale, or `expired` if time is up',
    access: 'student',
    params: idParams.extend({ question_id: id }),
    body: z.object({
      content: answerText,
      version: wholeNumber(0, 2_000_000_000),
      /** Another text to put into the history with this save: the losing side of a conflict. */
      keep: answerText.optional(),
    }),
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
