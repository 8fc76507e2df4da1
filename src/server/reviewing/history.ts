import { and, desc, eq } from 'drizzle-orm';
import type { ReviewAction } from '../../contract/calls/reviews.ts';
import { reviewsVisibleTo } from '../exams/policy.ts';
import type { Context } from '../platform/context.ts';
import type { Db } from '../platform/db/database.ts';
import { reviewEvents } from '../platform/db/schema/desk.ts';
import { reviews } from '../platform/db/schema/submissions.ts';
import { readHistory } from '../platform/revisions.ts';
import type { Actor } from '../platform/sessions.ts';
import { readCases, theReview } from './cases.ts';
import { recordOf, savedWork } from './saved-work.ts';

const MOST_SHOWN = 100;

interface ReviewEvent {
  reviewId: number;
  revision: number;
  action: ReviewAction;
  handsIn?: boolean;
  score: number | null;
}

export async function recordEvent(ctx: Context, tx: Db, teacher: Actor, event: ReviewEvent): Promise<void> {
  await tx.insert(reviewEvents).values({ ...event, teacherId: teacher.id, teacherName: teacher.name, at: ctx.now() });
}

export function historyOf(db: Db, reviewId: number) {
  const { action, handsIn, teacherName, score, at } = reviewEvents;
  return db
    .select({ action, hands_in: handsIn, teacher_name: teacherName, score, at })
    .from(reviewEvents)
    .where(eq(reviewEvents.reviewId, reviewId))
    .orderBy(desc(reviewEvents.id))
    .limit(MOST_SHOWN);
}

/** Where a teacher's drafts that gave way are kept. Nobody else sees them. */
export const draftRecordKey = (reviewId: number, teacher: Actor) => ({
  kind: 'review_draft',
  id: `${reviewId} ${teacher.id}`,
});

export async function revisionsOf(db: Db, teacher: Actor, reviewId: number) {
  const found = theReview(await readCases(db, and(eq(reviews.id, reviewId), reviewsVisibleTo(teacher))));
  const record = recordOf(found.review, savedWork(found));
  const setAside = await readHistory(db, { ...record, ...draftRecordKey(reviewId, teacher) });
  return { ...(await readHistory(db, record)), set_aside: setAside.revisions };
}
