import { sql } from 'drizzle-orm';
import { index, integer, jsonb, pgTable, primaryKey, text } from 'drizzle-orm/pg-core';
import { users } from './accounts.ts';
import { instant } from './columns.ts';

/** What a record held at an earlier version: the base of a merge, and what 기록 restores. */
export const revisions = pgTable(
  'revisions',
  {
    kind: text().notNull(),
    recordId: text().notNull(),
    version: integer().notNull(),
    /** Wrapped, since the driver would parse a bare string such as "12" a second time. */
    content: jsonb().$type<{ value: unknown }>().notNull(),
    /** Set where the record is a student's or about one, so that it is erased with them. */
    studentId: integer().references(() => users.id, { onDelete: 'cascade' }),
    /** A hash of the write that replaced this version, by which a repeat of it is known. */
    writeHash: text(),
    replacedBy: text(),
    replacedAt: instant().notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.kind, table.recordId, table.version] }),
    index('revisions_student').on(table.studentId).where(sql`${table.studentId} is not null`),
  ],
);
