// How a command gets at an academy's database: directly, or through the server that holds it.
import { sql } from 'drizzle-orm';
import { UserError } from '../../../contract/errors.ts';
import type { Config } from '../../platform/config.ts';
import type { Db } from '../../platform/db/database.ts';
import { hasEmbedded, refuseRoot, withEmbedded } from '../../platform/db/embedded.ts';
import { tryLockFolder } from '../../platform/db/folder-lock.ts';
import { readLevel } from '../../platform/db/migrate.ts';
import { withPostgres } from '../../platform/db/postgres-session.ts';

/** For messages, so without the address, which may hold a password. */
export const placeOf = ({ databaseUrl, dataDir }: Config) =>
  databaseUrl ? 'DATABASE_URL의 데이터베이스' : `데이터 폴더 ${dataDir}`;

/** Refuses a newer release's data. */
export const holdsAcademy = async (db: Db) =>
  (await readLevel(db)) > 0 && (await db.execute(sql`select 1 from public.users limit 1`)).rows.length > 0;

/**
 * Works on the academy that the settings name, without creating or migrating one.
 * Where a server holds its embedded database, `throughServer` runs instead.
 */
export async function reachAcademy<Result>(
  config: Config,
  work: (db: Db) => Promise<Result>,
  throughServer: () => Promise<Result>,
): Promise<Result> {
  const noAcademy = new UserError(`${placeOf(config)}에 학원 데이터가 없습니다.`);
  const checkedWork = async (db: Db) => {
    if (!(await holdsAcademy(db))) throw noAcademy;
    return work(db);
  };
  const { databaseUrl, dataDir } = config;
  if (databaseUrl) return withPostgres(databaseUrl, checkedWork);
  if (!hasEmbedded(dataDir)) throw noAcademy;
  refuseRoot(dataDir);
  const unlock = tryLockFolder(dataDir);
  return unlock ? withEmbedded(dataDir, checkedWork).finally(unlock) : throughServer();
}
