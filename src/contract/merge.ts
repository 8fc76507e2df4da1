// Three-way merge of JSON values: two people began from `base`, and one arrived at `mine`, the other at `theirs`.
import { mergeText, type Side } from '../korean/merge-text.ts';

/** Field names from the root down. A row of a list is named by its index. */
export type FieldPath = (string | number)[];

/** A place that holds one thing in `mine` and another in `theirs`. Undefined where that side lacks it. */
export interface Difference {
  path: FieldPath;
  mine?: unknown;
  theirs?: unknown;
}

type Fields = Record<string, unknown>;
type Rows = Map<unknown, unknown>;

const isFields = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

const namesIn = (...objects: Fields[]) => [...new Set(objects.flatMap(Object.keys))];

/** Equal as JSON: the order of fields does not count, and an undefined field is a missing one. */
export function isSame(a: unknown, b: unknown): boolean {
  if (Array.isArray(a) && Array.isArray(b)) return a.length === b.length && a.every((row, at) => isSame(row, b[at]));
  if (isFields(a) && isFields(b)) return namesIn(a, b).every((name) => isSame(a[name], b[name]));
  return a === b;
}

/** The rows of a list by their `id`, or else their `key`. Undefined unless each row has its own. */
function rowsOf(list: unknown): Rows | undefined {
  if (!Array.isArray(list)) return undefined;
  const rows = new Map(list.map((row) => [isFields(row) ? (row.id ?? row.key) : undefined, row]));
  return rows.size === list.length && !rows.has(undefined) ? rows : undefined;
}

/** The ids of `leading` in order, with each that only `other` has placed after the one that it follows there. */
function interleave(leading: Rows, other: Rows): unknown[] {
  const ids = [...leading.keys()];
  let next = 0;
  for (const id of other.keys()) {
    if (!leading.has(id)) ids.splice(next, 0, id);
    next = ids.indexOf(id) + 1;
  }
  return ids;
}

/**
 * Objects merge by field, lists of rows by `id` (or `key`), and text by edits that do not touch. Anything else is one
 * value. Where both sides changed the same thing differently, the place is listed in `overlaps` and `keep` decides it.
 * With no `base`, nobody can tell who changed what, so whatever the two sides hold differently overlaps.
 */
export function merge<Value>(base: Value | undefined, mine: Value, theirs: Value, keep: Side = 'mine') {
  const overlaps: Difference[] = [];

  function mergeAt(path: FieldPath, base: unknown, mine: unknown, theirs: unknown): unknown {
    if (isSame(mine, base) || isSame(mine, theirs)) return theirs;
    if (isSame(theirs, base)) return mine;

    if (isFields(mine) && isFields(theirs)) {
      const was = isFields(base) ? base : {};
      const fields = namesIn(mine, theirs).map((name) => [
        name,
        mergeAt([...path, name], was[name], mine[name], theirs[name]),
      ]);
      return Object.fromEntries(fields.filter(([, value]) => value !== undefined));
    }

    const [baseRows, myRows, theirRows] = [base ?? [], mine, theirs].map(rowsOf);
    if (baseRows && myRows && theirRows) {
      const orderIn = (rows: Rows) =>
        [...rows.keys()].filter((id) => baseRows.has(id) && myRows.has(id) && theirRows.has(id));
      const [iMoved, theyMoved] = [myRows, theirRows].map((rows) => !isSame(orderIn(rows), orderIn(baseRows)));
      if (iMoved && theyMoved && !isSame(orderIn(myRows), orderIn(theirRows))) overlaps.push({ path, mine, theirs });
      const myOrderLeads = iMoved && (!theyMoved || keep === 'mine');
      return (myOrderLeads ? interleave(myRows, theirRows) : interleave(theirRows, myRows))
        .map((id, at) => mergeAt([...path, at], baseRows.get(id), myRows.get(id), theirRows.get(id)))
        .filter((row) => row !== undefined);
    }

    if (typeof base === 'string' && typeof mine === 'string' && typeof theirs === 'string') {
      const { text, overlapped } = mergeText(base, mine, theirs, keep);
      if (overlapped) overlaps.push({ path, mine, theirs });
      return text;
    }

    overlaps.push({ path, mine, theirs });
    return keep === 'mine' ? mine : theirs;
  }

  return { value: mergeAt([], base, mine, theirs) as Value, overlaps };
}

/** Every smallest place in which two values differ. */
export function differences(mine: unknown, theirs: unknown, path: FieldPath = []): Difference[] {
  if (isSame(mine, theirs)) return [];
  if (isFields(mine) && isFields(theirs)) {
    return namesIn(mine, theirs).flatMap((name) => differences(mine[name], theirs[name], [...path, name]));
  }
  const [myRows, theirRows] = [mine, theirs].map(rowsOf);
  const inRows =
    myRows && theirRows
      ? interleave(myRows, theirRows).flatMap((id, at) => differences(myRows.get(id), theirRows.get(id), [...path, at]))
      : [];
  return inRows.length > 0 ? inRows : [{ path, mine, theirs }];
}
