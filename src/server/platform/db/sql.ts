import { or, type SQL, type SQLWrapper, sql } from 'drizzle-orm';
import type { PageQuery } from '../../../contract/common.ts';
import type { Db } from './database.ts';

const hasCase = (text: string) => text.toLowerCase() !== text.toUpperCase();

/** Folding case by the database's locale takes several times as long, and Hangul and English need none of it. */
function quickestLike(search: string): SQL {
  if (!hasCase(search)) return sql`like`;
  return hasCase(search.replace(/[a-z]/gi, '')) ? sql`ilike` : sql`collate "C" ilike`;
}

/** Case-insensitive search in which `%` and `_` are plain text. No search gives no condition. */
export function matches(search: string | undefined, ...columns: SQLWrapper[]): SQL | undefined {
  if (!search) return undefined;
  const pattern = `%${search.replace(/[\\%_]/g, '\\$&')}%`;
  const like = quickestLike(search);
  return or(...columns.map((column) => sql`(${column}) ${like} ${pattern}`));
}

/** As `in`, but the ids are found first and then looked up. Given `in`, the planner may join whole tables beforehand. */
export const isAmong = (column: SQLWrapper, ids: SQLWrapper) => sql`${column} = any(array${ids})`;

/** Code point order is dictionary order for Hangul, whatever the database's locale. */
export const inHangulOrder = (column: SQLWrapper) => sql`${column} collate "C"`;

export const toPage = <Item>(items: Item[], total: number, { skip, limit }: PageQuery) => ({
  items,
  total,
  skip,
  limit,
});

/** The one row of an insert or an aggregate. */
export function theRow<Row>([row]: Row[]): Row {
  if (row === undefined) throw new Error('Expected a row.');
  return row;
}

/** A page's ids and the list's total, from one pass. `matching` selects `id` and whatever else `order` names. */
export async function pageOfIds(db: Db, matching: SQLWrapper, order: SQL, { skip, limit }: PageQuery) {
  const { rows } = await db.execute<{ total: number; ids: number[] }>(sql`
    with matching as ${matching}
    select (select count(*)::integer from matching) as total,
      to_json(array(select id from matching order by ${order} limit ${limit} offset ${skip})) as ids`);
  return theRow(rows);
}

/** The name of the unique index or foreign key that a failed statement broke, if that is why it failed. */
export function brokenConstraint(error: unknown): string | undefined {
  const cause = (error as { cause?: { code?: string; constraint?: string } } | null)?.cause;
  return cause?.code === '23505' || cause?.code === '23503' ? cause.constraint : undefined;
}

export const countWhere = (condition: SQL | undefined) => sql`count(*) filter (where ${condition})`.mapWith(Number);
