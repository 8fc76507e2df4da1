import type { FastifyBaseLogger } from 'fastify';
import type { Config } from '../config.ts';
import type { BeforeMigrating, Database } from './database.ts';
import { type EmbeddedDatabase, openEmbedded } from './embedded.ts';
import { openPostgres } from './postgres.ts';

/** Opens the database that the settings name, and migrates it. Commands use `openAcademy`, which backs it up first. */
export const openDatabase = (
  config: Config,
  log: FastifyBaseLogger,
  beforeMigrating: BeforeMigrating = async () => {},
): Promise<Database | EmbeddedDatabase> =>
  config.databaseUrl
    ? openPostgres(config.databaseUrl, log, beforeMigrating)
    : openEmbedded(config.dataDir, log, beforeMigrating);
