import { customType, integer, timestamp } from 'drizzle-orm/pg-core';

export const identity = () => integer().primaryKey().generatedByDefaultAsIdentity();

/** No column defaults to the database's time: every time comes from the server's one clock. */
export const instant = () => timestamp({ withTimezone: true, precision: 3 });

export const bytea = customType<{ data: Uint8Array }>({ dataType: () => 'bytea' });
