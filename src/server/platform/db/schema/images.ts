import { pgTable, text } from 'drizzle-orm/pg-core';
import { bytea } from './columns.ts';

/** Every stored image, once. Only the image store reads and writes it. */
export const images = pgTable('images', {
  /** SHA-256, in hex. */
  hash: text().primaryKey(),
  /** Null on the embedded database, whose images are files. */
  bytes: bytea(),
});

/** An image is kept for as long as a column like this names it. Give the column an index. */
export const imageColumn = () => text().references(() => images.hash);
