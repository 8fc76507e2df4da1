import type { FastifyBaseLogger } from 'fastify';
import type { Config } from '../platform/config.ts';
import type { Database } from '../platform/db/database.ts';
import { openDatabase } from '../platform/db/open.ts';
import { imageFolderOf } from '../platform/files.ts';
import { imagesInDatabase } from '../platform/images/in-database.ts';
import { imagesInFiles } from '../platform/images/in-files.ts';
import type { ImageStore } from '../platform/images/store.ts';
import { backUpBeforeUpgrade } from './backup/before-upgrade.ts';
import { type Backups, startBackups } from './backup/schedule.ts';
import { hasOpenRequest } from './reach/mailbox.ts';
import { answerRequests } from './reach/requests.ts';

interface Academy extends Database {
  backups: Backups;
  images: ImageStore;
}

/** Opens the academy's database, backing it up before any migration, and looks after its backups until it closes. */
export async function openAcademy(config: Config, log: FastifyBaseLogger): Promise<Academy> {
  const { dataDir } = config;
  const database = await openDatabase(config, log, (db) => backUpBeforeUpgrade(config, db));
  let stopAnswering: (() => Promise<void>) | undefined;
  let images = imagesInDatabase(database.db);
  try {
    if ('copyTo' in database) {
      images = await imagesInFiles(database.db, imageFolderOf(dataDir), () => hasOpenRequest(dataDir));
      // No other process can open an embedded database meanwhile, so this one does what commands need of it.
      stopAnswering = await answerRequests(dataDir, database, log);
    }
  } catch (error) {
    await database.close();
    throw error;
  }
  const backups = startBackups(config, database.db, log);
  return {
    ...database,
    backups,
    images,
    async close() {
      await backups.stop();
      await stopAnswering?.();
      await database.close();
    },
  };
}
