import { or, type SQL, type SQLWrapper, sql } from 'drizzle-orm';
import type { PageQuery } from '../../../contract/common.ts';

/** Case-insensitive search in which `%` and `_` are plain text. No search gives no condition. */
export function matches(search: string | undefined, ...columns: SQLWrapper[]): SQL | undefined {
  if (!search) return undefined;
  const pattern = `%${search.replace(/[\\%_]/g, '\\$&')}%`;
  return or(...columns.map((column) => sql`${column} ilike ${pattern}`));
}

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

/** The name of the unique index or foreign key that a failed statement broke, if that is why it failed. */
export function brokenConstraint(error: unknown): string | undefined {
  const cause = (error as { cause?: { code?: string; constraint?: string } } | null)?.cause;
  return cause?.code === '23505' || cause?.code === '23503' ? cause.constraint : undefined;
}
