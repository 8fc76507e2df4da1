import type { FastifyBaseLogger } from 'fastify';
import type { Config } from '../platform/config.ts';
import type { Database } from '../platform/db/database.ts';
import { openDatabase } from '../platform/db/open.ts';
import { backUpBeforeUpgrade } from './backup/before-upgrade.ts';
import { type Backups, startBackups } from './backup/schedule.ts';
import { answerRequests } from './reach/requests.ts';

/** Opens the academy's database, backing it up before any migration, and looks after its backups until it closes. */
export async function openAcademy(config: Config, log: FastifyBaseLogger): Promise<Database & { backups: Backups }> {
  const database = await openDatabase(config, log, (db) => backUpBeforeUpgrade(config, db));
  let stopAnswering: (() => Promise<void>) | undefined;
  try {
    // No other process can open an embedded database meanwhile, so this one does what commands need of it.
    if ('copyTo' in database) stopAnswering = await answerRequests(config.dataDir, database, log);
  } catch (error) {
    await database.close();
    throw error;
  }
  const backups = startBackups(config, database.db, log);
  return {
    ...database,
    backups,
    async close() {
      await backups.stop();
      await stopAnswering?.();
      await database.close();
    },
  };
}
