import type { PgDatabase, PgQueryResultHKT } from 'drizzle-orm/pg-core';
import type { ConstructorOptions } from 'pg-boss';

interface Rows<Row> {
  rows: Row[];
}

/** What both drivers give for a raw statement. */
interface RowsResult extends PgQueryResultHKT {
  type: Rows<this['row']>;
}

/** The database or a transaction on it. Inside a transaction use only its own handle. */
export type Db = PgDatabase<RowsResult>;

export interface Database {
  db: Db;
  /** How the job queue reaches the same database. */
  queueOptions: ConstructorOptions;
  close(): Promise<void>;
}

/** Runs while no other process can migrate, whether or not any migration is due. If it throws, none is applied. */
export type BeforeMigrating = (db: Db) => Promise<void>;
