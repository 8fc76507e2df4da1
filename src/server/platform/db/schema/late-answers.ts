import { index, integer, pgTable, text } from 'drizzle-orm/pg-core';
import { attempts } from './assessments.ts';
import { identity, instant } from './columns.ts';
import { questions } from './papers.ts';

/** Text that reached the server after its attempt had ended. A question has at most one that is not yet accepted. */
export const lateAnswers = pgTable(
  'late_answers',
  {
    id: identity(),
    attemptId: integer()
      .notNull()
      .references(() => attempts.id, { onDelete: 'cascade' }),
    questionId: integer()
      .notNull()
      .references(() => questions.id),
    content: text().notNull(),
    /** The version of the draft that it was written on, where the sender said. */
    draftVersion: integer(),
    receivedAt: instant().notNull(),
    acceptedByName: text(),
    acceptedAt: instant(),
  },
  (table) => [index('late_answers_attempt').on(table.attemptId, table.questionId)],
);
