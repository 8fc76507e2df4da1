import { index, integer, pgTable, text } from 'drizzle-orm/pg-core';
import type { ReviewStatus } from '../../../../contract/calls/reviews.ts';

/** Submissions, or the reviews of one status. */
export type Counted = 'submission' | ReviewStatus;

/** Submissions are counted by student, paper and assessment; reviews by student and snapshot. */
export type TallyScope = 'all' | 'student' | 'paper' | 'assessment' | 'snapshot';

/**
 * Exact counts, so that a list's total needs no pass over its history. Only the triggers of `0002_lists.sql` write here.
 * A count is the sum of its rows: a transaction that finds one locked adds another, and so never waits.
 */
export const tallies = pgTable(
  'tallies',
  {
    scope: text().$type<TallyScope>().notNull(),
    /** The id of what the scope names; 0 for `all`. */
    key: integer().notNull(),
    counted: text().$type<Counted>().notNull(),
    size: integer().notNull(),
  },
  (table) => [index('tallies_key').on(table.scope, table.key, table.counted)],
);
