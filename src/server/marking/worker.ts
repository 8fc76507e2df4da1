import { setTimeout as sleep } from 'node:timers/promises';
import { eq, sql } from 'drizzle-orm';
import { MarkingError } from '../../marking/index.ts';
import type { Context } from '../platform/context.ts';
import { questionSnapshots } from '../platform/db/schema/papers.ts';
import { answers, runs, submissions } from '../platform/db/schema/submissions.ts';
import { theRow } from '../platform/db/sql.ts';
import { givingWay } from '../platform/give-way.ts';
import type { RunJob } from '../platform/jobs.ts';
import { anchorsFor, privateWordsOf } from './anchors.ts';
import { delayBeforeRetry } from './judges.ts';
import { recordTokens, spendAllowance, tokenCounter } from './model-use.ts';
import { surveyWorkers } from './presence.ts';
import { ReaderCrashed, ReaderUnavailable } from './reader/index.ts';
import { backlogOf, finishRun, isTurnOf, type Outcome, requeueRun } from './runs.ts';

/** Restarts included, so that no answer is tried for ever. The oldest answer meets every restart of a crash loop. */
const MOST_ATTEMPTS = 50;

/** About a class. The rules mark so few in seconds, so a busy server does not keep their students waiting. */
const FEW_ANSWERS = 50;

const HANDOVER_PAUSE_MS = 2_000;

type Task = NonNullable<Awaited<ReturnType<typeof claimRun>>>;

/** Nothing where the run has finished, has a newer job, or went with its student. */
function claimRun(ctx: Context, job: RunJob) {
  return ctx.db.transaction(async (tx) => {
    const [run] = await tx
      .update(runs)
      .set({ state: 'running', attempts: sql`${runs.attempts} + 1` })
      .where(isTurnOf(job))
      .returning();
    if (!run) return undefined;
    const subject = await tx
      .select({
        answer: answers.content,
        question: questionSnapshots.content,
        questionId: answers.questionId,
        snapshotId: answers.snapshotId,
        studentId: submissions.studentId,
      })
      .from(answers)
      .innerJoin(questionSnapshots, eq(questionSnapshots.id, answers.snapshotId))
      .innerJoin(submissions, eq(submissions.id, answers.submissionId))
      .where(eq(answers.id, run.answerId));
    return { run, ...theRow(subject) };
  });
}

async function askModel(ctx: Context, task: Task, signal: AbortSignal | undefined): Promise<Outcome> {
  const { db, config, judges, now } = ctx;
  const { run, question, answer, studentId } = task;
  if (config.judging.llm && run.attempts === 1) {
    const error = await spendAllowance(db, config.judging.llm, now(), run.byStaff ? undefined : studentId);
    if (error) return { state: 'skipped', error };
  }
  const anchors = await anchorsFor(db, task);
  const privateWords = await privateWordsOf(db, [studentId, ...anchors.map(({ authorId }) => authorId)]);
  const { tokens, onUsage } = tokenCounter();
  try {
    const request = { question, answer, now: now(), signal, anchors, privateWords, onUsage };
    return { state: 'done', evaluation: await judges.mark('llm', request) };
  } finally {
    await recordTokens(db, now(), tokens);
    await db
      .update(runs)
      .set({
        inputTokens: sql`${runs.inputTokens} + ${tokens.inputTokens}`,
        outputTokens: sql`${runs.outputTokens} + ${tokens.outputTokens}`,
      })
      .where(eq(runs.id, run.id));
  }
}

async function attempt(ctx: Context, task: Task, signal?: AbortSignal): Promise<Outcome> {
  const { run, question, answer } = task;
  if (run.attempts > MOST_ATTEMPTS) return { state: 'failed', error: '채점이 여러 번 중단되어 더 시도하지 않습니다.' };
  if (run.judge === 'llm') return askModel(ctx, task, signal);
  const reason = run.judge === 'reader' && ctx.judges.readerStatus()?.reason;
  if (reason) return { state: 'skipped', error: reason };
  const evaluation = await ctx.judges.mark(run.judge, { question, answer, now: ctx.now(), signal });
  return { state: 'done', evaluation };
}

function outcomeOf({ log }: Context, runId: number, err: unknown): Outcome {
  if (err instanceof ReaderUnavailable) return { state: 'skipped', error: err.message };
  if (err instanceof MarkingError || err instanceof ReaderCrashed) return { state: 'failed', error: err.message };
  log.error({ err, runId }, 'marking failed');
  return { state: 'failed', error: '채점 중 예상하지 못한 오류가 발생했습니다.' };
}

async function performRun(ctx: Context, job: RunJob, signal: AbortSignal): Promise<void> {
  if (ctx.jobs.stopping.aborted) return requeueRun(ctx, job, 0);
  const task = await claimRun(ctx, job);
  if (!task) return;
  const { run } = task;
  let outcome: Outcome;
  try {
    outcome = await attempt(ctx, task, signal);
  } catch (error) {
    // The queue has given the job to another worker.
    if (signal.aborted && !ctx.jobs.stopping.aborted) throw error;
    const delay = signal.aborted ? 0 : delayBeforeRetry(error, run.attempts);
    if (delay !== null) return requeueRun(ctx, job, delay);
    outcome = outcomeOf(ctx, run.id, error);
  }
  const { standing } = ctx.judges;
  await finishRun(ctx, run, outcome, run.judge === 'rules' && standing !== 'rules' ? standing : undefined);
}

/** Finishes a new run of the rules here and now, with no judge to follow. */
export async function markByRulesAlone(ctx: Context, runId: number): Promise<void> {
  const task = await claimRun(ctx, { runId, turn: 0 });
  if (task) await finishRun(ctx, task.run, await attempt(ctx, task));
}

/** A worker whose reader is off would skip the whole backlog in moments, so it leaves that to one that can read. */
async function performReading(ctx: Context, job: RunJob, signal: AbortSignal): Promise<void> {
  const { db, judges, jobs } = ctx;
  await judges.whilePreparing(jobs.stopping);
  if (!judges.readerStatus()?.reason || !(await surveyWorkers(db)).canAnyRead) return performRun(ctx, job, signal);
  await requeueRun(ctx, job, 0);
  await sleep(HANDOVER_PAUSE_MS, undefined, { signal: jobs.stopping }).catch(() => {});
}

/** Each judge has its own queue, so that a slow one's backlog never delays the rules. */
export async function startMarkingWorker(ctx: Context): Promise<void> {
  const { jobs, judges, config } = ctx;
  const giveWay = givingWay(async () => (await backlogOf(ctx.db, 'rules')) > FEW_ANSWERS);
  await jobs.work('mark-rules', async (job, signal) => {
    await giveWay();
    await performRun(ctx, job, signal);
  });
  if (judges.standing === 'llm') {
    const concurrency = config.judging.llm?.concurrency ?? 1;
    await jobs.work('mark-llm', (job, signal) => performRun(ctx, job, signal), { concurrency });
  }
  if (judges.standing === 'reader') {
    // In the background: until it ends the reader's runs wait, and nothing else does.
    void judges.prepareReader();
    await jobs.work('mark-reader', (job, signal) => performReading(ctx, job, signal));
  }
}
