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

/** The same for a library's SQL, of which there must be only a few texts. */
export const executePrepared = (db: Db, text: string, params: unknown[] = []) =>
  db._.session.prepareQuery({ sql: text, params }, undefined, sha256(text), false).execute() as Promise<{
    rows: unknown[];
  }>;
