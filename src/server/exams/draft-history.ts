import { and, desc, eq, inArray, sql } from 'drizzle-orm';
import type { PageQuery } from '../../contract/common.ts';
import { LIMITS } from '../../contract/limits.ts';
import type { Db } from '../platform/db/database.ts';
import { draftVersions } from '../platform/db/schema/assessments.ts';
import { toPage } from '../platform/db/sql.ts';

export interface DraftKey {
  attemptId: number;
  questionId: number;
}

/** With the limit on versions, checkpoints reach back over a 90-minute exam. */
export const CHECKPOINT_INTERVAL_MS = 3 * 60 * 1000;

/** The rest of the limit is left to checkpoints. */
const MOST_RESCUED = 20;

/** Composing Hangul rewrites the last syllable, and a typing slip a few more. */
const REWRITTEN_TAIL_CHARACTERS = 3;
const LARGE_LOSS_CHARACTERS = 30;
/** A small edit in one place breaks two pieces at most. */
const PIECE_CHARACTERS = 10;
const LARGE_LOSS_PIECES = 3;

/**
 * Whether going from one text to the other loses much. A replacement keeps the length, so the old text is also cut into
 * pieces, which are looked for in the new one: first where a single edit would leave them, since searching is slow.
 */
export function losesMuch(before: string, after: string): boolean {
  if (after.startsWith(before.slice(0, -REWRITTEN_TAIL_CHARACTERS))) return false;
  const growth = after.length - before.length;
  if (-growth >= Math.min(LARGE_LOSS_CHARACTERS, Math.floor(before.length / 2))) return true;
  let piecesToLose = Math.min(LARGE_LOSS_PIECES, Math.ceil(before.length / PIECE_CHARACTERS));
  for (let at = 0; at < before.length && piecesToLose > 0; at += PIECE_CHARACTERS) {
    const piece = before.slice(at, at + PIECE_CHARACTERS);
    if (!after.startsWith(piece, at) && !after.startsWith(piece, at + growth) && !after.includes(piece)) piecesToLose--;
  }
  return piecesToLose === 0;
}

const ofDraft = ({ attemptId, questionId }: DraftKey) =>
  and(eq(draftVersions.attemptId, attemptId), eq(draftVersions.questionId, questionId));

interface Version {
  id: number;
  rescued: boolean;
  bytes: number;
}

/**
 * A checkpoint never pushes out a rescued text. First come the two newest of those, since one save can add two, and
 * the longest, which is likely the essay itself.
 */
function beyondLimits(newestFirst: Version[]): number[] {
  const rescued = newestFirst.filter((version) => version.rescued);
  const longest = [...rescued].sort((a, b) => b.bytes - a.bytes).slice(0, 1);
  const byWorth = [
    ...[...new Set([...rescued.slice(0, 2), ...longest, ...rescued])].slice(0, MOST_RESCUED),
    ...newestFirst.filter((version) => !version.rescued),
  ];
  const kept = new Set<number>();
  let bytes = 0;
  for (const version of byWorth) {
    if (kept.size === LIMITS.versionsPerDraft || bytes + version.bytes > LIMITS.versionBytesPerDraft) continue;
    kept.add(version.id);
    bytes += version.bytes;
  }
  return newestFirst.map(({ id }) => id).filter((id) => !kept.has(id));
}

/** Adds a text to a draft's history, which holds each text once. The caller has locked the attempt. */
export async function remember(tx: Db, key: DraftKey, text: { content: string; savedAt: Date; rescued: boolean }) {
  if (text.content.trim() === '') return;
  const same = await tx
    .delete(draftVersions)
    .where(and(ofDraft(key), eq(draftVersions.content, text.content)))
    .returning({ rescued: draftVersions.rescued });
  await tx.insert(draftVersions).values({ ...key, ...text, rescued: [text, ...same].some(({ rescued }) => rescued) });
  const bytes = sql<number>`octet_length(${draftVersions.content})`;
  const versions = await tx
    .select({ id: draftVersions.id, rescued: draftVersions.rescued, bytes })
    .from(draftVersions)
    .where(ofDraft(key))
    .orderBy(desc(draftVersions.id));
  const dropped = beyondLimits(versions);
  if (dropped.length > 0) await tx.delete(draftVersions).where(inArray(draftVersions.id, dropped));
}

export async function pageOfVersions(db: Db, key: DraftKey, page: PageQuery) {
  const items = await db
    .select({ id: draftVersions.id, content: draftVersions.content, saved_at: draftVersions.savedAt })
    .from(draftVersions)
    .where(ofDraft(key))
    .orderBy(desc(draftVersions.savedAt), desc(draftVersions.id))
    .limit(page.limit)
    .offset(page.skip);
  return toPage(items, await db.$count(draftVersions, ofDraft(key)), page);
}
