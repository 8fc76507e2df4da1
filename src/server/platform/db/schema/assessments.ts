import { sql } from 'drizzle-orm';
import { boolean, index, integer, jsonb, pgTable, primaryKey, text, uniqueIndex } from 'drizzle-orm/pg-core';
import type { AssessmentKind, AssessmentSettings } from '../../../../contract/calls/assessments.ts';
import { users } from './accounts.ts';
import { identity, instant } from './columns.ts';
import { papers, questions } from './papers.ts';

export const assessments = pgTable(
  'assessments',
  {
    id: identity(),
    kind: text().$type<AssessmentKind>().notNull(),
    paperId: integer()
      .notNull()
      .references(() => papers.id),
    /** Null for the whole paper. */
    questionIds: integer().array(),
    /** Whether an assistant's marking waits for a teacher. */
    needsApproval: boolean().notNull().default(true),
    /** Of the shares and `needsApproval`. */
    allotmentVersion: integer().notNull().default(0),
    title: text().notNull(),
    description: text().notNull(),
    settings: jsonb().$type<AssessmentSettings>().notNull(),
    /** Set where the assessment exists for one student alone, so that it goes when they do. */
    ownerId: integer().references(() => users.id, { onDelete: 'cascade' }),
    /** Of the title, description and settings. */
    version: integer().notNull().default(0),
    /** The sender's name for the request that made it, by which a repeat is known. */
    requestKey: text(),
    createdAt: instant().notNull(),
    deletedAt: instant(),
  },
  (table) => [
    index('assessments_kind').on(table.kind, table.id),
    index('assessments_paper').on(table.paperId),
    index('assessments_owner').on(table.ownerId),
    uniqueIndex('assessments_request').on(table.requestKey),
  ],
);

/** One student's part in an assessment: what the API calls a participant. Every write to it locks this row. */
export const attempts = pgTable(
  'attempts',
  {
    id: identity(),
    assessmentId: integer()
      .notNull()
      .references(() => assessments.id, { onDelete: 'cascade' }),
    studentId: integer()
      .notNull()
      .references(() => users.id, { onDelete: 'cascade' }),
    invitedAt: instant().notNull(),
    startedAt: instant(),
    /** The paper's duration at the start, so that editing the paper moves no running clock. */
    paperMinutes: integer(),
    extraMinutes: integer().notNull().default(0),
    /** Once reopened, `reopenedUntil` takes the place of the duration and the due time. */
    reopenedAt: instant(),
    reopenedUntil: instant(),
    /** Follows from the above and the assessment's settings; stored so that an index finds what is overdue. */
    deadlineAt: instant(),
    /** Time ran out with nothing to submit. */
    expiredAt: instant(),
    submittedAt: instant(),
    autoSubmitted: boolean().notNull().default(false),
    /** What progress shows once there is a submission, which may hold more than the drafts. */
    submittedCharacters: integer(),
    submittedAnswers: integer(),
  },
  (table) => [
    uniqueIndex('attempts_participant').on(table.assessmentId, table.studentId),
    index('attempts_student').on(table.studentId),
    index('attempts_deadline')
      .on(table.deadlineAt)
      .where(sql`${table.submittedAt} is null and ${table.expiredAt} is null`),
  ],
);

export const drafts = pgTable(
  'drafts',
  {
    attemptId: integer()
      .notNull()
      .references(() => attempts.id, { onDelete: 'cascade' }),
    questionId: integer()
      .notNull()
      .references(() => questions.id),
    content: text().notNull(),
    version: integer().notNull(),
    /** With spaces; 0 for a blank draft. */
    characters: integer().notNull(),
    savedAt: instant().notNull(),
    /** From when the wait for the next checkpoint is counted. */
    checkpointAt: instant().notNull(),
  },
  (table) => [primaryKey({ columns: [table.attemptId, table.questionId] })],
);

/** Earlier texts of a draft. */
export const draftVersions = pgTable(
  'draft_versions',
  {
    id: identity(),
    attemptId: integer()
      .notNull()
      .references(() => attempts.id, { onDelete: 'cascade' }),
    questionId: integer()
      .notNull()
      .references(() => questions.id),
    content: text().notNull(),
    /** Kept because it was about to be lost, rather than as a checkpoint. */
    rescued: boolean().notNull(),
    savedAt: instant().notNull(),
  },
  (table) => [index('draft_versions_draft').on(table.attemptId, table.questionId)],
);
