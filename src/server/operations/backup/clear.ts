import { sql } from 'drizzle-orm';
import type { Db } from '../../platform/db/database.ts';
import { MIGRATIONS, readLevel } from '../../platform/db/migrate.ts';
import { NOT_AN_EXTENSIONS, rowsOf } from './catalogue.ts';

const OBJECTS = sql`
  select relname as name, oid::regclass::text as identity,
    case relkind when 'r' then 'table' when 'v' then 'view' when 'm' then 'materialized view' else 'sequence' end as kind
  from pg_class o
  where relnamespace = 'public'::regnamespace and relkind in ('r', 'v', 'm', 'S') and ${NOT_AN_EXTENSIONS}
  union all
  select proname, oid::regprocedure::text, 'routine' from pg_proc o
  where pronamespace = 'public'::regnamespace and ${NOT_AN_EXTENSIONS}
  union all
  select typname, oid::regtype::text, 'type' from pg_type o
  where typnamespace = 'public'::regnamespace and typtype in ('e', 'd') and ${NOT_AN_EXTENSIONS}`;

const listObjects = (tx: Db) => rowsOf<{ name: string; identity: string; kind: string }>(tx, OBJECTS);

/** The name in a statement that makes or renames something. */
const MADE =
  /\b(?:create(?: or replace)? (?:table|(?:materialized )?view|sequence|function|procedure|type|domain)(?: if not exists)?|rename to)\s+(?:"?public"?\.)?"?(\w+)/gi;

/**
 * Drops what the migrations and the job queue made, one by one, since the schema itself may belong to another role.
 * Gives the names of whatever else is in the schema, which stays.
 */
export async function clear(tx: Db): Promise<Set<string>> {
  const applied = MIGRATIONS.slice(0, await readLevel(tx));
  if (applied.length > 0) {
    const statements = applied.flatMap((migration) => migration.sql).join('\n');
    const ours = new Set([...statements.matchAll(MADE)].map(([, name]) => name));
    for (const { name, identity, kind } of await listObjects(tx)) {
      if (ours.has(name)) await tx.execute(sql.raw(`drop ${kind} if exists ${identity} cascade`));
    }
    await tx.execute(sql`drop schema if exists pgboss cascade`);
    await tx.execute(sql`drop table drizzle.__drizzle_migrations`);
  }
  return new Set((await listObjects(tx)).map(({ name }) => name));
}
