import { drizzle } from 'drizzle-orm/node-postgres';
import { migrate } from 'drizzle-orm/node-postgres/migrator';
import type { FastifyBaseLogger } from 'fastify';
import pg from 'pg';
import { UserError } from '../../../contract/errors.ts';
import { packagePath } from '../package.ts';
import type { Database } from './database.ts';

const CONNECT_TIMEOUT_MS = 10_000;

/** Any number that nothing else on this database locks. */
const MIGRATION_LOCK = 7_262_026;

/** Processes that start together take turns, so each migration runs once. Ending the connection frees the lock. */
async function migrateOnce(connectionString: string) {
  const client = new pg.Client({ connectionString, connectionTimeoutMillis: CONNECT_TIMEOUT_MS });
  await client.connect().catch((error: NodeJS.ErrnoException) => {
    throw new UserError(`DATABASE_URL의 데이터베이스에 연결할 수 없습니다(${error.message || error.code}).`);
  });
  try {
    await client.query('SELECT pg_advisory_lock($1)', [MIGRATION_LOCK]);
    await migrate(drizzle({ client }), { migrationsFolder: packagePath('migrations') });
  } finally {
    await client.end();
  }
}

export async function openPostgres(connectionString: string, log: FastifyBaseLogger): Promise<Database> {
  await migrateOnce(connectionString);
  const pool = new pg.Pool({ connectionString, max: 10, connectionTimeoutMillis: CONNECT_TIMEOUT_MS });
  // A connection that drops reports it as an event, which would end the process if nothing listened.
  pool.on('error', (err) => log.warn({ err }, 'an idle database connection was lost'));
  pool.on('connect', (client) => client.on('error', () => {}));
  return {
    db: drizzle({ client: pool, casing: 'snake_case' }),
    queueOptions: { connectionString, max: 4 },
    close: () => pool.end(),
  };
}
