// What follows a result: its student reads it and asks about it, and their parents get a report.
import { sql } from 'drizzle-orm';
import { boolean, date, doublePrecision, index, integer, jsonb, pgTable, primaryKey, text } from 'drizzle-orm/pg-core';
import { users } from './accounts.ts';
import { identity, instant } from './columns.ts';
import { reviews } from './submissions.ts';

export const resultReads = pgTable('result_reads', {
  reviewId: integer()
    .primaryKey()
    .references(() => reviews.id, { onDelete: 'cascade' }),
  /** The review's when its student last opened the result. */
  revision: integer().notNull(),
});

/** A student's question about a result. In the code a "question" is always a paper's. */
export const inquiries = pgTable(
  'inquiries',
  {
    id: identity(),
    reviewId: integer()
      .notNull()
      .references(() => reviews.id, { onDelete: 'cascade' }),
    topic: text().notNull(),
    /** The point or comment as the student read it, since the teacher may then change it. */
    wording: text().notNull(),
    text: text().notNull(),
    askedAt: instant().notNull(),
    scoreBefore: doublePrecision().notNull(),
    reply: text(),
    repliedByName: text(),
    repliedAt: instant(),
    scoreAfter: doublePrecision(),
    replyRead: boolean().notNull().default(false),
  },
  (table) => [
    index('inquiries_review').on(table.reviewId),
    index('inquiries_open').on(table.id).where(sql`${table.repliedAt} is null`),
  ],
);

const studentAndPeriod = () => ({
  studentId: integer()
    .notNull()
    .references(() => users.id, { onDelete: 'cascade' }),
  firstDay: date().notNull(),
  lastDay: date().notNull(),
});

export const reportNotes = pgTable('report_notes', { ...studentAndPeriod(), note: text().notNull() }, (table) => [
  primaryKey({ name: 'report_notes_key', columns: [table.studentId, table.firstDay, table.lastDay] }),
]);

/**
 * What a link keeps from the moment it was made. An average that moved as results came out would give each of them
 * away, and a newer excerpt might hold a remark that no teacher meant for a parent.
 */
export interface Pinned {
  /** By assessment. */
  averages: Record<number, number | null>;
  excerptReviewId: number | null;
}

export const parentLinks = pgTable(
  'parent_links',
  {
    id: identity(),
    ...studentAndPeriod(),
    codeHash: text().notNull().unique('parent_links_code'),
    pinned: jsonb().$type<Pinned>().notNull(),
    createdByName: text().notNull(),
    expiresAt: instant().notNull(),
  },
  (table) => [index('parent_links_student').on(table.studentId)],
);
