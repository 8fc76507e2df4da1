import { and, eq } from 'drizzle-orm';
import type { ReviewStatus } from '../../contract/calls/reviews.ts';
import type { Db } from '../platform/db/database.ts';
import { assessments } from '../platform/db/schema/assessments.ts';
import { forbidden } from '../platform/http/errors.ts';
import type { Actor } from '../platform/sessions.ts';
import { mayRelease } from './policy.ts';
import type { StoredReview } from './saved-work.ts';

/** Where an assistant's work waits for a teacher, their approval hands it in instead, and an approved one is closed. */
export async function withinPowers<Input extends { status?: ReviewStatus }>(
  tx: Db,
  actor: Actor,
  review: StoredReview,
  input: Input,
  now: Date,
): Promise<{ input: Input; handedInAt: Date | null }> {
  const handedInAt = input.status === 'pending_review' ? null : review.handedInAt;
  if (await tx.$count(assessments, and(eq(assessments.id, review.assessmentId), mayRelease(actor)))) {
    return { input, handedInAt };
  }
  if (review.status === 'approved') throw forbidden('강사가 승인한 첨삭은 강사만 바꿀 수 있습니다.');
  if (input.status !== 'approved') return { input, handedInAt };
  return { input: { ...input, status: 'pending_review' }, handedInAt: handedInAt ?? now };
}
