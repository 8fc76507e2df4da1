import { and, eq, gt, inArray, isNotNull, isNull } from 'drizzle-orm';
import { MESSAGES } from '../../contract/messages.ts';
import type { Db } from '../platform/db/database.ts';
import { users } from '../platform/db/schema/accounts.ts';
import { assessments, attempts, drafts } from '../platform/db/schema/assessments.ts';
import { reviewDrafts } from '../platform/db/schema/desk.ts';
import { photos } from '../platform/db/schema/photos.ts';
import { shares } from '../platform/db/schema/shares.ts';
import { reviews } from '../platform/db/schema/submissions.ts';
import { conflict, found } from '../platform/http/errors.ts';
import type { Actor } from '../platform/sessions.ts';
import { allotUnheld } from './allot-unheld.ts';
import { requireManagerOf } from './policy.ts';
import { lockStaff } from './staff-levels.ts';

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
    const { self } = await lockStaff(tx, actor);
    const [user] = await tx.select().from(users).where(eq(users.id, id)).for('update');
    // Only an owner deletes staff, and never themself, so an owner always remains.
    requireManagerOf(self, found(user, MESSAGES.userNotFound));
    for (const table of [attempts, reviews]) {
      await tx.select({ id: table.id }).from(table).where(eq(table.studentId, id)).orderBy(table.id).for('update');
    }
    const shared = await tx.select({ id: shares.assessmentId }).from(shares).where(eq(shares.markerId, id));
    await tx.delete(users).where(eq(users.id, id));
    await allotUnheld(
      tx,
      shared.map((assessment) => assessment.id),
    );
  });
}
