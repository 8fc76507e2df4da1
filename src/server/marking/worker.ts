import { and, eq, inArray } from 'drizzle-orm';
import type { Evaluation } from '../../contract/evaluation.ts';
import { MarkingError, markAnswer, rulesJudge } from '../../marking/index.ts';
import type { Context } from '../platform/context.ts';
import { questionSnapshots } from '../platform/db/schema/papers.ts';
import { answers, reviews, runs } from '../platform/db/schema/submissions.ts';

type Outcome = { evaluation: Evaluation } | { error: string };

const UNFINISHED = inArray(runs.state, ['queued', 'running']);

const isLive = (runId: number) => and(eq(runs.id, runId), UNFINISHED);

/** Nothing where the run has finished, or went with its student. */
async function claimRun({ db }: Context, runId: number) {
  const [run] = await db.update(runs).set({ state: 'running' }).where(isLive(runId)).returning();
  if (!run) return undefined;
  const [task] = await db
    .select({ answerId: answers.id, answer: answers.content, question: questionSnapshots.content })
    .from(answers)
    .innerJoin(questionSnapshots, eq(questionSnapshots.id, answers.snapshotId))
    .where(eq(answers.id, run.answerId));
  return task;
}

/** Only the first outcome of a run is kept, so its job can run twice. */
async function finishRun(ctx: Context, runId: number, answerId: number, outcome: Outcome) {
  await ctx.db.transaction(async (tx) => {
    // The review first, as a teacher's request locks it, so that the two cannot deadlock.
    await tx.select({ id: reviews.id }).from(reviews).where(eq(reviews.answerId, answerId)).for('update');
    const result =
      'evaluation' in outcome
        ? { state: 'done' as const, ...outcome, totalScore: outcome.evaluation.total_score }
        : { state: 'failed' as const, ...outcome };
    const [finished] = await tx
      .update(runs)
      .set({ ...result, finishedAt: ctx.now() })
      .where(isLive(runId))
      .returning({ id: runs.id });
    if (!finished || result.state !== 'done') return;
    await tx.update(reviews).set({ latestDoneRunId: runId }).where(eq(reviews.answerId, answerId));
  });
}

export async function performRun(ctx: Context, runId: number): Promise<void> {
  const task = await claimRun(ctx, runId);
  if (!task) return;
  const outcome = await markAnswer(rulesJudge, { question: task.question, answer: task.answer, now: ctx.now() }).then(
    (evaluation): Outcome => ({ evaluation }),
    (err): Outcome => {
      if (err instanceof MarkingError) return { error: err.message };
      ctx.log.error({ err, runId }, 'marking failed');
      return { error: '채점 중 예상하지 못한 오류가 발생했습니다.' };
    },
  );
  await finishRun(ctx, runId, task.answerId, outcome);
}

/** A stopped server's jobs come back only after a missed heartbeat. A second job is harmless, and starts at once. */
async function resumeRuns({ db, jobs }: Context): Promise<void> {
  const unfinished = await db
    .select({ runId: runs.id })
    .from(runs)
    .where(and(eq(runs.judge, 'rules'), UNFINISHED))
    .orderBy(runs.id);
  await db.transaction(async (tx) => {
    for (const payload of unfinished) await jobs.enqueue(tx, 'mark-rules', payload);
  });
}

export async function startMarkingWorker(ctx: Context): Promise<void> {
  await resumeRuns(ctx);
  await ctx.jobs.work('mark-rules', ({ runId }) => performRun(ctx, runId));
}
