import { setTimeout as sleep } from 'node:timers/promises';
import { eq, sql } from 'drizzle-orm';
import { modelDefaults } from '../../contract/model-settings.ts';
import { MarkingError } from '../../marking/index.ts';
import { markerFor } from '../../marking/mark-question.ts';
import type { Context } from '../platform/context.ts';
import { questionSnapshots } from '../platform/db/schema/papers.ts';
import { answers, reviews, runs, submissions } from '../platform/db/schema/submissions.ts';
import { theRow } from '../platform/db/sql.ts';
import { givingWay } from '../platform/give-way.ts';
import type { RunJob } from '../platform/jobs.ts';
import type { LlmSettings } from '../platform/llm-settings.ts';
import { UNSEAL_FAILED } from '../platform/secrets.ts';
import { takingTurns } from '../platform/turns.ts';
import { anchorsFor, privateWordsOf } from './anchors.ts';
import { imagesFor } from './ask-model.ts';
import { currentJudging } from './current-judging.ts';
import { delayBeforeRetry } from './judges.ts';
import { countingTokens, spendAllowance } from './model-use.ts';
import { surveyWorkers } from './presence.ts';
import { ReaderCrashed, ReaderUnavailable } from './reader/index.ts';
import { backlogOf, finishRun, isTurnOf, markedText, type Outcome, requeueRun } from './runs.ts';

/** Restarts included, so that no answer is tried for ever. The oldest answer meets every restart of a crash loop. */
const MOST_ATTEMPTS = 50;

/** About a class. The rules mark so few in seconds, so a busy server does not keep their students waiting. */
const FEW_ANSWERS = 50;

/** Question and answer together, as JSON. A real one has a fifth of this, and the rules' time grows with it. */
const OUTSIZE_CHARACTERS = 100_000;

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
        answer: markedText,
        question: questionSnapshots.content,
        questionId: answers.questionId,
        snapshotId: answers.snapshotId,
        studentId: submissions.studentId,
      })
      .from(answers)
      .innerJoin(reviews, eq(reviews.answerId, answers.id))
      .innerJoin(questionSnapshots, eq(questionSnapshots.id, answers.snapshotId))
      .innerJoin(submissions, eq(submissions.id, answers.submissionId))
      .where(eq(answers.id, run.answerId));
    return { run, ...theRow(subject) };
  });
}

async function askModel(ctx: Context, task: Task, llm: LlmSettings, signal?: AbortSignal): Promise<Outcome> {
  const { db, judges, now } = ctx;
  const { run, question, answer, studentId } = task;
  if (run.attempts === 1) {
    const error = await spendAllowance(db, llm, now(), run.byStaff ? undefined : studentId);
    if (error) return { state: question.kind === 'worked' ? 'declined' : 'skipped', error };
  }
  const anchors = await anchorsFor(db, task);
  const privateWords = await privateWordsOf(db, [studentId, ...anchors.map(({ authorId }) => authorId)]);
  const images = await imagesFor(ctx, question, llm);
  return countingTokens(ctx, async ({ onUsage }, tokens) => {
    try {
      const request = { question, answer, now: now(), signal, anchors, privateWords, onUsage };
      return { state: 'done', evaluation: await judges.mark({ judge: 'llm', llm, images }, request) };
    } finally {
      await db
        .update(runs)
        .set({
          inputTokens: sql`${runs.inputTokens} + ${tokens.inputTokens}`,
          outputTokens: sql`${runs.outputTokens} + ${tokens.outputTokens}`,
        })
        .where(eq(runs.id, run.id));
    }
  });
}

async function attempt(ctx: Context, task: Task, llm?: LlmSettings, signal?: AbortSignal): Promise<Outcome> {
  const { run, question, answer } = task;
  const { judge } = run;
  if (run.attempts > MOST_ATTEMPTS) return { state: 'failed', error: '채점이 여러 번 중단되어 더 시도하지 않습니다.' };
  if (judge === 'llm') return llm ? askModel(ctx, task, llm, signal) : { state: 'failed', error: UNSEAL_FAILED };
  const reason = judge === 'reader' && ctx.judges.readerStatus()?.reason;
  if (reason) return { state: 'skipped', error: reason };
  return { state: 'done', evaluation: await ctx.judges.mark({ judge }, { question, answer, now: ctx.now(), signal }) };
}

function outcomeOf({ log }: Context, runId: number, err: unknown): Outcome {
  if (err instanceof ReaderUnavailable) return { state: 'skipped', error: err.message };
  if (err instanceof MarkingError)
    return { state: err.code === 'unreadable' ? 'declined' : 'failed', error: err.message };
  if (err instanceof ReaderCrashed) return { state: 'failed', error: err.message };
  log.error({ err, runId }, 'marking failed');
  return { state: 'failed', error: '채점 중 예상하지 못한 오류가 발생했습니다.' };
}

/** Every answer is first queued for the rules. They mark an essay provisionally, and pass on what is not theirs. */
async function performRun(ctx: Context, job: RunJob, signal: AbortSignal): Promise<void> {
  if (ctx.jobs.stopping.aborted) return requeueRun(ctx, job);
  const task = await claimRun(ctx, job);
  if (!task) return;
  const { run, question } = task;
  const { standing, llm } = await currentJudging(ctx);
  const { judge: last, teacherReason } = markerFor(question, standing);
  if (!last) return finishRun(ctx, run, { state: 'declined', error: teacherReason });
  const isProvisional = run.judge === 'rules' && last !== 'rules' && question.kind === 'essay';
  if (run.judge !== last && !isProvisional) return requeueRun(ctx, job, { judge: last });
  const isNewToRules = run.judge === 'rules' && run.turn === 0;
  if (isNewToRules && JSON.stringify([question, task.answer]).length > OUTSIZE_CHARACTERS) {
    return requeueRun(ctx, job, { isLast: true });
  }

  let outcome: Outcome;
  try {
    outcome = await attempt(ctx, task, llm, signal);
  } catch (error) {
    // The queue has given the job to another worker.
    if (signal.aborted && !ctx.jobs.stopping.aborted) throw error;
    const delay = signal.aborted ? 0 : delayBeforeRetry(error, run.attempts);
    if (delay !== null) return requeueRun(ctx, job, { delaySeconds: delay });
    outcome = outcomeOf(ctx, run.id, error);
  }
  // The reader cannot read what the rules cannot, but a language model may.
  const goesOn = isProvisional && (outcome.state !== 'declined' || last === 'llm');
  await finishRun(ctx, run, outcome, goesOn ? last : undefined);
}

/** Finishes a new run of the rules here and now, with no judge to follow. */
export async function markByRulesAlone(ctx: Context, runId: number): Promise<void> {
  const task = await claimRun(ctx, { runId, turn: 0 });
  if (!task) return;
  const { teacherReason: error } = markerFor(task.question, 'rules');
  await finishRun(ctx, task.run, error ? { state: 'declined', error } : await attempt(ctx, task));
}

/** A worker whose reader is off would skip the whole backlog in moments, so it leaves that to one that can read. */
async function performReading(ctx: Context, job: RunJob, signal: AbortSignal): Promise<void> {
  const { db, judges, jobs } = ctx;
  if ((await currentJudging(ctx)).standing !== 'reader') return performRun(ctx, job, signal);
  judges.wakeReader();
  await judges.whilePreparing(jobs.stopping);
  if (!judges.readerStatus()?.reason || !(await surveyWorkers(db)).canAnyRead) return performRun(ctx, job, signal);
  await requeueRun(ctx, job);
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
  // A model may be saved or removed at any time, so each queue that the variables allow is worked from the start.
  const { chosen = 'llm', llm, llmOptions } = config.judging;
  if (chosen === 'llm') {
    const concurrency = llm?.concurrency ?? llmOptions.concurrency ?? modelDefaults('anthropic').concurrency;
    const waitForTurn = takingTurns({ atOnce: 1, mostWaiting: concurrency, refusal: () => new Error('No turn.') });
    const perform = async (job: RunJob, signal: AbortSignal) => {
      const endTurn = (await currentJudging(ctx)).llm?.concurrency === 1 ? await waitForTurn() : undefined;
      await performRun(ctx, job, signal).finally(endTurn);
    };
    await jobs.work('mark-llm', perform, { concurrency });
  }
  if (judges.readerStatus()) {
    // In the background: until it ends the reader's runs wait, and nothing else does.
    if ((await currentJudging(ctx)).standing === 'reader') judges.wakeReader();
    await jobs.work('mark-reader', (job, signal) => performReading(ctx, job, signal));
  }
}
