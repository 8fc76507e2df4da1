import * as z from 'zod';
import { defineCalls } from '../call.ts';
import { id, idParams, pageOf, pageQuery, searchQuery, timestamp, wholeNumber } from '../common.ts';
import { LIMITS } from '../limits.ts';
import { paperInfo } from './papers.ts';
import { question, studentQuestion } from './questions.ts';
import { reviewStatus } from './reviews.ts';

export const answerText = z
  .string()
  .refine(
    (text) => text.length <= LIMITS.answerCharacters || [...text].length <= LIMITS.answerCharacters,
    `답안은 ${LIMITS.answerCharacters.toLocaleString('ko-KR')}자를 넘을 수 없습니다.`,
  );

export const draftVersionNumber = wholeNumber(0, 2_000_000_000);

/** Takes `question_id` or `questionId`. `version` is that of the question's draft as the sender last saw it. */
const sentAnswer = z
  .object({
    question_id: id.optional(),
    questionId: id.optional(),
    content: answerText,
    version: draftVersionNumber.nullish(),
  })
  .transform(({ question_id, questionId, content, version }) => ({
    question_id: question_id ?? questionId,
    content: content.trim(),
    version: version ?? null,
  }))
  .pipe(z.object({ question_id: z.number(), content: z.string(), version: z.number().nullable() }));
export type SentAnswer = z.output<typeof sentAnswer>;

/** A blank answer is left out of the submission. With photos, none need have text. */
export const answersInput = z.array(sentAnswer).max(LIMITS.questionsPerPaper);

const submittedAnswer = z.object({
  id: z.number(),
  submission_id: z.number(),
  question_id: z.number(),
  question_number: z.number(),
  question_title: z.string(),
  /** Empty for an answer that is photos alone. */
  content: z.string(),
  /** Characters without whitespace. */
  wordCount: z.number(),
  created_at: timestamp,
  review_id: z.number(),
  review_status: reviewStatus,
  released: z.boolean(),
  /** The teacher's score where there is one, else the marker's. For a student, null until released. */
  final_score: z.number().nullable(),
});
export type SubmittedAnswer = z.output<typeof submittedAnswer>;

const studentSubmissionSummary = z.object({
  id: z.number(),
  user_id: z.number(),
  studentId: z.number(),
  user_name: z.string(),
  assessment_id: z.number(),
  assessment_title: z.string(),
  is_practice: z.boolean(),
  exam_paper_id: z.number(),
  exam_paper_title: z.string(),
  exam_paper: paperInfo,
  submitted_at: timestamp,
  answers: z.array(submittedAnswer),
  question_count: z.number(),
  /** Out of 100, a blank question counting 0. Null until every answer has a score that the caller may see. */
  total_score: z.number().nullable(),
});
export type StudentSubmissionSummary = z.output<typeof studentSubmissionSummary>;

const submissionSummary = studentSubmissionSummary.extend({
  /** The teacher who entered the answers for the student. */
  entered_by_name: z.string().nullable(),
});
export type SubmissionSummary = z.output<typeof submissionSummary>;

/** `questions` are all the paper's, answered or not, as they were at submission. */
export const studentSubmission = studentSubmissionSummary.extend({ questions: z.array(studentQuestion) });
export type StudentSubmission = z.output<typeof studentSubmission>;

export const submission = submissionSummary.extend({ questions: z.array(question) });

const listReplies = { reply: pageOf(submissionSummary), studentReply: pageOf(studentSubmissionSummary) };

export const submissionCalls = defineCalls({
  'POST /submissions': {
    summary:
      "Submit by paper: to the student's open attempt on it, or else to a new one. What staff enter may also fill the blanks of a submission",
    access: 'user',
    body: z.object({
      studentId: id.nullish(),
      student_id: id.nullish(),
      examPaperId: id.nullish(),
      exam_paper_id: id.nullish(),
      assessmentId: id.nullish(),
      assessment_id: id.nullish(),
      answers: answersInput,
      /** For staff who name no assessment: make a new one, whatever the student has been assigned. */
      separate: z.boolean().optional(),
    }),
    reply: submission,
    studentReply: studentSubmission,
  },
  'GET /submissions': {
    summary: 'List submissions, newest first; a student gets their own',
    access: 'user',
    query: searchQuery,
    ...listReplies,
  },
  'GET /submissions/:id': {
    summary: 'One submission',
    access: 'user',
    takesTurns: true,
    params: idParams,
    reply: submission,
    studentReply: studentSubmission,
  },
  'GET /submissions/user/:id': {
    summary: "One student's submissions",
    access: 'user',
    params: idParams,
    query: pageQuery,
    ...listReplies,
  },
  'GET /submissions/exam-paper/:id': {
    summary: 'Submissions on one paper; a student gets their own',
    access: 'user',
    params: idParams,
    query: pageQuery,
    ...listReplies,
  },
  'GET /submissions/:id/answer/:answer_id': {
    summary: 'One answer, with its question as it was at submission',
    access: 'user',
    params: idParams.extend({ answer_id: id }),
    reply: submittedAnswer.extend({ question }),
    studentReply: submittedAnswer.extend({ question: studentQuestion }),
  },
});
