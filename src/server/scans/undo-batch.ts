import { setImmediate as nextTurn } from 'node:timers/promises';
import { and, eq, inArray, sql } from 'drizzle-orm';
import { recountSubmission, workBuiltOn } from '../exams/amend-submission.ts';
import { type LockedAttempt, lockAttempt, submissionIdOf } from '../exams/attempt-queries.ts';
import { refreshDeadlines } from '../exams/deadline.ts';
import { NOT_SUBMITTED, withdrawSubmission } from '../exams/more-time.ts';
import type { Context } from '../platform/context.ts';
import type { Db } from '../platform/db/database.ts';
import { users } from '../platform/db/schema/accounts.ts';
import { attempts } from '../platform/db/schema/assessments.ts';
import { photos } from '../platform/db/schema/photos.ts';
import { scanBatches, scanPages } from '../platform/db/schema/scans.ts';
import { answers } from '../platform/db/schema/submissions.ts';
import { found } from '../platform/http/errors.ts';
import { lockScans } from './roster.ts';

type Page = typeof scanPages.$inferSelect;

/** Leaves the attempt as it was before its pages came. Submitting had started one that the student had not. */
async function reopen(tx: Db, attempt: LockedAttempt, now: Date) {
  await withdrawSubmission(tx, attempt.id, now);
  const own = eq(attempts.id, attempt.id);
  const startedAt = sql`nullif(${attempts.startedAt}, ${attempts.submittedAt})`;
  await tx
    .update(attempts)
    .set({ ...NOT_SUBMITTED, startedAt })
    .where(own);
  await refreshDeadlines(tx, own, now);
}

/** Takes away the answers that consist of these pages alone. False, with nothing changed, where work would go with them. */
async function takeFromSubmission(tx: Db, attempt: LockedAttempt, pages: Page[], now: Date): Promise<boolean> {
  const submissionId = await submissionIdOf(tx, attempt.id);
  const all = await tx.select().from(answers).where(eq(answers.submissionId, submissionId));
  const attached = await tx.select().from(photos).where(eq(photos.attemptId, attempt.id));
  const otherPhotos = attached.filter(({ id }) => !pages.some(({ photoId }) => photoId === id));
  const touched = all.filter((answer) => pages.some(({ questionId }) => questionId === answer.questionId));
  const emptied = touched.filter(
    ({ questionId, content }) => content === '' && !otherPhotos.some((photo) => photo.questionId === questionId),
  );
  const isOursAlone =
    pages.some(({ madeSubmissionId }) => madeSubmissionId === submissionId) &&
    otherPhotos.every(({ addedByName }) => addedByName === null);
  const endsSubmission = isOursAlone || emptied.length === all.length;

  const among = (some: typeof all) =>
    inArray(
      answers.id,
      some.map(({ id }) => id),
    );
  const atStake = endsSubmission ? all : touched;
  if (atStake.some(({ transcribedByName }) => transcribedByName) || (await workBuiltOn(tx, among(atStake))))
    return false;
  await tx.delete(answers).where(among(emptied));
  await (endsSubmission ? reopen(tx, attempt, now) : recountSubmission(tx, attempt.id, submissionId));
  return true;
}

async function undoFor({ now }: Context, tx: Db, batch: typeof scanBatches.$inferSelect, studentId: number) {
  await lockScans(tx, batch.assessmentId);
  const attempt = await lockAttempt(tx, { assessmentId: batch.assessmentId, studentId });
  const areTheirs = and(eq(scanPages.batchId, batch.id), eq(scanPages.attemptId, attempt.id));
  const pages = await tx.select().from(scanPages).where(areTheirs);
  if (attempt.submittedAt && !(await takeFromSubmission(tx, attempt, pages, now()))) return false;
  await tx
    .update(scanPages)
    .set({ batchId: null, photoId: null, madeSubmissionId: null, version: sql`${scanPages.version} + 1` })
    .where(areTheirs);
  const photoIds = pages.flatMap(({ photoId }) => photoId ?? []);
  await tx.delete(photos).where(inArray(photos.id, photoIds));
  return true;
}

/** The pages wait again as they were matched. Gives the names of the students whose pages had to stay. */
export async function undoBatch(ctx: Context, id: number): Promise<string[]> {
  const [row] = await ctx.db.select().from(scanBatches).where(eq(scanBatches.id, id));
  const batch = found(row, '되돌릴 제출을 찾을 수 없습니다.');
  const students = await ctx.db
    .selectDistinct({ id: users.id, name: users.name })
    .from(scanPages)
    .innerJoin(attempts, eq(attempts.id, scanPages.attemptId))
    .innerJoin(users, eq(users.id, attempts.studentId))
    .where(eq(scanPages.batchId, id))
    .orderBy(users.name);
  const kept = [];
  for (const student of students) {
    if (!(await ctx.db.transaction((tx) => undoFor(ctx, tx, batch, student.id)))) kept.push(student.name);
    await nextTurn();
  }
  return kept;
}
