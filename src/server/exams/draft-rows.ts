import { and, eq, sql } from 'drizzle-orm';
import type { Draft } from '../../contract/calls/attempts.ts';
import { countCharacters } from '../../korean/count.ts';
import type { Db } from '../platform/db/database.ts';
import { preparedSql } from '../platform/db/prepared.ts';
import { drafts } from '../platform/db/schema/assessments.ts';
import { theRow } from '../platform/db/sql.ts';
import { type DraftKey, remember } from './draft-history.ts';

export const charactersOf = (content: string) => (content.trim() === '' ? 0 : countCharacters(content).withSpaces);

export async function findDraft(tx: Db, { attemptId, questionId }: DraftKey) {
  const [draft] = await tx
    .select()
    .from(drafts)
    .where(and(eq(drafts.attemptId, attemptId), eq(drafts.questionId, questionId)));
  return draft;
}

/** Stores a text under the version given, whatever is there. The caller has locked the attempt. */
export async function writeDraft(tx: Db, key: DraftKey, content: string, version: number, now: Date): Promise<void> {
  const written = { content, characters: charactersOf(content), version, savedAt: now, checkpointAt: now };
  await tx
    .insert(drafts)
    .values({ ...key, ...written })
    .onConflictDoUpdate({ target: [drafts.attemptId, drafts.questionId], set: written });
}

/** Puts a text in the draft's place, and the draft into its history. The caller has locked the attempt. */
export async function replaceDraft(tx: Db, key: DraftKey, content: string, now: Date): Promise<void> {
  const draft = await findDraft(tx, key);
  if (draft?.content.trim() === content.trim()) return;
  if (draft) await remember(tx, key, { content: draft.content, savedAt: draft.savedAt, rescued: true });
  await writeDraft(tx, key, content, (draft?.version ?? 0) + 1, now);
}

/** What the server holds of an attempt's answers before they are submitted. */
export interface SavedWork {
  drafts: Draft[];
  /** The questions that have photos. */
  photographed: number[];
}

const savedWork = preparedSql<SavedWork>(
  'saved-work',
  sql`
  select
    to_json(array(
      select json_build_object('question_id', question_id, 'content', content, 'version', version)
      from drafts where attempt_id = asked::integer order by question_id
    )) as drafts,
    to_json(array(select distinct question_id from photos where attempt_id = asked::integer order by 1)) as photographed
  from json_array_elements_text(${sql.placeholder('ids')}::text::json) with ordinality as list (asked, place)
  order by place`,
);

/** One for each attempt, in order. */
export const savedWorkOfAll = (db: Db, attemptIds: number[]) => savedWork(db, { ids: JSON.stringify(attemptIds) });

export const savedWorkOf = async (db: Db, attemptId: number) => theRow(await savedWorkOfAll(db, [attemptId]));
