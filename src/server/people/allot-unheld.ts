import { and, eq, inArray, isNull, sql } from 'drizzle-orm';
import type { Db } from '../platform/db/database.ts';
import { reviews } from '../platform/db/schema/submissions.ts';

export const isUnfinished = and(eq(reviews.status, 'pending_review'), isNull(reviews.handedInAt));

/** Gives each unfinished answer that nobody holds to a marker whose share covers it, if there is one. */
export async function allotUnheld(tx: Db, assessmentIds: number[]): Promise<void> {
  await tx
    .update(reviews)
    .set({ markerId: sql`next_marker(${reviews.assessmentId}, ${reviews.studentId}, ${reviews.snapshotId})` })
    .where(and(inArray(reviews.assessmentId, assessmentIds), isUnfinished, isNull(reviews.markerId)));
}
