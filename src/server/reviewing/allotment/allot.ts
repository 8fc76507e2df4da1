import { and, eq, exists, inArray, isNotNull, not, or, sql } from 'drizzle-orm';
import type { Allotment } from '../../../contract/calls/allotment.ts';
import { isSame } from '../../../contract/merge.ts';
import { MESSAGES } from '../../../contract/messages.ts';
import type { BasedOn } from '../../../contract/revisions.ts';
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
import { type Author, revise } from '../../platform/revisions.ts';
import { sharesOf } from './queries.ts';

type Plan = Pick<Allotment, 'shares' | 'needs_approval'>;

const idsIn = (plan: Plan, field: keyof Plan['shares'][number]) => [
  ...new Set(plan.shares.flatMap((share) => share[field] ?? [])),
];

/** So that two lists of the same shares compare as the same. */
const inOrder = (list: Plan['shares']) =>
  list.toSorted(
    (a, b) =>
      a.marker_id - b.marker_id || (a.question_id ?? 0) - (b.question_id ?? 0) || (a.class_id ?? 0) - (b.class_id ?? 0),
  );

function requireAll(rows: unknown[], ids: number[], message: string) {
  if (rows.length < ids.length) throw invalidField('shares', message);
}

/** Finished answers stay with their marker, and so do those begun by a marker who still has a share. */
export async function allot(tx: Db, assessmentId: number, plan: Plan & BasedOn, author: Author): Promise<void> {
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
  const [row] = await tx.select().from(assessments).where(and(own, isLive)).for('update');
  const assessment = found(row, MESSAGES.assessmentNotFound);
  const asked = await tx
    .select({ id: questions.id })
    .from(questions)
    .innerJoin(assessments, isAskedIn)
    .where(and(own, inArray(questions.id, questionIds)));
  requireAll(asked, questionIds, '이 평가에 없는 문제가 있습니다.');

  const stored = { shares: inOrder(await sharesOf(tx, assessmentId)), needs_approval: assessment.needsApproval };
  const sent = { shares: inOrder(plan.shares), needs_approval: plan.needs_approval };
  const { value, version } = await revise(
    tx,
    { kind: 'allotment', id: assessmentId, version: assessment.allotmentVersion, value: stored },
    { ...author, basedOn: plan, edit: () => sent },
  );
  await tx.update(assessments).set({ needsApproval: value.needs_approval, allotmentVersion: version }).where(own);
  // A colleague's shares stand, and their answers are already divided.
  if (!isSame(value.shares, sent.shares)) return;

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
