// A backup is gzipped JSON lines: a header, each table's heading and rows, each sequence, and an end mark.
import { createGzip } from 'node:zlib';
import { type SQL, sql } from 'drizzle-orm';
import * as z from 'zod';
import type { Db } from '../../platform/db/database.ts';
import type { Column } from './catalogue.ts';

export const FORMAT = 'nonsul-backup';
export const FORMAT_VERSION = 1;
export const EXTENSION = '.jsonl.gz';

export const header = z.object({
  format: z.literal(FORMAT),
  version: z.literal(FORMAT_VERSION),
  release: z.string(),
  created_at: z.iso.datetime(),
  migrations: z.array(z.string()).min(1),
  /** The folder beside a daily backup that holds its images. */
  image_pool: z
    .string()
    .regex(/^daily-[\w-]+$/)
    .optional(),
});
export type Header = z.infer<typeof header>;

export const entry = z.union([
  z.array(z.string().nullable()),
  z.object({ table: z.string(), columns: z.array(z.string()) }),
  z.object({ sequence: z.string(), last_value: z.string(), is_called: z.boolean() }),
  z.object({ total_rows: z.number() }),
]);
export type Entry = z.infer<typeof entry>;

export const line = (value: Header | Entry) => `${JSON.stringify(value)}\n`;

export const compress = () => createGzip({ level: 3, chunkSize: 1 << 18 });

/** How much is fetched or inserted at a time. */
export const BATCH_BYTES = 4e6;

export type OnProgress = (share: number) => void;

/** Values travel as PostgreSQL's own text, which is exact, but bytes as base64, which compresses far better than hex. */
export const toText = ({ name, type }: Column): SQL =>
  type === 'bytea'
    ? sql`replace(encode(${sql.identifier(name)}, 'base64'), chr(10), '')`
    : sql`${sql.identifier(name)}::text`;

export const fromText = (text: SQL, { type }: Column): SQL =>
  type === 'bytea' ? sql`decode(${text}, 'base64')` : sql`(${text})::${sql.raw(type)}`;

const SETTINGS = {
  timezone: 'UTC',
  datestyle: 'ISO, YMD',
  intervalstyle: 'postgres',
  extra_float_digits: '3',
  row_security: 'off',
  statement_timeout: '0',
  idle_in_transaction_session_timeout: '0',
};

/** So that the server's own settings neither change the text of a value nor cut the transaction short. */
export async function fixSettings(tx: Db): Promise<void> {
  for (const [name, value] of Object.entries(SETTINGS))
    await tx.execute(sql`select set_config(${name}, ${value}, true)`);
}
