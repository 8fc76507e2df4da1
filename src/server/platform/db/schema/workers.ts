import { boolean, jsonb, pgTable, text } from 'drizzle-orm/pg-core';
import type { ReaderStatus } from '../../../../contract/calls/marking.ts';
import { instant } from './columns.ts';

/** The processes that mark, each as it last reported itself, so that any server can speak for them. */
export const workers = pgTable('workers', {
  id: text().primaryKey(),
  /** Null unless the reader stands. */
  reader: jsonb().$type<ReaderStatus>(),
  /** A teacher has asked it to prepare the reader again. */
  mustRetryReader: boolean().notNull().default(false),
  seenAt: instant().notNull(),
});
