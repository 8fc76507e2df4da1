import { sql } from 'drizzle-orm';
import { customType, integer, text, timestamp } from 'drizzle-orm/pg-core';

export const identity = () => integer().primaryKey().generatedByDefaultAsIdentity();

/** No column defaults to the database's time: every time comes from the server's one clock. */
export const instant = () => timestamp({ withTimezone: true, precision: 3 });

/** A copy of one field of a JSON column, so that lists and searches need not unpack the passages beside it. */
export const fieldOf = (column: string, field: string) =>
  text()
    .generatedAlwaysAs(sql.raw(`coalesce(${column} ->> '${field}', '')`))
    .notNull();

export const bytea = customType<{ data: Uint8Array }>({ dataType: () => 'bytea' });
