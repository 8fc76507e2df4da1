// The rules of saving a draft.
import type { Draft } from '../../contract/calls/attempts.ts';
import type { Context } from '../platform/context.ts';
import type { Db } from '../platform/db/database.ts';
import { conflict, HttpError } from '../platform/http/errors.ts';
import { requireAnswerable } from './answerable.ts';
import {
  type AttemptKey,
  alreadySubmitted,
  type LockedAttempt,
  lockAttempt,
  requireLive,
  submissionIdOf,
} from './attempt-queries.ts';
import { hasEnded, isOverdue, timeIsUp } from './deadline.ts';
import { readDraft, updateIfUnchanged } from './draft-batch.ts';
import { CHECKPOINT_INTERVAL_MS, losesMuch, remember } from './draft-history.ts';
import { charactersOf, findDraft, writeDraft } from './draft-rows.ts';
import { keepLateAnswer } from './late-answers.ts';
import { startAttempt } from './start-attempt.ts';
import { settle } from './time-up.ts';

type Save = Draft & { keep?: string | undefined };

export const STALE_DRAFT = '다른 곳에서 저장한 답안이 있습니다.';

/** What a save does to a stored draft. The last two first put the stored text into the history. */
function effectOf(save: Save, stored: { content: string; version: number; checkpointAt: Date }, now: Date) {
  // The stored text sent again under an older version is a retry after a lost reply.
  if (stored.version !== save.version) return stored.content === save.content ? 'repeat' : 'stale';
  if (losesMuch(stored.content, save.content)) return 'rescue';
  return now.getTime() - stored.checkpointAt.getTime() >= CHECKPOINT_INTERVAL_MS ? 'checkpoint' : 'overwrite';
}

/** The refusal for a write to an attempt that has ended. */
export async function tooLate(tx: Db, attempt: LockedAttempt, held = {}): Promise<HttpError> {
  if (!attempt.submittedAt) return timeIsUp(held);
  const id = await submissionIdOf(tx, attempt.id);
  return attempt.autoSubmitted ? timeIsUp({ submission_id: id, ...held }) : alreadySubmitted(id, held);
}

/** A late save's refusal is returned, not thrown, so that the text kept with it commits. */
async function saveLocked(ctx: Context, tx: Db, key: AttemptKey, save: Save, now: Date): Promise<number | HttpError> {
  const locked = await lockAttempt(tx, key);
  if (!locked.submittedAt) requireLive(locked);
  const attempt = isOverdue(locked, now) ? await settle(ctx, tx, locked) : locked;
  const draftKey = { attemptId: attempt.id, questionId: save.question_id };
  async function keepLoser() {
    if (!save.keep || save.keep === save.content) return;
    await remember(tx, draftKey, { content: save.keep, savedAt: now, rescued: true });
  }
  if (hasEnded(attempt, now)) {
    const kept = await keepLateAnswer(tx, attempt, save, now);
    if (kept) await keepLoser();
    return tooLate(tx, attempt, { kept });
  }

  await requireAnswerable(tx, attempt, save.question_id);
  await startAttempt(tx, attempt, now);
  const stored = await findDraft(tx, draftKey);
  const effect = stored ? effectOf(save, stored, now) : 'overwrite';
  if (stored && effect === 'stale') {
    const draft = { question_id: stored.questionId, content: stored.content, version: stored.version };
    throw conflict(STALE_DRAFT, { draft });
  }
  if (stored && (effect === 'rescue' || effect === 'checkpoint')) {
    await remember(tx, draftKey, { content: stored.content, savedAt: stored.savedAt, rescued: effect === 'rescue' });
  }
  const version = (stored?.version ?? 0) + (effect === 'repeat' ? 0 : 1);
  if (effect !== 'repeat') await writeDraft(tx, draftKey, save.content, version, now);
  await keepLoser();
  return version;
}

/** The usual save only overwrites, and needs no transaction. Says whether this was one, and is now stored. */
async function saveUnlocked(db: Db, key: AttemptKey, save: Save, now: Date): Promise<boolean> {
  if (save.keep || save.version === 0) return false;
  const stored = await readDraft(db, { ...key, questionId: save.question_id });
  if (!stored?.live || hasEnded(stored, now) || effectOf(save, stored, now) !== 'overwrite') return false;
  const { attemptId, questionId, version, attemptStamp } = stored;
  const written = { content: save.content, characters: charactersOf(save.content), savedAt: now };
  return (await updateIfUnchanged(db, { attemptId, questionId, version, attemptStamp, ...written })) === true;
}

/** Returns the version that the next save must send. A save is timed by its arrival, however long it then waits. */
export async function saveDraft(ctx: Context, key: AttemptKey, save: Save): Promise<number> {
  const now = ctx.now();
  if (await saveUnlocked(ctx.db, key, save, now)) return save.version + 1;
  const result = await ctx.db.transaction((tx) => saveLocked(ctx, tx, key, save, now));
  if (result instanceof HttpError) throw result;
  return result;
}
