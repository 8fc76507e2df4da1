import { and, desc, eq, inArray, ne, sql } from 'drizzle-orm';
import type { Evaluation, JudgeKind } from '../../contract/evaluation.ts';
import type { Context } from '../platform/context.ts';
import type { Db } from '../platform/db/database.ts';
import { users } from '../platform/db/schema/accounts.ts';
import { questionSnapshots } from '../platform/db/schema/papers.ts';
import { answers, reviews, runs } from '../platform/db/schema/submissions.ts';
import type { RunJob } from '../platform/jobs.ts';
import { currentJudging } from './current-judging.ts';

export type Run = typeof runs.$inferSelect;

/** `declined`: no judge can mark this answer, which is no failure. It is stored as `skipped`, and waits for the teacher. */
export type Outcome =
  { state: 'done'; evaluation: Evaluation } | { state: 'failed' | 'skipped' | 'declined'; error: string };

/** Written as the partial indexes have it. */
export const UNFINISHED = sql`${runs.state} in ('queued', 'running')`;

export const isTurnOf = ({ runId, turn }: RunJob) => and(eq(runs.id, runId), eq(runs.turn, turn), UNFINISHED);

const NEXT_TURN = { state: 'queued' as const, turn: sql`${runs.turn} + 1` };
const MOST_CAUGHT_UP = 500;
/** A slow model's job may wait behind three others. A dead worker is noticed by its heartbeat, not by this. */
const MODEL_JOB_SECONDS = 4 * 60 * 60;

/** Less than any run's id could make a priority. */
const BEHIND_ALL = -1_000_000_000;

interface Place {
  delaySeconds?: number;
  /** Behind every run that is not, also those queued later. */
  isLast?: boolean;
}

/** The oldest run goes first, after a retry or a restart too, so that the place shown in the queue holds. */
export const enqueueRun = (
  { jobs }: Context,
  tx: Db,
  { id, judge, turn }: Pick<Run, 'id' | 'judge' | 'turn'>,
  { delaySeconds = 0, isLast = false }: Place = {},
) =>
  jobs.enqueue(
    tx,
    `mark-${judge}`,
    { runId: id, turn },
    {
      priority: (isLast ? BEHIND_ALL : 0) - id,
      ...(delaySeconds > 0 && { startAfter: delaySeconds }),
      ...(judge === 'llm' && { expireInSeconds: MODEL_JOB_SECONDS }),
    },
  );

export const backlogOf = (db: Db, judge?: JudgeKind) =>
  db.$count(runs, and(UNFINISHED, judge && eq(runs.judge, judge)));

/** Starts a run and its job for each answer with none under way, teacher-only ones apart. Returns those answers. */
export async function queueMarking(
  ctx: Context,
  tx: Db,
  answerIds: number[],
  { judge = 'rules', byStaff = false }: { judge?: JudgeKind; byStaff?: boolean } = {},
) {
  if (answerIds.length === 0) return [];
  await lockReviews(tx, answerIds);
  const markable = await tx
    .select({ answerId: answers.id })
    .from(answers)
    .innerJoin(questionSnapshots, eq(questionSnapshots.id, answers.snapshotId))
    .where(
      and(inArray(answers.id, answerIds), sql`${questionSnapshots.content} -> 'teacher_only' is distinct from 'true'`),
    )
    .orderBy(answers.id);
  if (markable.length === 0) return [];
  const started = await tx
    .insert(runs)
    .values(
      markable.map(({ answerId }) => ({ answerId, judge, byStaff, state: 'queued' as const, createdAt: ctx.now() })),
    )
    .onConflictDoNothing({ target: runs.answerId, where: UNFINISHED })
    .returning();
  for (const run of started) {
    await tx.update(reviews).set({ latestRunId: run.id }).where(eq(reviews.answerId, run.answerId));
    await enqueueRun(ctx, tx, run);
  }
  return started.map((run) => run.answerId);
}

/** Students first and then their reviews, always before runs are written, so that no two transactions deadlock. */
async function lockReviews(tx: Db, answerIds: number[]) {
  const areOfAnswers = inArray(reviews.answerId, answerIds);
  const authors = tx.select({ id: reviews.studentId }).from(reviews).where(areOfAnswers);
  await tx.select({ id: users.id }).from(users).where(inArray(users.id, authors)).orderBy(users.id).for('key share');
  return tx
    .select({ doneRunId: reviews.latestDoneRunId })
    .from(reviews)
    .where(areOfAnswers)
    .orderBy(reviews.id)
    .for('no key update');
}

function columnsOf(outcome: Outcome, hasResult: boolean) {
  if (outcome.state === 'done') return { ...outcome, totalScore: outcome.evaluation.total_score };
  // With no earlier result to stand, a skipped run would hide an answer that nobody has marked.
  const isFailure = outcome.state === 'failed' || (outcome.state === 'skipped' && !hasResult);
  return { state: isFailure ? ('failed' as const) : ('skipped' as const), error: outcome.error };
}

/**
 * Only the first outcome of a run is kept, so its job can run twice. The `next` judge's run commits with it,
 * so the answer never looks finished in between.
 */
export async function finishRun(ctx: Context, run: Run, outcome: Outcome, next?: JudgeKind): Promise<void> {
  await ctx.db.transaction(async (tx) => {
    const [review] = await lockReviews(tx, [run.answerId]);
    const [finished] = await tx
      .update(runs)
      .set({ ...columnsOf(outcome, Boolean(review?.doneRunId)), finishedAt: ctx.now() })
      // A result is good whichever turn made it, but only the current turn may give up.
      .where(
        outcome.state === 'done' ? and(eq(runs.id, run.id), UNFINISHED) : isTurnOf({ runId: run.id, turn: run.turn }),
      )
      .returning({ id: runs.id });
    if (!finished) return;
    if (outcome.state === 'done') {
      const { doubts, teacher_alerts } = outcome.evaluation;
      await tx
        .update(reviews)
        .set({ latestDoneRunId: run.id, latestIsFlagged: doubts.length + teacher_alerts.length > 0 })
        .where(eq(reviews.answerId, run.answerId));
    }
    if (next) await queueMarking(ctx, tx, [run.answerId], { judge: next, byStaff: run.byStaff });
  });
}

/** With `judge`, the run is handed to that one, who starts counting attempts afresh. */
export async function requeueRun(
  ctx: Context,
  job: RunJob,
  { judge, ...place }: Place & { judge?: JudgeKind } = {},
): Promise<void> {
  await ctx.db.transaction(async (tx) => {
    const [run] = await tx
      .update(runs)
      .set({ ...NEXT_TURN, ...(judge && { judge, attempts: 0 }) })
      .where(isTurnOf(job))
      .returning();
    if (run) await enqueueRun(ctx, tx, run, place);
  });
}

/**
 * Gives unfinished runs a new job at once: a dead worker's come back only after a missed heartbeat, and a restored
 * database has none. A run that waited for a judge who no longer stands goes to the one who does.
 */
export async function resumeRuns(ctx: Context, tx: Db, { isAlone }: { isAlone: boolean }): Promise<void> {
  const { standing } = await currentJudging(ctx, tx);
  const judge = sql`case when ${runs.judge} = 'rules' then 'rules' else ${standing} end`;
  const attempts = sql`case when ${runs.judge} = ${judge} then ${runs.attempts} else 0 end`;
  const unfinished = await tx
    .update(runs)
    .set({ ...NEXT_TURN, judge, attempts })
    // Beside other workers the jobs are in order, and taking over a run that one of them has begun would do it twice.
    .where(and(UNFINISHED, isAlone ? undefined : ne(runs.judge, judge)))
    .returning();
  for (const run of unfinished) await enqueueRun(ctx, tx, run);
}

/** Gives the reader the newest of the waiting answers that passed while it was off. */
export async function queueMissedReading(ctx: Context): Promise<void> {
  const missed = await ctx.db
    .select({ answerId: reviews.answerId })
    .from(reviews)
    .innerJoin(runs, eq(runs.id, reviews.latestRunId))
    .where(and(eq(reviews.status, 'pending_review'), eq(runs.state, 'skipped'), eq(runs.judge, 'reader')))
    .orderBy(desc(reviews.id))
    .limit(MOST_CAUGHT_UP);
  const answerIds = missed.map(({ answerId }) => answerId).reverse();
  await ctx.db.transaction((tx) => queueMarking(ctx, tx, answerIds, { judge: 'reader' }));
}

/** SQL over `answers` and `reviews`: the text that judges and staff work on. */
export const markedText = sql<string>`coalesce(${reviews.transcript}, ${answers.content})`;
