// The one way in which a shared record is changed: merged against what the sender saw, keeping what is replaced.
import { createHash } from 'node:crypto';
import { and, desc, eq, gte, inArray, lte } from 'drizzle-orm';
import { isSame, merge } from '../../contract/merge.ts';
import type { BasedOn, WriteConflict } from '../../contract/revisions.ts';
import type { Db } from './db/database.ts';
import { revisions } from './db/schema/revisions.ts';
import { conflict } from './http/errors.ts';

const REVISIONS_KEPT = 50;

/** A record as it is stored now. Its row has a `version` column, which every change raises by one. */
export interface Versioned<Value> {
  kind: string;
  id: number | string;
  version: number;
  /** The part that people edit, as plain JSON (no `Date`). A conflict sends it to the caller. */
  value: Value;
  /** The student whose work or account this is, with whom its revisions are erased. */
  studentId?: number;
  /** How many revisions to keep, for a record that is saved very often. */
  revisionsKept?: number;
}

export interface Author {
  by: string | null;
  at: Date;
}

interface Write<Value> extends Author {
  basedOn: BasedOn;
  /** The record as the sender would have it, given what they began from. This lets a body leave fields out. */
  edit: (seen: Value) => Value;
}

const ofRecord = ({ kind, id }: Pick<Versioned<unknown>, 'kind' | 'id'>) =>
  and(eq(revisions.kind, kind), eq(revisions.recordId, String(id)));

export const overlapConflict = (held: Omit<WriteConflict, 'detail'>) =>
  conflict('그사이 다른 곳에서 같은 부분을 고쳐 저장했습니다.', held);

/** Keeps a value that is about to be replaced, and gives the version to store with the new one. */
export async function keepRevision(tx: Db, record: Versioned<unknown>, { by, at }: Author, writeHash?: string) {
  const { kind, id, version, value, studentId, revisionsKept = REVISIONS_KEPT } = record;
  await tx.insert(revisions).values({
    kind,
    recordId: String(id),
    version,
    content: { value },
    studentId,
    writeHash,
    replacedBy: by,
    replacedAt: at,
  });
  if (version >= revisionsKept) {
    await tx.delete(revisions).where(and(ofRecord(record), lte(revisions.version, version - revisionsKept)));
  }
  return version + 1;
}

/**
 * Works out what a write leaves, or throws a 409 where it overlaps another. Call it in a transaction that has locked
 * the record's row, and if it says `changed`, store its `value` and `version` there.
 */
export async function revise<Value>(tx: Db, record: Versioned<Value>, write: Write<Value>) {
  const { version: seenVersion = record.version, resolution } = write.basedOn;
  const unchanged = { changed: false, value: record.value, version: record.version };

  const since =
    seenVersion === record.version
      ? undefined
      : await tx
          .select()
          .from(revisions)
          .where(and(ofRecord(record), gte(revisions.version, seenVersion)))
          .orderBy(revisions.version);
  // Undefined where that version is no longer kept.
  const seen = since ? (since.find((row) => row.version === seenVersion)?.content.value as Value) : record.value;

  const sent = write.edit(seen ?? record.value);
  const writeHash = createHash('sha256')
    .update(JSON.stringify([seenVersion, sent]))
    .digest('base64url');
  if (since?.some((row) => row.writeHash === writeHash)) return unchanged;

  const { value, overlaps } = merge(seen, sent, record.value, resolution?.keep);
  if (overlaps.length > 0 && resolution?.version !== record.version) {
    const saved_by = since?.at(-1)?.replacedBy ?? null;
    throw overlapConflict({ current: record.value, version: record.version, overlaps, saved_by });
  }
  if (isSame(value, record.value)) return unchanged;
  return { changed: true, value, version: await keepRevision(tx, record, write, writeHash) };
}

/** The reply that `historyOf` declares. To restore a revision is to write its value again, so that too can be undone. */
export async function readHistory<Value>(db: Db, record: Versioned<Value>) {
  const rows = await db.select().from(revisions).where(ofRecord(record)).orderBy(desc(revisions.version));
  return {
    current: record.value,
    version: record.version,
    revisions: rows.map((row) => ({
      version: row.version,
      value: row.content.value as Value,
      replaced_by: row.replacedBy,
      replaced_at: row.replacedAt,
    })),
  };
}

/** For records that are erased on their own, not with a student. */
export async function forgetRevisions(tx: Db, kind: string, ids: (number | string)[]) {
  await tx.delete(revisions).where(and(eq(revisions.kind, kind), inArray(revisions.recordId, ids.map(String))));
}
