import { setImmediate as nextTurn } from 'node:timers/promises';
import { and, eq, isNotNull, lte, notInArray, type SQL } from 'drizzle-orm';
import type { Context } from '../platform/context.ts';
import type { Db } from '../platform/db/database.ts';
import { attempts } from '../platform/db/schema/assessments.ts';
import { repeat } from '../platform/repeat.ts';
import { type AttemptKey, type LockedAttempt, lockAttempt, lockFreeAttempts } from './attempt-queries.ts';
import { graceCutoff, IS_OPEN, isOverdue } from './deadline.ts';
import { savedWorkOf } from './draft-rows.ts';
import { whyNoPractice } from './personal.ts';
import { storeSubmission } from './store-submission.ts';
import { savedAnswers } from './work.ts';

const SWEEP_INTERVAL_MS = 1_000;

/** Submits the drafts and photos, where there are any. */
export async function endAttempt(ctx: Context, tx: Db, attempt: LockedAttempt): Promise<void> {
  const now = ctx.now();
  const own = eq(attempts.id, attempt.id);
  const answers = attempt.live ? savedAnswers(await savedWorkOf(tx, attempt.id)) : [];
  if (answers.length === 0) {
    await tx.update(attempts).set({ expiredAt: now }).where(own);
  } else if (attempt.kind === 'practice' && (await whyNoPractice(tx, attempt))) {
    // Its result would show the sample answer, so the writing waits, off the clock, until practice is allowed again.
    await tx.update(attempts).set({ reopenedAt: now, reopenedUntil: null, deadlineAt: null }).where(own);
  } else {
    await storeSubmission(ctx, tx, attempt, { answers, enteredByName: null, automatic: true });
  }
}

/** Ends the attempt if its time is up. Returns it as it then is. */
export async function settle(ctx: Context, tx: Db, attempt: LockedAttempt): Promise<LockedAttempt> {
  if (!isOverdue(attempt, ctx.now())) return attempt;
  await endAttempt(ctx, tx, attempt);
  return lockAttempt(tx, attempt);
}

/** Hands in the drafts of those who are still writing, as the deadline would: before their assessment is deleted. */
export async function endAttempts(ctx: Context, tx: Db, which: SQL): Promise<void> {
  const writing = and(which, IS_OPEN, isNotNull(attempts.startedAt));
  for (const key of await tx.select().from(attempts).where(writing).orderBy(attempts.id)) {
    const attempt = await lockAttempt(tx, key);
    if (!attempt.submittedAt) await endAttempt(ctx, tx, { ...attempt, deadlineAt: ctx.now() });
  }
}

/** For a read that finds an attempt overdue, so that its student need not wait for the sweep. */
export const settleNow = (ctx: Context, key: AttemptKey) =>
  ctx.db.transaction(async (tx) => settle(ctx, tx, await lockAttempt(tx, key)));

/** Returns whether there was one. An attempt that fails or is busy joins `failed`, so that it holds up no other. */
async function settleNextOverdue(ctx: Context, failed: number[]): Promise<boolean> {
  const overdue = and(IS_OPEN, lte(attempts.deadlineAt, graceCutoff(ctx.now())), notInArray(attempts.id, failed));
  let attemptId: number | undefined;
  try {
    await ctx.db.transaction(async (tx) => {
      const [next] = await tx
        .select()
        .from(attempts)
        .where(overdue)
        .orderBy(attempts.deadlineAt)
        .limit(1)
        .for('no key update', { skipLocked: true });
      attemptId = next?.id;
      if (!next) return;
      // Waiting for a student's row while holding their attempt could deadlock with erasing them.
      const [attempt] = await lockFreeAttempts(tx, [next]);
      if (attempt) await settle(ctx, tx, attempt);
      else failed.push(next.id);
    });
  } catch (err) {
    ctx.log.error({ err, attemptId }, 'ending an overdue attempt failed');
    if (attemptId !== undefined) failed.push(attemptId);
  }
  return attemptId !== undefined;
}

/** Deadlines live in the database alone, so any process may end any attempt, after a restart too. Returns its stop. */
export function startDeadlineSweep(ctx: Context): () => Promise<void> {
  return repeat(SWEEP_INTERVAL_MS, async (stopping) => {
    const failed: number[] = [];
    // The embedded database runs on the event loop, so requests get a turn between attempts.
    while (!stopping.aborted && (await settleNextOverdue(ctx, failed))) await nextTurn();
  });
}
