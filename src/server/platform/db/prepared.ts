import type { Query, SQL } from 'drizzle-orm';
import { PgDialect } from 'drizzle-orm/pg-core';
import { sha256 } from '../tokens.ts';
import type { Db } from './database.ts';

/**
 * A statement that an exam sends very often. It is built once, and PostgreSQL plans it once on each connection.
 * Its values are `sql.placeholder`s, and its name is unique.
 */
export function prepared<Statement>(name: string, build: (db: Db) => { prepare(name: string): Statement }) {
  const built = new WeakMap<object, Statement>();
  return (db: Db): Statement => {
    const statement = built.get(db._.session) ?? build(db).prepare(name);
    built.set(db._.session, statement);
    return statement;
  };
}

const execute = <Row>(db: Db, name: string, query: Query, values?: Record<string, unknown>) =>
  db._.session.prepareQuery(query, undefined, name, false).execute(values) as Promise<{ rows: Row[] }>;

/** The same for plain SQL. */
export function preparedSql<Row>(name: string, statement: SQL) {
  const query = new PgDialect({ casing: 'snake_case' }).sqlToQuery(statement);
  return async (db: Db, values: Record<string, unknown>) => (await execute<Row>(db, name, query, values)).rows;
}

/** The same for a library's SQL, of which there must be only a few texts. */
export const executePrepared = (db: Db, text: string, params: unknown[] = []) =>
  execute(db, sha256(text), { sql: text, params });
