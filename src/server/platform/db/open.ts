import type { FastifyBaseLogger } from 'fastify';
import { startDailyBackups } from '../../operations/backup/daily.ts';
import { answerRequests } from '../../operations/backup/requests.ts';
import type { Config } from '../config.ts';
import type { Database } from './database.ts';
import { openEmbedded } from './embedded.ts';
import { openPostgres } from './postgres.ts';

/** No other process can open an embedded database meanwhile, so this one does what commands and backups need of it. */
async function hostEmbedded(config: Config, log: FastifyBaseLogger): Promise<Database> {
  const database = await openEmbedded(config.dataDir, log);
  const stopAnswering = await answerRequests(config.dataDir, database, log).catch(async (error) => {
    await database.close();
    throw error;
  });
  const stopBackups = config.backups.daily ? startDailyBackups(config, database.db, log) : undefined;
  return {
    ...database,
    async close() {
      await stopBackups?.();
      await stopAnswering();
      await database.close();
    },
  };
}

/** Opens the database that the settings name, and migrates it. */
export const openDatabase = (config: Config, log: FastifyBaseLogger): Promise<Database> =>
  config.databaseUrl ? openPostgres(config.databaseUrl, log) : hostEmbedded(config, log);
