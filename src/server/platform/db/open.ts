import type { FastifyBaseLogger } from 'fastify';
import type { Config } from '../config.ts';
import type { Database } from './database.ts';
import { openEmbedded } from './embedded.ts';
import { openPostgres } from './postgres.ts';

/** Opens the database that the settings name, and migrates it. */
export const openDatabase = ({ databaseUrl, dataDir }: Config, log: FastifyBaseLogger): Promise<Database> =>
  databaseUrl ? openPostgres(databaseUrl, log) : openEmbedded(dataDir, log);
