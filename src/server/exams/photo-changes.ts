import { and, eq, gt } from 'drizzle-orm';
import type { PhotoPlace } from '../../contract/calls/photos.ts';
import { UserError } from '../../contract/errors.ts';
import { LIMITS } from '../../contract/limits.ts';
import { cleanImage } from '../platform/clean-image.ts';
import type { Context } from '../platform/context.ts';
import type { Db } from '../platform/db/database.ts';
import { attempts } from '../platform/db/schema/assessments.ts';
import { photos } from '../platform/db/schema/photos.ts';
import { theRow } from '../platform/db/sql.ts';
import { conflict, found, invalidField } from '../platform/http/errors.ts';
import type { Actor } from '../platform/sessions.ts';
import { lockPlace } from './photo-policy.ts';
import { isPhotoFor, isPhotoOf, photoColumns } from './photo-queries.ts';
import { enteredBy } from './submit.ts';

export const PHOTO_NOT_FOUND = '사진을 찾을 수 없습니다.';

/** About 200 dots to the inch on an A4 sheet. */
const LONGEST_SIDE = 2400;
const DAY_MS = 24 * 60 * 60 * 1000;

async function lockRoomForOne(tx: Db, actor: Actor, place: PhotoPlace, now: Date) {
  const { studentId, attemptId, questionId } = await lockPlace(tx, actor, place, now);
  if ((await tx.$count(photos, isPhotoOf(studentId, attemptId, questionId))) >= LIMITS.photosPerAnswer) {
    throw conflict(`한 답안에는 사진을 ${LIMITS.photosPerAnswer}장까지 붙일 수 있습니다.`);
  }
  // A student can open any number of practices, so the limit on one answer alone would not bound the database.
  const recent = and(eq(photos.studentId, studentId), gt(photos.createdAt, new Date(now.getTime() - DAY_MS)));
  if (actor.role === 'student' && (await tx.$count(photos, recent)) >= LIMITS.photosPerStudentDay) {
    throw conflict(`사진은 24시간 동안 ${LIMITS.photosPerStudentDay}장까지 올릴 수 있습니다.`);
  }
  return { studentId, attemptId, questionId };
}

export async function attachPhoto({ db, now }: Context, actor: Actor, place: PhotoPlace, file: Uint8Array) {
  const createdAt = now();
  // Asked before the costly work and again after it, so that no lock is held meanwhile.
  await db.transaction((tx) => lockRoomForOne(tx, actor, place, createdAt));
  const { bytes, width, height } = await cleanImage(file, { longestSide: LONGEST_SIDE, photo: true }).catch((error) => {
    throw error instanceof UserError ? invalidField('file', error.message) : error;
  });
  return db.transaction(async (tx) => {
    const key = await lockRoomForOne(tx, actor, place, createdAt);
    const row = { ...key, bytes, width, height, addedByName: enteredBy(actor), createdAt };
    return theRow(await tx.insert(photos).values(row).returning(photoColumns));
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
