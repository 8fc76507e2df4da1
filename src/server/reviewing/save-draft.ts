import { and, eq, gt, inArray } from 'drizzle-orm';
import type { Parsed } from '../../contract/calls.ts';
import type { Context } from '../platform/context.ts';
import type { Db } from '../platform/db/database.ts';
import { reviewDrafts, reviewEvents } from '../platform/db/schema/desk.ts';
import { reviews } from '../platform/db/schema/submissions.ts';
import { conflict } from '../platform/http/errors.ts';
import { keepRevision } from '../platform/revisions.ts';
import type { Actor } from '../platform/sessions.ts';
import { lockCases, theReview } from './cases.ts';
import { ownDraft, workVersion } from './drafts.ts';
import { draftRecordKey } from './history.ts';
import { heldReview } from './views.ts';

/** For a caller that sends no version: a draft that arrives after their own save must not bring the form back. */
async function hasSavedSince(tx: Db, teacher: Actor, reviewId: number, revision: number) {
  const saves = and(
    eq(reviewEvents.reviewId, reviewId),
    eq(reviewEvents.teacherId, teacher.id),
    inArray(reviewEvents.action, ['saved', 'approved']),
    gt(reviewEvents.revision, revision),
  );
  return (await tx.$count(reviewEvents, saves)) > 0;
}

export function saveDraft(
  ctx: Context,
  teacher: Actor,
  reviewId: number,
  body: Parsed<'PUT /reviews/:id/draft', 'body'>,
) {
  const { version: seenVersion, set_aside, ...form } = body;
  return ctx.db.transaction(async (tx) => {
    const { review } = theReview(await lockCases(tx, teacher, eq(reviews.id, reviewId)));
    const [draft] = await tx
      .select({ version: reviewDrafts.version })
      .from(reviewDrafts)
      .where(ownDraft(teacher, reviewId));
    const isStale =
      seenVersion === undefined
        ? await hasSavedSince(tx, teacher, reviewId, form.revision)
        : seenVersion !== workVersion(review, draft);
    if (isStale) {
      const detail = '이 첨삭은 그 뒤에 이미 저장되어, 작성 중이던 내용을 임시 저장하지 않았습니다.';
      throw conflict(detail, await heldReview(tx, teacher, reviewId));
    }

    const stored = { form, version: review.draftVersion + 1, savedAt: ctx.now() };
    await tx.update(reviews).set({ draftVersion: stored.version }).where(eq(reviews.id, reviewId));
    await tx
      .insert(reviewDrafts)
      .values({ reviewId, teacherId: teacher.id, ...stored })
      .onConflictDoUpdate({ target: [reviewDrafts.reviewId, reviewDrafts.teacherId], set: stored });
    if (set_aside) {
      const record = {
        ...draftRecordKey(reviewId, teacher),
        version: stored.version,
        value: set_aside,
        studentId: review.studentId,
        // Versions count every autosave, and only a choice between two tabs is kept here.
        revisionsKept: Number.MAX_SAFE_INTEGER,
      };
      await keepRevision(tx, record, { by: teacher.name, at: stored.savedAt });
    }
    return { saved_at: stored.savedAt, version: workVersion(review, stored) };
  });
}
