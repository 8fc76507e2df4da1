import { drizzle } from 'drizzle-orm/node-postgres';
import pg from 'pg';
import { UserError } from '../../../contract/errors.ts';
import type { Db } from './database.ts';

export const CONNECT_TIMEOUT_MS = 10_000;

/** Advisory locks: any numbers that nothing else on this database locks. */
export const MIGRATION_LOCK = 7_262_026;
/** Shared by every connection of a server or worker, so that a restore can tell that one is running. */
export const IN_USE_LOCK = 7_262_027;

/** Neon's pooled host and Supabase's pooled port hand each transaction another connection. */
export function refuseTransactionPooler({ host, port }: { host: string; port: number }): void {
  if (!/^[^.]+-pooler\..+\.neon\.tech$/.test(host) && !(port === 6543 && /\.supabase\.com?$/.test(host))) return;
  throw new UserError(
    'DATABASE_URL은 트랜잭션 모드의 연결 풀러이니, 직접 연결하는 주소나 세션 모드의 주소로 바꿔주세요(Neon은 -pooler가 없는 주소, Supabase는 5432번 포트).',
  );
}

const UNKNOWN_AUTHORITY = /SELF_SIGNED|UNABLE_TO_(VERIFY|GET_ISSUER)/;

export function explainConnectFailure({ message, code = '' }: NodeJS.ErrnoException): UserError {
  const advice = UNKNOWN_AUTHORITY.test(code)
    ? ' sslmode=require도 서버의 인증서를 검증하니, 제공자의 CA 인증서를 내려받아 주소에 sslrootcert=파일 경로를 붙여주세요.'
    : '';
  return new UserError(`DATABASE_URL의 데이터베이스에 연결할 수 없습니다(${message || code}).${advice}`);
}

/** Works on one connection of its own, without migrating. Ending the connection frees its locks. */
export async function withPostgres<Result>(connectionString: string, work: (db: Db) => Promise<Result>) {
  const client = new pg.Client({ connectionString, connectionTimeoutMillis: CONNECT_TIMEOUT_MS });
  refuseTransactionPooler(client);
  // A connection that drops also fails its next query, so the event can be ignored.
  client.on('error', () => {});
  await client.connect().catch((error: NodeJS.ErrnoException) => {
    throw explainConnectFailure(error);
  });
  try {
    return await work(drizzle({ client, casing: 'snake_case' }));
  } finally {
    await client.end();
  }
}
