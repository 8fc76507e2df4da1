// What the database says it holds. Only names from here are ever put into SQL, never those in a backup file.
import { type SQL, sql } from 'drizzle-orm';
import type { Db } from '../../platform/db/database.ts';

export interface Column {
  name: string;
  /** Quoted for use in SQL. */
  type: string;
}

export interface Table {
  name: string;
  /** Without generated ones, which the database works out again. */
  columns: Column[];
}

export const rowsOf = async <Row extends Record<string, unknown>>(db: Db, query: SQL) =>
  (await db.execute<Row>(query)).rows as Row[];

export const inPublic = (name: string) => sql`public.${sql.identifier(name)}`;

/** Of a catalogue row aliased `o`: an extension's objects belong to the extension. */
export const NOT_AN_EXTENSIONS = sql`not exists (
  select from pg_depend where classid = o.tableoid and objid = o.oid and deptype = 'e')`;

const relationsOfKind = (kind: 'r' | 'S') => sql`
  pg_class o where relnamespace = 'public'::regnamespace and relkind::text = ${kind} and ${NOT_AN_EXTENSIONS}
  order by relname`;

export const listTables = (db: Db): Promise<Table[]> =>
  rowsOf<{ name: string; columns: Column[] }>(
    db,
    sql`
      select relname as name, (
        select coalesce(json_agg(json_build_object('name', attname, 'type', format_type(atttypid, atttypmod)) order by attnum), '[]')
        from pg_attribute where attrelid = o.oid and attnum > 0 and not attisdropped and attgenerated = ''
      ) as columns
      from ${relationsOfKind('r')}`,
  );

export async function listSequences(db: Db): Promise<string[]> {
  const rows = await rowsOf<{ name: string }>(db, sql`select relname as name from ${relationsOfKind('S')}`);
  return rows.map(({ name }) => name);
}
