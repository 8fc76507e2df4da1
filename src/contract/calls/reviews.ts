import * as z from 'zod';
import { defineCalls } from '../call.ts';
import { id, idParams, optionalText, pageOf, pageQuery, searchQuery, timestamp, wholeNumber } from '../common.ts';
import { evaluation, judgeKind, studentEvaluation } from '../evaluation.ts';
import { LIMITS } from '../limits.ts';
import { rubric } from '../question.ts';
import { question } from './questions.ts';

export const reviewStatus = z.enum(['pending_review', 'approved']);
export type ReviewStatus = z.output<typeof reviewStatus>;

/** A run is `skipped` when its judge is off or at its daily limit. The result before it then stands. */
export const runState = z.enum(['queued', 'running', 'done', 'failed', 'skipped']);
export type RunState = z.output<typeof runState>;

/** The answer's latest marking run. While it is queued or running, any evaluation on show is provisional. */
const studentMarking = z.object({
  state: runState,
  judge: judgeKind,
  /** From 1, among the answers that this judge has still to finish. Null unless queued. */
  queue_position: z.number().nullable(),
});
export const marking = studentMarking.extend({ error: z.string().nullable() });
export type Marking = z.output<typeof marking>;

export const teacherReview = z.object({
  revised_score: z.number(),
  revised_feedback: z.string(),
  teacher_comments: z.string().nullable(),
  reviewed_at: timestamp,
  reviewer_name: z.string().nullable(),
});
export type TeacherReview = z.output<typeof teacherReview>;

const reviewBase = z.object({
  id: z.number(),
  review_id: z.number(),
  status: reviewStatus,
  /** Whether the student can see the result. */
  released: z.boolean(),
  created_at: timestamp,
  submission_id: z.number(),
  submission_user_name: z.string(),
  submission_exam_title: z.string(),
  student_id: z.number(),
  assessment_id: z.number(),
  answer_id: z.number(),
  answer_content: z.string(),
  question_id: z.number(),
  question_number: z.number(),
  question_title: z.string(),
  teacher_review: teacherReview.nullable(),
  final_score: z.number().nullable(),
});

/** Evaluation, teacher's review, score and rubric are all null until the result is released. */
export const studentReview = reviewBase.extend({
  ai_evaluation: studentEvaluation.nullable(),
  rubric: rubric.nullable(),
  marking: studentMarking.nullable(),
});
export type StudentReview = z.output<typeof studentReview>;

export const reviewSummary = reviewBase.extend({
  ai_evaluation: evaluation.nullable(),
  evaluation_id: z.number().nullable(),
  marking: marking.nullable(),
  assessment_title: z.string(),
  is_practice: z.boolean(),
  /** It waits for a teacher, and its evaluation has doubts or alerts. Such answers are listed first. */
  needs_attention: z.boolean(),
  /** Rises with each save by a teacher. */
  revision: z.number(),
});
export type ReviewSummary = z.output<typeof reviewSummary>;

export const review = reviewSummary.extend({
  /** As it was at submission. */
  question,
  /** Every marking run of this answer, newest first. */
  runs: z.array(
    marking.omit({ queue_position: true }).extend({
      id: z.number(),
      total_score: z.number().nullable(),
      attempts: z.number(),
      input_tokens: z.number(),
      output_tokens: z.number(),
      created_at: timestamp,
    }),
  ),
});
export type Review = z.output<typeof review>;

const reviewInput = z.object({
  teacher_review: z
    .object({
      revised_score: z.number().min(0).max(100),
      revised_feedback: optionalText(LIMITS.longTextCharacters),
      teacher_comments: optionalText(LIMITS.descriptionCharacters),
    })
    .nullish(),
  status: reviewStatus.optional(),
  /** The revision that the teacher saw. If another save came between, the reply is a 409 that holds the review. */
  revision: wholeNumber(0, 2_000_000_000).optional(),
  /** The evaluation that the teacher saw, which is the one the student gets. Defaults to the latest. */
  evaluation_id: id.nullish(),
});

export const reviewCalls = defineCalls({
  'GET /reviews': {
    summary: 'List reviews; search covers student, paper and question. Counts ignore the status filter',
    access: 'user',
    query: searchQuery.extend({
      status: reviewStatus.optional(),
      student_id: id.optional(),
      exam_paper_id: id.optional(),
      university_id: id.optional(),
      assessment_id: id.optional(),
      question_id: id.optional(),
    }),
    reply: pageOf(reviewSummary).extend({
      counts: z.object({ all: z.number(), pending_review: z.number(), approved: z.number() }),
    }),
    studentReply: pageOf(studentReview),
  },
  'GET /reviews/:id': {
    summary: 'One review',
    access: 'user',
    params: idParams,
    reply: review,
    studentReply: studentReview,
  },
  'PUT /reviews/:id': {
    summary: "Save a teacher's review; status approved releases it to the student",
    access: 'staff',
    params: idParams,
    body: reviewInput,
    reply: review,
  },
  'POST /reviews': {
    summary: "Save a teacher's review of an answer",
    access: 'staff',
    body: reviewInput.extend({ answer_id: id }),
    reply: review,
  },
  'POST /reviews/evaluate-answer': {
    summary: 'Ask for marking. A student only finds the existing run; staff start a new one unless one is under way',
    access: 'user',
    body: z.object({ answer_id: id }),
    reply: z.object({ message: z.string(), review_id: z.number() }),
    studentReply: z.object({ message: z.string(), review_id: z.number() }),
  },
  'GET /reviews/submission/:id': {
    summary: "A submission's reviews, in question order",
    access: 'user',
    params: idParams,
    query: pageQuery,
    reply: pageOf(reviewSummary),
    studentReply: pageOf(studentReview),
  },
  'GET /reviews/submission/:id/answer/:answer_id': {
    summary: "One answer's review",
    access: 'user',
    params: idParams.extend({ answer_id: id }),
    reply: review,
    studentReply: studentReview,
  },
});
