import { integer, jsonb, pgTable, primaryKey, text } from 'drizzle-orm/pg-core';
import type { Highlight } from '../../../../contract/highlights.ts';
import { attempts } from './assessments.ts';
import { questions } from './papers.ts';

/** A student's outline and highlights. Nothing here is submitted, marked or shown to staff. */
export const notes = pgTable(
  'notes',
  {
    attemptId: integer()
      .notNull()
      .references(() => attempts.id, { onDelete: 'cascade' }),
    questionId: integer()
      .notNull()
      .references(() => questions.id),
    outline: text().notNull(),
    highlights: jsonb().$type<Highlight[]>().notNull(),
    version: integer().notNull(),
  },
  (table) => [primaryKey({ columns: [table.attemptId, table.questionId] })],
);
