import { and, desc, eq, gt, inArray } from 'drizzle-orm';
import type { ReviewDraftInput } from '../../contract/calls/reviews.ts';
import { MESSAGES } from '../../contract/messages.ts';
import type { Context } from '../platform/context.ts';
import type { Db } from '../platform/db/database.ts';
import { users } from '../platform/db/schema/accounts.ts';
import { reviewDrafts, reviewEvents } from '../platform/db/schema/desk.ts';
import { reviews } from '../platform/db/schema/submissions.ts';
import { conflict, found } from '../platform/http/errors.ts';
import type { Actor } from '../platform/sessions.ts';

export function saveDraft(ctx: Context, teacher: Actor, reviewId: number, form: ReviewDraftInput) {
  return ctx.db.transaction(async (tx) => {
    const [review] = await tx.select({ id: reviews.id }).from(reviews).where(eq(reviews.id, reviewId)).for('share');
    found(review, MESSAGES.reviewNotFound);
    // An autosave that arrives after the teacher's own save must not bring the finished form back.
    const savedSince = and(
      eq(reviewEvents.reviewId, reviewId),
      eq(reviewEvents.teacherId, teacher.id),
      inArray(reviewEvents.action, ['saved', 'approved']),
      gt(reviewEvents.revision, form.revision),
    );
    if (await tx.$count(reviewEvents, savedSince)) {
      throw conflict('이 첨삭은 그 뒤에 이미 저장되어, 작성 중이던 내용을 임시 저장하지 않았습니다.');
    }
    const savedAt = ctx.now();
    await tx
      .insert(reviewDrafts)
      .values({ reviewId, teacherId: teacher.id, form, savedAt })
      .onConflictDoUpdate({ target: [reviewDrafts.reviewId, reviewDrafts.teacherId], set: { form, savedAt } });
    return { saved_at: savedAt };
  });
}

export async function discardDraft(db: Db, teacher: Actor, reviewId: number): Promise<void> {
  await db.delete(reviewDrafts).where(and(eq(reviewDrafts.reviewId, reviewId), eq(reviewDrafts.teacherId, teacher.id)));
}

/** The teacher's own draft, and of the others only whose they are. */
export async function draftsOf(db: Db, teacher: Actor, reviewId: number) {
  const rows = await db
    .select({ teacherId: users.id, name: users.name, form: reviewDrafts.form, savedAt: reviewDrafts.savedAt })
    .from(reviewDrafts)
    .innerJoin(users, eq(users.id, reviewDrafts.teacherId))
    .where(eq(reviewDrafts.reviewId, reviewId))
    .orderBy(desc(reviewDrafts.savedAt));
  const own = rows.find(({ teacherId }) => teacherId === teacher.id);
  return {
    draft: own ? { ...own.form, saved_at: own.savedAt } : null,
    other_drafts: rows.filter((row) => row !== own).map((row) => ({ teacher_name: row.name, saved_at: row.savedAt })),
  };
}
