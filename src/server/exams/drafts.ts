import { and, eq, getTableColumns, sql } from 'drizzle-orm';
import type { Draft } from '../../contract/calls/attempts.ts';
import { MESSAGES } from '../../contract/messages.ts';
import { countCharacters } from '../../korean/count.ts';
import type { Context } from '../platform/context.ts';
import type { Db } from '../platform/db/database.ts';
import { drafts } from '../platform/db/schema/assessments.ts';
import { questions } from '../platform/db/schema/papers.ts';
import { conflict, notFound } from '../platform/http/errors.ts';
import {
  type AttemptKey,
  alreadySubmitted,
  isAnswerableSince,
  type LockedAttempt,
  lockAttempt,
  requireLive,
  submissionIdOf,
} from './attempt-queries.ts';
import { graceCutoff, isOverdue, timeIsUp } from './deadline.ts';
import { CHECKPOINT_INTERVAL_MS, type DraftKey, losesMuch, remember } from './draft-history.ts';
import { originOf } from './rewrite-queries.ts';
import { type SmallEdit, saveSmallEdit } from './small-edits.ts';
import { startAttempt } from './start-attempt.ts';

export const draftColumns = { question_id: drafts.questionId, content: drafts.content, version: drafts.version };

type Save = Draft & { keep?: string | undefined };

const charactersOf = (content: string) => (content.trim() === '' ? 0 : countCharacters(content).withSpaces);

const checkpointCutoff = (now: Date) => new Date(now.getTime() - CHECKPOINT_INTERVAL_MS);
const instant = (date: Date) => sql`${date.toISOString()}::timestamptz`;

const asSmallEdit = (key: AttemptKey, { question_id, content, version }: Draft, now: Date): SmallEdit => ({
  assessment_id: key.assessmentId,
  student_id: key.studentId,
  question_id,
  version,
  content,
  characters: charactersOf(content),
  saved_at: now,
  grace_cutoff: graceCutoff(now),
  checkpoint_cutoff: checkpointCutoff(now),
});

export async function requireWritable(tx: Db, attempt: LockedAttempt, questionId: number, now: Date): Promise<void> {
  if (attempt.submittedAt) {
    const submissionId = await submissionIdOf(tx, attempt.id);
    throw attempt.autoSubmitted ? timeIsUp({ submission_id: submissionId }) : alreadySubmitted(submissionId);
  }
  requireLive(attempt);
  if (attempt.expiredAt || isOverdue(attempt, now)) throw timeIsUp();
  await requireAnswerable(tx, attempt, questionId);
}

export async function requireAnswerable(tx: Db, attempt: LockedAttempt, questionId: number): Promise<void> {
  if (attempt.kind === 'rewrite') {
    const { snapshot } = await originOf(tx, attempt.assessmentId);
    if (snapshot.questionId !== questionId) throw notFound(MESSAGES.questionNotFound);
    return;
  }
  const answerable = and(
    eq(questions.id, questionId),
    eq(questions.paperId, attempt.paperId),
    isAnswerableSince(instant(attempt.invitedAt)),
  );
  if (!(await tx.$count(questions, answerable))) throw notFound(MESSAGES.questionNotFound);
}

const isDraft = ({ attemptId, questionId }: DraftKey) =>
  and(eq(drafts.attemptId, attemptId), eq(drafts.questionId, questionId));

/** Stores a text under the version given, whatever is there. The caller has locked the attempt. */
export async function writeDraft(tx: Db, key: DraftKey, content: string, version: number, now: Date): Promise<void> {
  const written = { content, characters: charactersOf(content), version, savedAt: now, checkpointAt: now };
  await tx
    .insert(drafts)
    .values({ ...key, ...written })
    .onConflictDoUpdate({ target: [drafts.attemptId, drafts.questionId], set: written });
}

/** Every other save: the first, one that adds to the history, a retry, and one to be refused. */
async function saveWithHistory(tx: Db, attempt: LockedAttempt, save: Save, now: Date): Promise<number> {
  await requireWritable(tx, attempt, save.question_id, now);
  await startAttempt(tx, attempt, now);
  const key = { attemptId: attempt.id, questionId: save.question_id };
  const [stored] = await tx
    .select({ ...getTableColumns(drafts), rescued: losesMuch(sql`drafts.content`, sql`${save.content}::text`) })
    .from(drafts)
    .where(isDraft(key));

  // The stored text sent again under an older version is a retry after a lost reply.
  const isRetry = stored !== undefined && stored.version !== save.version;
  if (isRetry && stored.content !== save.content) {
    const draft = { question_id: stored.questionId, content: stored.content, version: stored.version };
    throw conflict('다른 곳에서 저장한 답안이 있습니다.', { draft });
  }
  const version = isRetry ? stored.version : (stored?.version ?? 0) + 1;
  if (!isRetry) {
    if (stored && (stored.rescued || stored.checkpointAt <= checkpointCutoff(now))) {
      await remember(tx, key, { content: stored.content, savedAt: stored.savedAt, rescued: stored.rescued });
    }
    await writeDraft(tx, key, save.content, version, now);
  }
  if (save.keep) await remember(tx, key, { content: save.keep, savedAt: now, rescued: true });
  return version;
}

/** Returns the version that the next save must send. A save is timed by its arrival, however long it then waits. */
export async function saveDraft(ctx: Context, key: AttemptKey, save: Save): Promise<number> {
  const now = ctx.now();
  const version =
    save.keep || save.version === 0 ? undefined : await saveSmallEdit(ctx.db, asSmallEdit(key, save, now));
  return version ?? ctx.db.transaction(async (tx) => saveWithHistory(tx, await lockAttempt(tx, key), save, now));
}
