import type { FastifyBaseLogger } from 'fastify';
import type { Config } from './config.ts';
import type { Db } from './db/database.ts';
import type { DiskWatch } from './disk.ts';
import type { Jobs } from './jobs.ts';

/** What every handler and job works with. A feature adds its own services by declaration merging. */
export interface Context {
  config: Config;
  db: Db;
  disk: DiskWatch;
  jobs: Jobs;
  log: FastifyBaseLogger;
  /** The server's one clock. */
  now(): Date;
}
