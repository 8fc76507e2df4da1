import * as z from 'zod';
import { defineCalls } from '../call.ts';
import { id, idParams, pageOf, pageQuery, searchQuery, timestamp, wholeNumber } from '../common.ts';
import { evaluation, judgeKind, studentEvaluation, tick } from '../evaluation.ts';
import { keyedDecisions } from '../keyed-decisions.ts';
import { LIMITS } from '../limits.ts';
import { basedOnFields, historyOf } from '../revisions.ts';
import { rubric } from '../rubric.ts';
import { decisions } from '../teacher-decisions.ts';
import {
  annotation,
  annotationsInput,
  itemScore,
  itemScoreInput,
  settledFinding,
  settledFindingsInput,
} from '../teacher-marks.ts';
import { question } from './questions.ts';

export type { Annotation, AnnotationKind, SettledFinding } from '../teacher-marks.ts';

export const reviewStatus = z.enum(['pending_review', 'approved']);
export type ReviewStatus = z.output<typeof reviewStatus>;

/** A run is `skipped` when its judge is off or at its daily limit. The result before it then stands. */
const runState = z.enum(['queued', 'running', 'done', 'failed', 'skipped']);
export type RunState = z.output<typeof runState>;

/** The answer's latest marking run. While it is queued or running, any evaluation on show is provisional. */
const studentMarking = z.object({
  state: runState,
  judge: judgeKind,
  /** From 1, among the answers that this judge has still to finish. Null unless queued. */
  queue_position: z.number().nullable(),
});
const marking = studentMarking.extend({ error: z.string().nullable() });
export type Marking = z.output<typeof marking>;

const teacherReview = z.object({
  revised_score: z.number(),
  revised_feedback: z.string(),
  teacher_comments: z.string().nullable(),
  /** One for each criterion, in order. Null where neither a tick nor a typed score moved the marker's. */
  item_scores: z.array(itemScore).nullable(),
  annotations: z.array(annotation),
  ticks: z.array(tick),
  /** Indexes into the `ai_evaluation` of the same reply. Empty for a student, whose evaluation has lost them. */
  settled_findings: z.array(settledFinding),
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

/**
 * Evaluation, teacher's review, score and rubric are all null until the result is released. Once it is approved,
 * `ai_evaluation` is the evaluation as the teacher left it.
 */
export const studentReview = reviewBase.extend({
  ai_evaluation: studentEvaluation.nullable(),
  rubric: rubric.nullable(),
  marking: studentMarking.nullable(),
});
export type StudentReview = z.output<typeof studentReview>;

const reviewSummary = reviewBase.extend({
  /** The latest, as its judge wrote it. */
  ai_evaluation: evaluation.nullable(),
  /** As the teacher's saved work leaves it, which is what the student gets on approval. Null before any. */
  reviewed_evaluation: studentEvaluation.nullable(),
  evaluation_id: z.number().nullable(),
  marking: marking.nullable(),
  assessment_title: z.string(),
  is_practice: z.boolean(),
  /** It waits for a teacher, and its evaluation has doubts or alerts. Such answers are listed first. */
  needs_attention: z.boolean(),
  /** Whom it is allotted to. */
  marker_name: z.string().nullable(),
  /** An assistant has finished it, and it waits for a teacher's approval. */
  handed_in: z.boolean(),
  /** False where the caller's approval only hands the work in. */
  may_release: z.boolean(),
  /** `answer_content` is what a model read in the pages. Approving confirms it, and until then the student has none. */
  text_unconfirmed: z.boolean(),
  /** Why a model could not read the pages. */
  transcript_error: z.string().nullable(),
  /** Rises with each save by a teacher. */
  revision: z.number(),
});
export type ReviewSummary = z.output<typeof reviewSummary>;

export const revision = wholeNumber(0, 2_000_000_000);

const deskWork = z.object({ decisions: keyedDecisions, revision: z.number(), evaluation_id: z.number().nullable() });
export type DeskWork = z.output<typeof deskWork>;

/** The form as typed: blank and out-of-range scores and half-written notes are all kept. */
export const reviewDraftInput = z.object({
  /** In place of the six fields below. */
  decisions: keyedDecisions.optional(),
  revised_score: z.number().nullable().default(null),
  revised_feedback: z.string().max(LIMITS.longTextCharacters).default(''),
  teacher_comments: z.string().max(LIMITS.descriptionCharacters).default(''),
  item_scores: z
    .array(itemScoreInput.extend({ score: z.number().nullable() }))
    .max(LIMITS.criteriaPerQuestion)
    .nullable()
    .default(null),
  annotations: annotationsInput.default([]),
  settled_findings: settledFindingsInput.default([]),
  /** What the form was based on. */
  revision,
  evaluation_id: id.nullable().default(null),
});
export type ReviewDraftInput = z.output<typeof reviewDraftInput>;

const reviewDraft = reviewDraftInput.extend({ saved_at: timestamp });
export type ReviewDraft = z.output<typeof reviewDraft>;

const reviewAction = z.enum(['saved', 'approved', 'withdrawn', 'rerun']);
export type ReviewAction = z.output<typeof reviewAction>;

export const review = reviewSummary.extend({
  /** As it was at submission. */
  question,
  /** The criteria that `item_scores` must name when there is no evaluation. */
  scorable_items: z.array(itemScore.omit({ score: true })),
  /** The question's rubric has been changed since, and the change has not been applied to this answer. */
  rubric_changed: z.boolean(),
  /** What the caller's desk shows: their draft with all that was saved since merged in, or else the saved review. */
  work: deskWork.extend({ version: z.number() }),
  /** The evaluation that the saved review rests on. */
  basis: z.object({ evaluation_id: z.number().nullable(), evaluation: evaluation.nullable() }),
  /** The caller's own unfinished marking. */
  draft: reviewDraft.nullable(),
  other_drafts: z.array(z.object({ teacher_name: z.string(), saved_at: timestamp })),
  /** Newest first. */
  history: z.array(
    z.object({
      action: reviewAction,
      hands_in: z.boolean(),
      teacher_name: z.string(),
      score: z.number().nullable(),
      at: timestamp,
    }),
  ),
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

const clearableText = (max: number) =>
  z
    .string()
    .trim()
    .max(max)
    .nullable()
    .transform((text) => text ?? '')
    .optional();

const reviewInput = z.object({
  /** A field left out stays as it was. */
  teacher_review: z
    .object({
      revised_score: z.number().min(0).max(100),
      revised_feedback: clearableText(LIMITS.longTextCharacters),
      teacher_comments: clearableText(LIMITS.descriptionCharacters),
      item_scores: z.array(itemScoreInput).max(LIMITS.criteriaPerQuestion).nullish(),
      annotations: annotationsInput.optional(),
      /** Indexes into the findings of `evaluation_id`. */
      settled_findings: settledFindingsInput.optional(),
    })
    .nullish(),
  /** In place of `teacher_review`: only what the teacher decided. Scores and text that are left null are worked out. */
  decisions: decisions.optional(),
  status: reviewStatus.optional(),
  /** The revision that the teacher saw. Later saves are merged in; an overlap is a 409 that holds the review. */
  revision: revision.optional(),
  resolution: basedOnFields.resolution,
  /** The evaluation that the teacher saw, which is the one the student gets. Defaults to the latest. */
  evaluation_id: id.nullish(),
});

export const reviewCalls = defineCalls({
  'GET /reviews': {
    summary:
      'List reviews; search covers student, class, assessment, paper and question. Counts ignore the status filter',
    access: 'user',
    assistant: true,
    query: searchQuery.extend({
      status: reviewStatus.optional(),
      student_id: id.optional(),
      exam_paper_id: id.optional(),
      university_id: id.optional(),
      assessment_id: id.optional(),
      question_id: id.optional(),
      marker_id: id.optional(),
      handed_in: z.enum(['true', 'false']).optional(),
      class_name: z.string().trim().max(LIMITS.nameCharacters).optional(),
    }),
    reply: pageOf(reviewSummary).extend({
      counts: z.object({ all: z.number(), pending_review: z.number(), approved: z.number() }),
    }),
    studentReply: pageOf(studentReview),
  },
  'GET /reviews/:id': {
    summary: 'One review',
    access: 'user',
    assistant: true,
    params: idParams,
    reply: review,
    studentReply: studentReview,
  },
  'PUT /reviews/:id': {
    summary: "Save a teacher's review; status approved releases it to the student",
    access: 'staff',
    assistant: true,
    params: idParams,
    body: reviewInput,
    reply: review,
  },
  'GET /reviews/:id/revisions': {
    summary: "A review's earlier decisions, and the caller's drafts that gave way to another tab's",
    access: 'staff',
    assistant: true,
    params: idParams,
    reply: historyOf(keyedDecisions).extend({ set_aside: historyOf(keyedDecisions).shape.revisions }),
  },
  'POST /reviews': {
    summary: "Save a teacher's review of an answer",
    access: 'staff',
    assistant: true,
    body: reviewInput.extend({ answer_id: id }),
    reply: review,
  },
  'POST /reviews/evaluate-answer': {
    summary: 'Ask for marking. A student only finds the existing run; staff start a new one unless one is under way',
    access: 'user',
    takesTurns: true,
    assistant: true,
    body: z.object({ answer_id: id }),
    /** `queued` is false where no judge can mark this question, and `message` says why. */
    reply: z.object({ message: z.string(), review_id: z.number(), queued: z.boolean().optional() }),
    studentReply: z.object({ message: z.string(), review_id: z.number() }),
  },
  'GET /reviews/submission/:id': {
    summary: "A submission's reviews, in question order",
    access: 'user',
    takesTurns: true,
    assistant: true,
    params: idParams,
    query: pageQuery,
    reply: pageOf(reviewSummary),
    studentReply: pageOf(studentReview),
  },
  'GET /reviews/submission/:id/answer/:answer_id': {
    summary: "One answer's review",
    access: 'user',
    assistant: true,
    params: idParams.extend({ answer_id: id }),
    reply: review,
    studentReply: studentReview,
  },
});
