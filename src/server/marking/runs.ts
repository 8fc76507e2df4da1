import { eq, sql } from 'drizzle-orm';
import type { JudgeKind } from '../../contract/evaluation.ts';
import type { Context } from '../platform/context.ts';
import type { Db } from '../platform/db/database.ts';
import { reviews, runs } from '../platform/db/schema/submissions.ts';

/** Starts a run and its job for each answer with none under way. Returns the answers that it started. */
export async function queueMarking(ctx: Context, tx: Db, answerIds: number[], judge: JudgeKind = 'rules') {
  if (answerIds.length === 0) return [];
  const started = await tx
    .insert(runs)
    .values(answerIds.map((answerId) => ({ answerId, judge, state: 'queued' as const, createdAt: ctx.now() })))
    .onConflictDoNothing({ target: runs.answerId, where: sql`${runs.state} in ('queued', 'running')` })
    .returning({ id: runs.id, answerId: runs.answerId });
  for (const run of started) {
    await tx.update(reviews).set({ latestRunId: run.id }).where(eq(reviews.answerId, run.answerId));
    await ctx.jobs.enqueue(tx, 'mark-rules', { runId: run.id });
  }
  return started.map((run) => run.answerId);
}
