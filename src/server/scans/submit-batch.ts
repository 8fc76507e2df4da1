import { setImmediate as nextTurn } from 'node:timers/promises';
import { eq } from 'drizzle-orm';
import type { SeenPage } from '../../contract/calls/scans.ts';
import { LIMITS } from '../../contract/limits.ts';
import { lockAttempt } from '../exams/attempt-queries.ts';
import { isPhotoOf } from '../exams/photo-queries.ts';
import { submitAttempt } from '../exams/submit.ts';
import type { Context } from '../platform/context.ts';
import type { Db } from '../platform/db/database.ts';
import { photos } from '../platform/db/schema/photos.ts';
import { scanBatches, scanPages } from '../platform/db/schema/scans.ts';
import { theRow } from '../platform/db/sql.ts';
import { conflict } from '../platform/http/errors.ts';
import type { Actor } from '../platform/sessions.ts';
import { lockScans } from './roster.ts';
import { pagesAsSeen, pagesChanged } from './settle.ts';
import { presentScans } from './views.ts';

/** Scanned pages follow any photos that an answer has, in their own order whichever came first. */
const FIRST_POSITION = 1_000;

type Batch = typeof scanBatches.$inferSelect;

/** The pages by student, once nothing is left to settle and they are the very ones that the teacher saw. */
async function readyPages(ctx: Context, assessmentId: number, seen: SeenPage[]) {
  const { files, pages, students } = await presentScans(ctx, assessmentId);
  if (files.some(({ reading }) => reading)) throw conflict('아직 읽고 있는 파일이 있습니다. 끝난 뒤에 제출해주세요.');
  const unsettled = pages.filter(({ status }) => status === 'unmatched' || status === 'doubled').length;
  if (unsettled > 0) throw conflict(`확인할 쪽이 ${unsettled}쪽 남아 있습니다. 학생을 정하거나 뺀 뒤에 제출해주세요.`);
  const ready = pages.filter(({ status }) => status === 'matched');
  const versions = new Map(seen.map(({ id, version }) => [id, version]));
  if (ready.length !== seen.length || ready.some(({ id, version }) => versions.get(id) !== version))
    throw pagesChanged();

  const byStudent = students.flatMap((student) => {
    const own = ready.filter(({ place }) => place?.student_id === student.id);
    return own.length > 0 ? { student, own } : [];
  });
  for (const { student, own } of byStudent) {
    for (const questionId of new Set(own.map(({ place }) => place?.question_id))) {
      const held = await ctx.db.$count(photos, isPhotoOf(student.id, student.attemptId, questionId));
      if (held + own.filter(({ place }) => place?.question_id === questionId).length > LIMITS.photosPerAnswer) {
        throw conflict(`${student.name} 학생의 답안이 이미 붙인 사진과 합쳐 ${LIMITS.photosPerAnswer}쪽을 넘습니다.`);
      }
    }
  }
  return byStudent;
}

async function submitFor(ctx: Context, tx: Db, batch: Batch, studentId: number, seen: SeenPage[]) {
  const { assessmentId, byName } = batch;
  await lockScans(tx, assessmentId);
  const attempt = await lockAttempt(tx, { assessmentId, studentId });
  const attached = [];
  for (const { id, questionId, page, imageHash, width, height, sheet } of await pagesAsSeen(tx, assessmentId, seen)) {
    if (questionId === null || page === null) throw pagesChanged();
    const place = { studentId, attemptId: attempt.id, questionId, position: FIRST_POSITION + page };
    const photo = { ...place, imageHash, width, height, sheet, addedByName: byName, createdAt: ctx.now() };
    attached.push({ id, photoId: theRow(await tx.insert(photos).values(photo).returning({ id: photos.id })).id });
  }
  const submissionId = await submitAttempt(ctx, tx, attempt, { answers: [], enteredByName: byName });
  const madeSubmissionId = attempt.submittedAt ? null : submissionId;
  for (const { id, photoId } of attached) {
    await tx.update(scanPages).set({ batchId: batch.id, photoId, madeSubmissionId }).where(eq(scanPages.id, id));
  }
}

/** A transaction for each student, so that a large class holds up nobody's autosave. What is cut short stays waiting. */
export async function submitBatch(ctx: Context, teacher: Actor, assessmentId: number, seen: SeenPage[]) {
  const byStudent = await readyPages(ctx, assessmentId, seen);
  const made = { assessmentId, byName: teacher.name, createdAt: ctx.now() };
  const batch = theRow(await ctx.db.insert(scanBatches).values(made).returning());
  for (const { student, own } of byStudent) {
    await ctx.db.transaction((tx) => submitFor(ctx, tx, batch, student.id, own));
    await nextTurn();
  }
}
