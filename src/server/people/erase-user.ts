import { and, eq, gt, inArray, isNotNull, isNull } from 'drizzle-orm';
import { MESSAGES } from '../../contract/messages.ts';
import type { Db } from '../platform/db/database.ts';
import { users } from '../platform/db/schema/accounts.ts';
import { assessments, attempts, drafts } from '../platform/db/schema/assessments.ts';
import { reviewDrafts } from '../platform/db/schema/desk.ts';
import { photos } from '../platform/db/schema/photos.ts';
import { reviews } from '../platform/db/schema/submissions.ts';
import { conflict, forbidden, found } from '../platform/http/errors.ts';
import type { Actor } from '../platform/sessions.ts';
import { isStaffRow } from './policy.ts';

/** What would go with the user, or with their part in one assessment. */
export async function countWork(db: Db, userId: number, assessmentId?: number) {
  const theirAttempts = and(
    eq(attempts.studentId, userId),
    assessmentId ? eq(attempts.assessmentId, assessmentId) : undefined,
  );
  const theirReviews = and(
    eq(reviews.studentId, userId),
    assessmentId ? eq(reviews.assessmentId, assessmentId) : undefined,
  );
  const unsubmitted = db
    .select({ id: attempts.id })
    .from(attempts)
    .innerJoin(assessments, eq(assessments.id, attempts.assessmentId))
    .where(and(theirAttempts, isNull(attempts.submittedAt), isNull(assessments.deletedAt)));
  const theirPhotos = assessmentId
    ? inArray(photos.attemptId, db.select({ id: attempts.id }).from(attempts).where(theirAttempts))
    : eq(photos.studentId, userId);
  return {
    answers: await db.$count(reviews, theirReviews),
    reviewed_answers: await db.$count(reviews, and(theirReviews, isNotNull(reviews.reviewedAt))),
    drafts: await db.$count(drafts, and(inArray(drafts.attemptId, unsubmitted), gt(drafts.characters, 0))),
    photos: await db.$count(photos, theirPhotos),
    review_drafts: await db.$count(reviewDrafts, eq(reviewDrafts.teacherId, userId)),
  };
}

/** Foreign keys take the user's work with them. It is locked first, in the order that `holdStudent` describes. */
export async function eraseUser(db: Db, actor: Actor, id: number): Promise<void> {
  if (id === actor.id) throw conflict('자신의 계정은 삭제할 수 없습니다.');
  await db.transaction(async (tx) => {
    // Locked, or two teachers who delete each other at the same moment would leave none.
    const staff = await tx
      .select({ id: users.id })
      .from(users)
      .where(isStaffRow)
      .orderBy(users.id)
      .for('no key update');
    if (!staff.some((teacher) => teacher.id === actor.id)) throw forbidden();

    const [user] = await tx.select({ id: users.id }).from(users).where(eq(users.id, id)).for('update');
    found(user, MESSAGES.userNotFound);
    for (const table of [attempts, reviews]) {
      await tx.select({ id: table.id }).from(table).where(eq(table.studentId, id)).orderBy(table.id).for('update');
    }
    await tx.delete(users).where(eq(users.id, id));
  });
}
