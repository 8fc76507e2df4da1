import { index, integer, jsonb, pgTable, primaryKey, text, uniqueIndex } from 'drizzle-orm/pg-core';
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
    title: text().notNull(),
    description: text().notNull(),
    settings: jsonb().$type<AssessmentSettings>().notNull(),
    /** Set where the assessment exists for one student alone, so that it goes when they do. */
    ownerId: integer().references(() => users.id, { onDelete: 'cascade' }),
    createdAt: instant().notNull(),
    deletedAt: instant(),
  },
  (table) => [
    index('assessments_kind').on(table.kind, table.id),
    index('assessments_paper').on(table.paperId),
    index('assessments_owner').on(table.ownerId),
  ],
);

/** One student's part in an assessment: the specification's participant. Every write to it locks this row. */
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
    submittedAt: instant(),
  },
  (table) => [
    uniqueIndex('attempts_participant').on(table.assessmentId, table.studentId),
    index('attempts_student').on(table.studentId),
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
    savedAt: instant().notNull(),
  },
  (table) => [primaryKey({ columns: [table.attemptId, table.questionId] })],
);
