import { boolean, doublePrecision, index, integer, jsonb, pgTable, primaryKey, text } from 'drizzle-orm/pg-core';
import type { ReviewAction, ReviewDraftInput } from '../../../../contract/calls/reviews.ts';
import type { AnnotationKind } from '../../../../contract/teacher-marks.ts';
import { users } from './accounts.ts';
import { identity, instant } from './columns.ts';
import { reviews } from './submissions.ts';

const reviewId = () =>
  integer()
    .notNull()
    .references(() => reviews.id, { onDelete: 'cascade' });

/** A teacher's unfinished marking. */
export const reviewDrafts = pgTable(
  'review_drafts',
  {
    reviewId: reviewId(),
    teacherId: integer()
      .notNull()
      .references(() => users.id, { onDelete: 'cascade' }),
    form: jsonb().$type<ReviewDraftInput>().notNull(),
    /** The review's `draftVersion` when this was written. */
    version: integer().notNull().default(0),
    savedAt: instant().notNull(),
  },
  (table) => [primaryKey({ name: 'review_drafts_key', columns: [table.reviewId, table.teacherId] })],
);

export const reviewEvents = pgTable(
  'review_events',
  {
    id: identity(),
    reviewId: reviewId(),
    action: text().$type<ReviewAction>().notNull(),
    /** A save with which an assistant finished, for a teacher to approve. */
    handsIn: boolean().notNull().default(false),
    // No foreign key, and the name beside it, so that the record outlives the teacher's account.
    teacherId: integer().notNull(),
    teacherName: text().notNull(),
    score: doublePrecision(),
    /** The review's, after the event. */
    revision: integer().notNull(),
    at: instant().notNull(),
  },
  (table) => [index('review_events_review').on(table.reviewId, table.id), index('review_events_at').on(table.at)],
);

export const bankComments = pgTable('bank_comments', {
  id: identity(),
  text: text().notNull(),
  kind: text().$type<AnnotationKind>().notNull(),
  /** Of kind and text, which can be too long for an index. */
  hash: text().notNull().unique('bank_comments_hash'),
  useCount: integer().notNull().default(0),
});
