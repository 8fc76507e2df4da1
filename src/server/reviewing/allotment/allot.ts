import { and, eq, exists, inArray, isNotNull, not, or, sql } from 'drizzle-orm';
import type { Allotment } from '../../../contract/calls/allotment.ts';
import { MESSAGES } from '../../../contract/messages.ts';
import { isLive } from '../../exams/policy.ts';
import { isAskedIn } from '../../papers/assignments.ts';
import { allotUnheld, isUnfinished } from '../../people/allot-unheld.ts';
import { isStaffRow } from '../../people/policy.ts';
import type { Db } from '../../platform/db/database.ts';
import { users } from '../../platform/db/schema/accounts.ts';
import { assessments } from '../../platform/db/schema/assessments.ts';
import { classes } from '../../platform/db/schema/classes.ts';
import { reviewDrafts } from '../../platform/db/schema/desk.ts';
import { questions } from '../../platform/db/schema/papers.ts';
import { shares } from '../../platform/db/schema/shares.ts';
import { reviews } from '../../platform/db/schema/submissions.ts';
import { found, invalidField } from '../../platform/http/errors.ts';

type Plan = Pick<Allotment, 'shares' | 'needs_approval'>;

const idsIn = (plan: Plan, field: keyof Plan['shares'][number]) => [
  ...new Set(plan.shares.flatMap((share) => share[field] ?? [])),
];

function requireAll(rows: unknown[], ids: number[], message: string) {
  if (rows.length < ids.length) throw invalidField('shares', message);
}

/** Finished answers stay with their marker, and so do those begun by a marker who still has a share. */
export async function allot(tx: Db, assessmentId: number, plan: Plan): Promise<void> {
  const [markerIds, classIds, questionIds] = [
    idsIn(plan, 'marker_id'),
    idsIn(plan, 'class_id'),
    idsIn(plan, 'question_id'),
  ];
  const markers = await tx
    .select({ id: users.id })
    .from(users)
    .where(and(inArray(users.id, markerIds), isStaffRow))
    .orderBy(users.id)
    .for('key share');
  requireAll(markers, markerIds, '삭제되었거나 강사·조교가 아닌 사람이 있습니다. 다시 골라주세요.');
  const chosen = await tx.select().from(classes).where(inArray(classes.id, classIds)).for('key share');
  requireAll(chosen, classIds, '삭제된 반이 있습니다. 다시 골라주세요.');

  const own = eq(assessments.id, assessmentId);
  // This lock waits for submits under way and holds up later ones, so that each answer meets the new shares.
  const [assessment] = await tx.select({ id: assessments.id }).from(assessments).where(and(own, isLive)).for('update');
  found(assessment, MESSAGES.assessmentNotFound);
  const asked = await tx
    .select({ id: questions.id })
    .from(questions)
    .innerJoin(assessments, isAskedIn)
    .where(and(own, inArray(questions.id, questionIds)));
  requireAll(asked, questionIds, '이 평가에 없는 문제가 있습니다.');

  await tx.update(assessments).set({ needsApproval: plan.needs_approval }).where(own);
  await tx.delete(shares).where(eq(shares.assessmentId, assessmentId));
  const rows = plan.shares.map((share) => ({
    assessmentId,
    markerId: share.marker_id,
    questionId: share.question_id,
    classId: share.class_id,
  }));
  if (rows.length > 0) await tx.insert(shares).values(rows);

  const unfinished = and(eq(reviews.assessmentId, assessmentId), isUnfinished);
  await tx.select({ id: reviews.id }).from(reviews).where(unfinished).orderBy(reviews.id).for('no key update');
  const holdersDraft = tx
    .select({ id: reviewDrafts.reviewId })
    .from(reviewDrafts)
    .where(and(eq(reviewDrafts.reviewId, reviews.id), eq(reviewDrafts.teacherId, reviews.markerId)));
  const stays = sql`(${inArray(reviews.markerId, markerIds)} and ${or(isNotNull(reviews.reviewedAt), exists(holdersDraft))})`;
  await tx
    .update(reviews)
    .set({ markerId: null })
    .where(and(unfinished, not(stays)));
  await allotUnheld(tx, [assessmentId]);
}
