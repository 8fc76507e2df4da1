import { index, integer, pgTable } from 'drizzle-orm/pg-core';
import { assessments } from './assessments.ts';
import { questionSnapshots } from './papers.ts';
import { answers } from './submissions.ts';

/** Ties an assessment of the kind `rewrite` to the answer that it writes again. */
export const rewrites = pgTable(
  'rewrites',
  {
    assessmentId: integer()
      .primaryKey()
      .references(() => assessments.id, { onDelete: 'cascade' }),
    answerId: integer()
      .notNull()
      .references(() => answers.id, { onDelete: 'cascade' }),
    /** The one question, as that answer had it. */
    snapshotId: integer()
      .notNull()
      .references(() => questionSnapshots.id),
    /** 1 for the rewrite of a first submission, 2 for the rewrite of that, and so on. */
    round: integer().notNull(),
  },
  (table) => [index('rewrites_answer').on(table.answerId)],
);
