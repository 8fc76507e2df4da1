import { sql } from 'drizzle-orm';
import {
  bigint,
  boolean,
  date,
  doublePrecision,
  index,
  integer,
  jsonb,
  pgTable,
  text,
  uniqueIndex,
} from 'drizzle-orm/pg-core';
import type { ReviewStatus, RunState } from '../../../../contract/calls/reviews.ts';
import type { Evaluation, JudgeKind, Tick } from '../../../../contract/evaluation.ts';
import type { Pin, Stroke } from '../../../../contract/page-marks.ts';
import type { Edit } from '../../../../contract/teacher-decisions.ts';
import type { Annotation, ItemScore, SettledFinding } from '../../../../contract/teacher-marks.ts';
import { users } from './accounts.ts';
import { assessments, attempts } from './assessments.ts';
import { identity, instant } from './columns.ts';
import { papers, questionSnapshots, questions } from './papers.ts';

export const submissions = pgTable(
  'submissions',
  {
    id: identity(),
    attemptId: integer()
      .notNull()
      .unique('submissions_attempt')
      .references(() => attempts.id, { onDelete: 'cascade' }),
    // The next three repeat what the attempt says, so that lists filter on one table.
    studentId: integer()
      .notNull()
      .references(() => users.id, { onDelete: 'cascade' }),
    assessmentId: integer()
      .notNull()
      .references(() => assessments.id, { onDelete: 'cascade' }),
    paperId: integer()
      .notNull()
      .references(() => papers.id),
    /** Every question that was asked, in order, answered or not: a blank one counts 0 in the total. */
    snapshotIds: integer().array().notNull(),
    /** A name rather than an id, so that the record outlives the teacher's account. */
    enteredByName: text(),
    submittedAt: instant().notNull(),
  },
  (table) => [
    index('submissions_student').on(table.studentId, table.id, table.paperId, table.assessmentId),
    index('submissions_assessment').on(table.assessmentId),
    index('submissions_paper').on(table.paperId, table.id),
  ],
);

export const answers = pgTable(
  'answers',
  {
    id: identity(),
    submissionId: integer()
      .notNull()
      .references(() => submissions.id, { onDelete: 'cascade' }),
    questionId: integer()
      .notNull()
      .references(() => questions.id),
    snapshotId: integer()
      .notNull()
      .references(() => questionSnapshots.id),
    /** Empty for an answer that is photos alone, until a teacher confirms a transcript. */
    content: text().notNull(),
    wordCount: integer().notNull(),
    transcribedByName: text(),
    transcribedAt: instant(),
  },
  (table) => [
    uniqueIndex('answers_submission').on(table.submissionId, table.questionId),
    index('answers_question').on(table.questionId),
  ],
);

/** One judge's marking of one answer. A finished run is never changed; marking again adds a run. */
export const runs = pgTable(
  'runs',
  {
    id: identity(),
    answerId: integer()
      .notNull()
      .references(() => answers.id, { onDelete: 'cascade' }),
    judge: text().$type<JudgeKind>().notNull(),
    state: text().$type<RunState>().notNull(),
    evaluation: jsonb().$type<Evaluation>(),
    totalScore: doublePrecision(),
    error: text(),
    /** Asked for by a teacher, so it is not counted against the student's daily limit. */
    byStaff: boolean().notNull().default(false),
    /** Rises whenever the run is given a new job. A job of an earlier turn does nothing. */
    turn: integer().notNull().default(0),
    attempts: integer().notNull().default(0),
    /** Over all attempts. */
    inputTokens: integer().notNull().default(0),
    outputTokens: integer().notNull().default(0),
    createdAt: instant().notNull(),
    finishedAt: instant(),
  },
  (table) => [
    index('runs_answer').on(table.answerId, table.id),
    uniqueIndex('runs_one_live').on(table.answerId).where(sql`${table.state} in ('queued', 'running')`),
    index('runs_queue').on(table.judge, table.id).where(sql`${table.state} in ('queued', 'running')`),
  ],
);

/** The academy's use of the language model on one day in Seoul. */
export const modelUse = pgTable('model_use', {
  day: date().primaryKey(),
  answers: integer().notNull().default(0),
  inputTokens: bigint({ mode: 'number' }).notNull().default(0),
  outputTokens: bigint({ mode: 'number' }).notNull().default(0),
});

const leftToTrigger = () => sql`default`;

/** Made with its answer. The marker writes only the `latest` columns, and a teacher only the others. */
export const reviews = pgTable(
  'reviews',
  {
    id: identity(),
    answerId: integer()
      .notNull()
      .unique('reviews_answer')
      .references(() => answers.id, { onDelete: 'cascade' }),
    // The trigger `place_review` copies the next four, so that lists filter on one table.
    studentId: integer().notNull().$default(leftToTrigger),
    assessmentId: integer().notNull().$default(leftToTrigger),
    snapshotId: integer().notNull().$default(leftToTrigger),
    isPractice: boolean().notNull().$default(leftToTrigger),
    /** Whom the answer is allotted to. */
    markerId: integer().references(() => users.id, { onDelete: 'set null' }),
    /** The newest run, in whatever state. */
    latestRunId: integer(),
    /** The newest run that gave an evaluation. */
    latestDoneRunId: integer(),
    /** Whether that evaluation has doubts or alerts. */
    latestIsFlagged: boolean().notNull().default(false),
    status: text().$type<ReviewStatus>().notNull().default('pending_review'),
    /** The run that the teacher had before them, which is the one an approved result shows. */
    reviewedRunId: integer(),
    /** Null until a teacher saves the review. Until then any ticks apply to whichever run is the latest. */
    revisedScore: doublePrecision(),
    revisedFeedback: text(),
    teacherComments: text(),
    ticks: jsonb().$type<Tick[]>().notNull().default([]),
    edits: jsonb().$type<Edit[]>().notNull().default([]),
    /** As ticks and typed scores leave them, so that reports need not work them out. */
    itemScores: jsonb().$type<ItemScore[]>(),
    annotations: jsonb().$type<Annotation[]>().notNull().default([]),
    /** Indexes into the findings of the reviewed run. */
    settledFindings: jsonb().$type<SettledFinding[]>().notNull().default([]),
    strokes: jsonb().$type<Stroke[]>().notNull().default([]),
    pins: jsonb().$type<Pin[]>().notNull().default([]),
    countedLength: integer(),
    /** What a model read in the answer's pages. It is marked, and is for staff alone until it becomes the answer's text. */
    transcript: text(),
    /** Null unless a transcript has been asked for and has not come. */
    transcribing: text().$type<'queued' | 'failed'>(),
    transcriptError: text(),
    /** When an assistant finished it, for a teacher to approve. */
    handedInAt: instant(),
    reviewerName: text(),
    reviewedAt: instant(),
    revision: integer().notNull().default(0),
    /** Rises whenever anyone's draft is written or discarded, so that a draft's version never goes back. */
    draftVersion: integer().notNull().default(0),
  },
  (table) => [
    index('reviews_status').on(table.status, table.id),
    index('reviews_attention').on(sql`(${table.latestIsFlagged} and ${table.status} = 'pending_review')`, table.id),
    index('reviews_student').on(table.studentId, table.snapshotId, table.status),
    index('reviews_assessment').on(table.assessmentId, table.snapshotId, table.status),
    index('reviews_marker')
      .on(table.markerId, table.assessmentId, table.snapshotId)
      .where(sql`${table.markerId} is not null`),
    index('reviews_snapshot').on(table.snapshotId, table.status),
    index('reviews_groups').on(table.status, table.isPractice, table.assessmentId.desc().nullsFirst()),
    index('reviews_queue')
      .on(table.latestIsFlagged.desc().nullsFirst(), table.assessmentId)
      .where(sql`${table.status} = 'pending_review'`),
  ],
);
