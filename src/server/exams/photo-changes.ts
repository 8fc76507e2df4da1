import { and, eq, gt } from 'drizzle-orm';
import type { PhotoPlace } from '../../contract/calls/photos.ts';
import { UserError } from '../../contract/errors.ts';
import { LIMITS } from '../../contract/limits.ts';
import { cleanPage } from '../platform/clean-image.ts';
import type { Context } from '../platform/context.ts';
import type { Db } from '../platform/db/database.ts';
import { attempts } from '../platform/db/schema/assessments.ts';
import { photos } from '../platform/db/schema/photos.ts';
import { theRow } from '../platform/db/sql.ts';
import { conflict, found, invalidField } from '../platform/http/errors.ts';
import { hashOf } from '../platform/images/store.ts';
import type { Actor } from '../platform/sessions.ts';
import { addAnswers } from './amend-submission.ts';
import { type LockedAttempt, submissionIdOf } from './attempt-queries.ts';
import { lockPlace } from './photo-place.ts';
import { isPhotoFor, isPhotoOf, listPhotos, photoColumns } from './photo-queries.ts';
import { enteredBy } from './policy.ts';
import { endAttempt } from './time-up.ts';

export const PHOTO_NOT_FOUND = '사진을 찾을 수 없습니다.';

const DAY_MS = 24 * 60 * 60 * 1000;
/** How long an upload may take and still be timed by its beginning. */
const SLOWEST_UPLOAD_MS = 5 * 60 * 1000;

async function lockRoomForOne(tx: Db, actor: Actor, place: PhotoPlace, now: Date) {
  const locked = await lockPlace(tx, actor, place, now, { upload: true });
  const { studentId, attemptId, questionId } = locked;
  const pages = await listPhotos(tx, isPhotoOf(studentId, attemptId, questionId));
  if (pages.length >= LIMITS.photosPerAnswer) {
    throw conflict(`한 답안에는 사진을 ${LIMITS.photosPerAnswer}장까지 붙일 수 있습니다.`);
  }
  // A student can open any number of practices, so the limit on one answer alone would not bound the database.
  const recent = and(eq(photos.studentId, studentId), gt(photos.createdAt, new Date(now.getTime() - DAY_MS)));
  if (enteredBy(actor) === null && (await tx.$count(photos, recent)) >= LIMITS.photosPerStudentDay) {
    throw conflict(`사진은 24시간 동안 ${LIMITS.photosPerStudentDay}장까지 올릴 수 있습니다.`);
  }
  return { ...locked, nextPosition: (pages.at(-1)?.position ?? 0) + 1 };
}

/** For a student's page that was stored after the clock had ended their attempt without an answer to its question. */
async function handInPage(ctx: Context, tx: Db, attempt: LockedAttempt, questionId: number): Promise<void> {
  if (attempt.submittedAt) {
    const work = { answers: [{ question_id: questionId, content: '' }], enteredByName: null, automatic: true };
    await addAnswers(ctx, tx, attempt, await submissionIdOf(tx, attempt.id), work);
  } else if (attempt.expiredAt) {
    await tx.update(attempts).set({ expiredAt: null }).where(eq(attempts.id, attempt.id));
    await endAttempt(ctx, tx, attempt);
  }
}

interface Upload extends PhotoPlace {
  position?: number | undefined;
  file: Uint8Array;
  arrivedAt: Date;
}

/** A page is timed by when it began to arrive, however long it then waits for its turn to be cleaned. */
export async function attachPhoto(ctx: Context, actor: Actor, { file, arrivedAt, position, ...place }: Upload) {
  const createdAt = new Date(Math.max(arrivedAt.getTime(), ctx.now().getTime() - SLOWEST_UPLOAD_MS));
  // Asked before the costly work and again after it, so that no lock is held meanwhile.
  await ctx.db.transaction((tx) => lockRoomForOne(tx, actor, place, createdAt));
  const { bytes, width, height } = await cleanPage(file).catch((error) => {
    throw error instanceof UserError ? invalidField('file', error.message) : error;
  });
  const image = { imageHash: hashOf(bytes), width, height };
  return ctx.images.transaction([bytes], async (tx) => {
    const { attempt, submitted, nextPosition, ...key } = await lockRoomForOne(tx, actor, place, createdAt);
    const addedByName = enteredBy(actor);
    const row = { ...key, ...image, position: position ?? nextPosition, addedByName, createdAt };
    const photo = theRow(await tx.insert(photos).values(row).returning(photoColumns));
    if (attempt && !submitted && addedByName === null) await handInPage(ctx, tx, attempt, key.questionId);
    return photo;
  });
}

export function removePhoto({ db, now }: Context, actor: Actor, id: number): Promise<void> {
  return db.transaction(async (tx) => {
    const [row] = await tx
      .select({ ...photoColumns, student_id: photos.studentId, assessmentId: attempts.assessmentId })
      .from(photos)
      .leftJoin(attempts, eq(attempts.id, photos.attemptId))
      .where(isPhotoFor(actor, id));
    const photo = found(row, PHOTO_NOT_FOUND);
    const place = { ...photo, assessment_id: photo.assessmentId ?? undefined };
    const { studentId, attemptId, questionId, submitted } = await lockPlace(tx, actor, place, now());
    const ofAnswer = isPhotoOf(studentId, attemptId, questionId);
    if (submitted && photo.added_by_name === null) throw conflict('학생이 제출한 사진은 지울 수 없습니다.');
    if (submitted?.content === '' && (await tx.$count(photos, ofAnswer)) === 1) {
      throw conflict('사진만 있는 답안의 마지막 사진은 지울 수 없습니다. 새 사진을 먼저 붙여주세요.');
    }
    await tx.delete(photos).where(and(ofAnswer, eq(photos.id, id)));
  });
}
