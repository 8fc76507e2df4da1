import type { FastifyBaseLogger } from 'fastify';
import type { Judges } from '../marking/judges.ts';
import type { Config } from './config.ts';
import type { Db } from './db/database.ts';
import type { Jobs } from './jobs.ts';

/** What every handler and job works with. */
export interface Context {
  config: Config;
  db: Db;
  jobs: Jobs;
  judges: Judges;
  log: FastifyBaseLogger;
  /** The server's one clock. */
  now(): Date;
}
