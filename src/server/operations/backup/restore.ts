import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { sql } from 'drizzle-orm';
import { UserError } from '../../../contract/errors.ts';
import type { RestoreProgress } from '../../../contract/restoring.ts';
import type { Config } from '../../platform/config.ts';
import type { Db } from '../../platform/db/database.ts';
import { refuseRoot, withEmbedded } from '../../platform/db/embedded.ts';
import { lockFolder } from '../../platform/db/folder-lock.ts';
import { migrate } from '../../platform/db/migrate.ts';
import { IN_USE_LOCK, MIGRATION_LOCK, withPostgres } from '../../platform/db/postgres-session.ts';
import { DISK_LIMITS, freeBytes } from '../../platform/disk.ts';
import { imageFolderOf } from '../../platform/files.ts';
import { holdsAcademy, placeOf } from '../reach/academy.ts';
import { rowsOf } from './catalogue.ts';
import { clear } from './clear.ts';
import { explainFailure } from './failures.ts';
import { fixSettings, type OnProgress } from './format.ts';
import { load } from './load.ts';
import { backupFolder, nameForNow } from './names.ts';
import { checkBackup } from './read-file.ts';
import { writeBackup } from './write-file.ts';

export interface RestoreOptions {
  replace?: boolean;
  progressOf?(step: RestoreProgress['step']): OnProgress;
}

export interface Restored {
  createdAt: Date;
  /** The backup of the academy that was replaced. */
  safetyFile?: string;
  /** Tables in the file that are not this app's. */
  skipped: string[];
}

/** No server or worker is running on the database, and none starts until the work ends. */
async function withDatabaseAlone<Result>(config: Config, work: (db: Db) => Promise<Result>): Promise<Result> {
  const { databaseUrl, dataDir } = config;
  if (!databaseUrl) {
    refuseRoot(dataDir);
    const unlock = lockFolder(dataDir);
    return withEmbedded(dataDir, work).finally(unlock);
  }
  return withPostgres(databaseUrl, async (db) => {
    const query = sql`select 1 where pg_try_advisory_lock(${MIGRATION_LOCK}) and pg_try_advisory_lock(${IN_USE_LOCK})`;
    // The connections of a server that has just stopped take a moment to end.
    for (let tries = 0; tries < 10; tries++, await sleep(100)) {
      if ((await rowsOf(db, query)).length > 0) return work(db);
    }
    throw new UserError(`${placeOf(config)}는 다른 nonsul 프로세스가 사용하고 있으니 서버와 워커를 모두 멈춰주세요.`);
  });
}

/** The old rows stay until the commit, and the new ones are written twice: to their tables, and to the log. */
function checkRoom({ databaseUrl, dataDir }: Config, rowBytes: number, imageBytes: number): void {
  const needed = 2.5 * rowBytes + imageBytes + 2 * DISK_LIMITS.fullBytes;
  if (databaseUrl || freeBytes(dataDir) >= needed) return;
  throw new UserError(`복원하려면 ${dataDir}가 있는 디스크에 빈 공간이 ${Math.ceil(needed / 1e6)}MB 필요합니다.`);
}

/** All or nothing: the file is checked before the database is opened, and then loaded in one transaction. */
export async function restore(config: Config, file: string, options: RestoreOptions = {}): Promise<Restored> {
  const { replace, progressOf } = options;
  const { migrations, created_at, rowBytes, imageBytes } = await checkBackup(file, progressOf?.('check'));
  const imageFolder = imageFolderOf(config.dataDir);

  return withDatabaseAlone(config, async (db) => {
    let safetyFile: string | undefined;
    if (await holdsAcademy(db)) {
      if (!replace)
        throw new UserError(`${placeOf(config)}에 이미 학원 데이터가 있으니 바꾸려면 --replace를 붙여주세요.`);
      safetyFile = join(backupFolder(config), nameForNow('before-restore'));
      await writeBackup(db, safetyFile, { imageFolder, onProgress: progressOf?.('keep') });
    }
    checkRoom(config, rowBytes, imageBytes);
    return db.transaction(async (tx) => {
      await fixSettings(tx);
      const others = await clear(tx);
      await migrate(tx, migrations.length);
      const skipped = await load(tx, file, others, {
        imageFolder: config.databaseUrl ? undefined : imageFolder,
        onProgress: progressOf?.('load'),
      });
      await migrate(tx);
      return { createdAt: new Date(created_at), safetyFile, skipped };
    });
  }).catch(explainFailure('복원하지 못했으며 바뀐 데이터는 없습니다'));
}
