// Has a vision model read a batch's answers in the background. Its text is marked, and stays unconfirmed.

import { and, count, eq, inArray, isNull, sql } from 'drizzle-orm';
import { MarkingError } from '../../marking/index.ts';
import { transcribe } from '../../marking/llm/index.ts';
import { isPhotoOf } from '../exams/photo-queries.ts';
import { selectOverReviews } from '../exams/result-joins.ts';
import { canTranscribe, NO_VISION_MODEL, pagesToRead } from '../exams/transcripts.ts';
import { currentJudging } from '../marking/current-judging.ts';
import { delayBeforeRetry } from '../marking/judges.ts';
import { countingTokens, spendAllowance } from '../marking/model-use.ts';
import { queueMarking } from '../marking/runs.ts';
import { holdStudent } from '../people/hold-student.ts';
import type { Context } from '../platform/context.ts';
import type { Db } from '../platform/db/database.ts';
import { scanBatches, scanPages } from '../platform/db/schema/scans.ts';
import { answers, reviews, submissions } from '../platform/db/schema/submissions.ts';
import { countWhere } from '../platform/db/sql.ts';
import { conflict, notFound } from '../platform/http/errors.ts';

/** A local model may take many minutes over a page. */
const JOB_SECONDS = 60 * 60;
const MOST_ATTEMPTS = 4;

/** Pages alone, which no teacher has finished with. */
const isUnread = and(
  eq(answers.content, ''),
  isNull(reviews.transcript),
  isNull(reviews.revisedScore),
  eq(reviews.status, 'pending_review'),
);

const isInBatch = (batchId: number) => sql`(${submissions.attemptId}, ${answers.questionId}) in (
  select ${scanPages.attemptId}, ${scanPages.questionId} from ${scanPages} where ${scanPages.batchId} = ${batchId})`;

export async function transcriptionOf(db: Db, assessmentId: number, batchId: number) {
  const [counts = { answers: 0, unread: 0, queued: 0, failed: 0 }] = await selectOverReviews(db, {
    answers: count(),
    unread: countWhere(isUnread),
    queued: countWhere(and(isUnread, eq(reviews.transcribing, 'queued'))),
    failed: countWhere(and(isUnread, eq(reviews.transcribing, 'failed'))),
  }).where(and(eq(reviews.assessmentId, assessmentId), isInBatch(batchId)));
  return counts;
}

/** Asking again is harmless, and takes up those that failed or whose job a restore has lost. */
export async function queueTranscripts(ctx: Context, batchId: number): Promise<void> {
  if (!(await ctx.db.$count(scanBatches, eq(scanBatches.id, batchId))))
    throw notFound('제출한 묶음을 찾을 수 없습니다.');
  if (!(await canTranscribe(ctx))) throw conflict(NO_VISION_MODEL);
  const unread = await selectOverReviews(ctx.db, { answerId: answers.id })
    .where(and(isInBatch(batchId), isUnread))
    .orderBy(answers.id);
  for (const { answerId } of unread) {
    await ctx.db.transaction(async (tx) => {
      await tx
        .update(reviews)
        .set({ transcribing: 'queued', transcriptError: null })
        .where(eq(reviews.answerId, answerId));
      await ctx.jobs.enqueue(tx, 'transcribe', { answerId, attempt: 1 }, { expireInSeconds: JOB_SECONDS });
    });
  }
}

async function transcribeAnswer(ctx: Context, answerId: number, attempt: number, signal: AbortSignal): Promise<void> {
  const { db, now, log } = ctx;
  const isWanted = and(eq(answers.id, answerId), eq(reviews.transcribing, 'queued'), isUnread);
  const fields = { studentId: reviews.studentId, attemptId: submissions.attemptId, questionId: answers.questionId };
  const [place] = await selectOverReviews(db, fields).where(isWanted);
  if (!place) return;
  const stillWanted = (tx: Db) => inArray(reviews.id, selectOverReviews(tx, { id: reviews.id }).where(isWanted));
  async function fail(transcriptError: string) {
    await db.update(reviews).set({ transcribing: 'failed', transcriptError }).where(stillWanted(db));
  }

  const { llm } = await currentJudging(ctx);
  if (!llm?.vision) return fail(NO_VISION_MODEL);
  const spent = attempt === 1 && (await spendAllowance(db, llm, now()));
  if (spent) return fail(spent);
  let transcript: string;
  try {
    const pages = await pagesToRead(ctx, isPhotoOf(place.studentId, place.attemptId, place.questionId));
    transcript = await countingTokens(ctx, (hooks) => transcribe(llm, pages, { ...hooks, signal }));
  } catch (err) {
    if (signal.aborted) throw err;
    const startAfter = attempt < MOST_ATTEMPTS ? delayBeforeRetry(err, attempt) : null;
    if (startAfter !== null) {
      const options = { startAfter, expireInSeconds: JOB_SECONDS };
      return ctx.jobs.enqueue(db, 'transcribe', { answerId, attempt: attempt + 1 }, options);
    }
    if (err instanceof MarkingError) return fail(err.message);
    log.error({ err, answerId }, 'transcribing failed');
    return fail('사진을 읽는 중 예상하지 못한 오류가 발생했습니다.');
  }

  await db.transaction(async (tx) => {
    await holdStudent(tx, place.studentId);
    // Locked first, so that the next statement sees a text that a teacher has confirmed meanwhile.
    await tx.select({ id: reviews.id }).from(reviews).where(eq(reviews.answerId, answerId)).for('no key update');
    const stored = await tx
      .update(reviews)
      .set({ transcript, transcribing: null })
      .where(stillWanted(tx))
      .returning({ id: reviews.id });
    if (stored.length > 0) await queueMarking(ctx, tx, [answerId], { byStaff: true });
  });
}

export const startTranscribing = (ctx: Context) =>
  ctx.jobs.work('transcribe', ({ answerId, attempt }, signal) => transcribeAnswer(ctx, answerId, attempt, signal));
