import { index, integer, pgTable } from 'drizzle-orm/pg-core';
import { users } from './accounts.ts';
import { assessments } from './assessments.ts';
import { classes } from './classes.ts';
import { questions } from './papers.ts';

/**
 * A marker's part of an assessment: one question, one class, or with neither, all of it. The trigger `share_review`
 * allots each new answer by these.
 */
export const shares = pgTable(
  'shares',
  {
    assessmentId: integer()
      .notNull()
      .references(() => assessments.id, { onDelete: 'cascade' }),
    markerId: integer()
      .notNull()
      .references(() => users.id, { onDelete: 'cascade' }),
    questionId: integer().references(() => questions.id, { onDelete: 'cascade' }),
    classId: integer().references(() => classes.id, { onDelete: 'cascade' }),
  },
  (table) => [index('shares_assessment').on(table.assessmentId)],
);
