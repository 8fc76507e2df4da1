import { boolean, index, integer, jsonb, pgTable, text, uniqueIndex } from 'drizzle-orm/pg-core';
import type { PaperData } from '../../../../contract/calls/papers.ts';
import type { QuestionContent } from '../../../../contract/question.ts';
import { fieldOf, identity, instant } from './columns.ts';
import { imageColumn } from './images.ts';

export const universities = pgTable('universities', {
  id: identity(),
  name: text().notNull().unique('universities_name'),
  description: text().notNull(),
  type: text().notNull(),
  version: integer().notNull().default(0),
});

/** Papers and questions are hidden rather than erased, since submissions point at them. */
export const papers = pgTable('papers', {
  id: identity(),
  universityId: integer()
    .notNull()
    .references(() => universities.id),
  title: text().notNull(),
  year: integer().notNull(),
  data: jsonb().$type<PaperData>().notNull(),
  description: fieldOf('data', 'description'),
  durationMinutes: integer(),
  practiceOpen: boolean().notNull().default(true),
  isSample: boolean().notNull().default(false),
  version: integer().notNull().default(0),
  createdAt: instant().notNull(),
  updatedAt: instant().notNull(),
  deletedAt: instant(),
});

export const questions = pgTable(
  'questions',
  {
    id: identity(),
    paperId: integer()
      .notNull()
      .references(() => papers.id),
    number: integer().notNull(),
    content: jsonb().$type<QuestionContent>().notNull(),
    title: fieldOf('content', 'title'),
    instruction: fieldOf('content', 'instruction'),
    version: integer().notNull().default(0),
    createdAt: instant().notNull(),
    updatedAt: instant().notNull(),
    deletedAt: instant(),
  },
  (table) => [index('questions_paper').on(table.paperId, table.number)],
);

/** A question as it was when answers were submitted to it. Never changed, and shared by all those answers. */
export const questionSnapshots = pgTable(
  'question_snapshots',
  {
    id: identity(),
    questionId: integer()
      .notNull()
      .references(() => questions.id),
    /** Of number and content. */
    hash: text().notNull(),
    number: integer().notNull(),
    content: jsonb().$type<QuestionContent>().notNull(),
    title: fieldOf('content', 'title'),
    createdAt: instant().notNull(),
  },
  (table) => [uniqueIndex('question_snapshots_hash').on(table.questionId, table.hash)],
);

/** A graph or picture in a passage or 논제. Never changed, since copies and snapshots name it in their text. */
export const paperImages = pgTable('paper_images', {
  id: text().primaryKey(),
  sha256: imageColumn().notNull().unique('paper_images_sha256'),
  contentType: text().$type<'image/png' | 'image/jpeg'>().notNull(),
  /** When it was last uploaded, or found in a text. */
  usedAt: instant().notNull(),
  createdAt: instant().notNull(),
});
