// The two ways in which a list of submissions or reviews gets its condition and its exact counts.
import { and, count, eq, inArray, or, type SQL, type SQLWrapper, sql } from 'drizzle-orm';
import type { PgColumn, PgTable } from 'drizzle-orm/pg-core';
import type { Db } from './database.ts';
import { type Counted, type TallyScope, tallies } from './schema/tallies.ts';
import { isAmong } from './sql.ts';

/** Up to this many matches are gathered and sorted. More are met sooner by reading the list in its order. */
const MOST_GATHERED = 2_000;

export interface List {
  table: PgTable & { id: PgColumn };
  /** What a row is counted as, and all that it can be. */
  counted: SQL<Counted>;
  kinds: Counted[];
  /** The one kind to list. The others are still counted. */
  wanted?: Counted;
}

/** The rows whose `column` holds one of the ids that `ids` selects. */
export interface Group {
  scope: TallyScope;
  column: PgColumn;
  ids: SQLWrapper;
}

/** A row is in at most one of the `works`, though it may be among the `students` as well. */
export interface Groups {
  students?: Group;
  works: Group[];
}

type Counts = Record<Counted, number>;

function sumOf(parts: { counted: Counted; size: number }[]): Counts {
  const counts = { submission: 0, pending_review: 0, approved: 0 };
  for (const { counted, size } of parts) counts[counted] += size;
  return counts;
}

const listed = ({ students, works }: Groups) => (students ? [students, ...works] : works);
const isWanted = ({ counted, wanted }: List) => wanted && eq(counted, wanted);
const tallySize = sql<number>`sum(${tallies.size})::integer`;

const countRows = (db: Db, { table, counted }: List, where: SQL | undefined) =>
  db.select({ counted, size: count() }).from(table).where(where).groupBy(sql`1`);

/** For a few rows, whose own ids are looked up. Without the `offset`, the planner would search for all the ids. */
export const isInAny = (groups: Groups) =>
  or(
    ...listed(groups).map(
      ({ column, ids }) => sql`exists (select from ${ids} as hit (id) where hit.id = ${column} offset 0)`,
    ),
  );

/** Counts row by row, so it is for a filter that leaves few. With no filter, it reads the tallies. */
export async function findRows(db: Db, list: List, filter: SQL | undefined) {
  const parts = filter
    ? await countRows(db, list, filter)
    : await db
        .select({ counted: tallies.counted, size: tallies.size })
        .from(tallies)
        .where(and(eq(tallies.scope, 'all'), inArray(tallies.counted, list.kinds)));
  return { where: and(filter, isWanted(list)), counts: sumOf(parts) };
}

async function readTallies(db: Db, list: List, groups: Group[]) {
  const selects = groups.map(({ scope, ids }) =>
    db
      .select({
        scope: tallies.scope,
        counted: tallies.counted,
        size: tallySize.as('size'),
        keys: sql`json_agg(${tallies.key})`.as('keys'),
      })
      .from(tallies)
      .where(and(eq(tallies.scope, scope), isAmong(tallies.key, ids), inArray(tallies.counted, list.kinds)))
      .groupBy(tallies.scope, tallies.counted),
  );
  const { rows } = await db.execute(sql.join(selects, sql` union all `));
  return rows as { scope: TallyScope; counted: Counted; size: number; keys: number[] }[];
}

/** The rows of any of the groups, counted from their tallies less the rows that two groups share. */
export async function findRowsOfGroups(db: Db, list: List, groups: Groups) {
  const found = await readTallies(db, list, listed(groups));
  const keysOf = ({ scope }: Group) => [...new Set(found.flatMap((part) => (part.scope === scope ? part.keys : [])))];
  const anyOf = (some: Group[]) =>
    or(
      ...some.flatMap((group) => {
        const keys = keysOf(group);
        return keys.length > 0 ? sql`${group.column} = any(${`{${keys}}`}::integer[])` : [];
      }),
    ) ?? sql`false`;

  const shared = groups.students ? await countRows(db, list, and(anyOf([groups.students]), anyOf(groups.works))) : [];
  const counts = sumOf([...found, ...shared.map(({ counted, size }) => ({ counted, size: -size }))]);
  const total = (list.wanted ? [list.wanted] : list.kinds).reduce((sum, kind) => sum + counts[kind], 0);
  const where = and(anyOf(listed(groups)), isWanted(list));
  const { table } = list;
  const gathered = isAmong(table.id, db.select({ id: table.id }).from(table).where(where));
  return { where: total <= MOST_GATHERED ? gathered : where, counts };
}
