import { drizzle } from 'drizzle-orm/node-postgres';
import pg from 'pg';
import { UserError } from '../../../contract/errors.ts';
import type { Db } from './database.ts';

export const CONNECT_TIMEOUT_MS = 10_000;

/** Advisory locks: any numbers that nothing else on this database locks. */
export const MIGRATION_LOCK = 7_262_026;
/** Shared by every connection of a server or worker, so that a restore can tell that one is running. */
export const IN_USE_LOCK = 7_262_027;

/** Works on one connection of its own, without migrating. Ending the connection frees its locks. */
export async function withPostgres<Result>(connectionString: string, work: (db: Db) => Promise<Result>) {
  const client = new pg.Client({ connectionString, connectionTimeoutMillis: CONNECT_TIMEOUT_MS });
  // A connection that drops also fails its next query, which is report enough.
  client.on('error', () => {});
  await client.connect().catch((error: NodeJS.ErrnoException) => {
    throw new UserError(`DATABASE_URL의 데이터베이스에 연결할 수 없습니다(${error.message || error.code}).`);
  });
  try {
    return await work(drizzle({ client, casing: 'snake_case' }));
  } finally {
    await client.end();
  }
}
