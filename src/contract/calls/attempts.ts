import * as z from 'zod';
import { defineCalls } from '../call.ts';
import { id, idParams, pageOf, pageQuery, timestamp } from '../common.ts';
import { passage } from '../question.ts';
import { studentAssessment } from './assessments.ts';
import { paperInfo } from './papers.ts';
import { studentQuestion } from './questions.ts';
import { answersInput, answerText, draftVersionNumber, studentSubmission, submission } from './submissions.ts';

const draft = z.object({ question_id: z.number(), content: z.string(), version: z.number() });
export type Draft = z.output<typeof draft>;

const draftVersion = z.object({ id: z.number(), content: z.string(), saved_at: timestamp });
export type DraftVersion = z.output<typeof draftVersion>;

const attemptClock = studentAssessment
  .pick({ deadline_at: true, has_submitted: true, submission_id: true, expired: true })
  .extend({
    server_time: timestamp,
    draft_versions: z.array(draft.omit({ content: true })),
    photo_ids: z.array(z.number()),
    /** Differs from the attempt's once the paper or one of its questions has been saved again. */
    paper_stamp: z.string(),
  });
export type AttemptClock = z.output<typeof attemptClock>;

/** An assessment as one student takes it. A student has no questions before it opens, or before a timed start. */
const attempt = studentAssessment.extend({
  /** With the passages that belong to the paper rather than to one question. */
  exam_paper: paperInfo.extend({ data: paperInfo.shape.data.extend({ passages: z.array(passage) }) }),
  /** Null for staff. */
  paper_stamp: z.string().nullable(),
  questions: z.array(studentQuestion),
  submitted_answers: z.array(z.object({ question_id: z.number(), content: z.string() })),
  drafts: z.array(draft),
  server_time: timestamp,
});
export type Attempt = z.output<typeof attempt>;

/** Text that reached the server after the attempt had ended. */
const lateAnswer = z.object({
  id: z.number(),
  question_id: z.number(),
  question_number: z.number(),
  question_title: z.string(),
  content: z.string(),
  /** The question's answer as it stands. Null where there is none. */
  submitted_content: z.string().nullable(),
  received_at: timestamp,
  accepted_by_name: z.string().nullable(),
});
export type LateAnswer = z.output<typeof lateAnswer>;
const lateAnswers = z.object({ items: z.array(lateAnswer) });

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
    summary: "The server's time, the student's deadline and what has been saved, cheap enough to poll",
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
      'Save a draft. A first save sends version 0. A 409 holds the stored `draft` if the version is stale, or `expired` if time is up. Once the attempt has ended, `kept` says that the text is among its late answers',
    access: 'student',
    params: idParams.extend({ question_id: id }),
    body: z.object({
      content: answerText,
      version: draftVersionNumber,
      /** Another text to put into the history with this save: the losing side of a conflict. */
      keep: answerText.optional(),
    }),
    reply: z.object({ version: z.number() }),
  },
  'POST /assessments/:id/submit': {
    summary:
      'Submit once. Repeating the same answers returns the same submission; other answers get a 409, as does a stale `version`, with the stored `drafts`',
    access: 'user',
    params: idParams,
    body: z.object({ student_id: id.nullish(), studentId: id.nullish(), answers: answersInput }),
    reply: submission,
    studentReply: studentSubmission,
  },
  'GET /assessments/:id/late-answers': {
    summary: "One student's texts that arrived after their attempt had ended",
    access: 'user',
    takesTurns: true,
    params: idParams,
    query: z.object({ student_id: id.optional() }),
    reply: lateAnswers,
    studentReply: lateAnswers,
  },
  'POST /late-answers/:id/accept': {
    summary:
      "Make a late text the question's answer. Refused once a teacher has begun to mark the answer that it replaces",
    access: 'staff',
    params: idParams,
    reply: null,
  },
});
