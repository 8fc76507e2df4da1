import { inArray } from 'drizzle-orm';
import type { SkipCode } from '../../contract/calls/desk.ts';
import type { Parsed } from '../../contract/calls.ts';
import { MESSAGES } from '../../contract/messages.ts';
import { pointsLeft } from '../../contract/ticked-evaluation.ts';
import type { Context } from '../platform/context.ts';
import { reviewDrafts } from '../platform/db/schema/desk.ts';
import { reviews } from '../platform/db/schema/submissions.ts';
import type { Actor } from '../platform/sessions.ts';
import { type Case, isBeingMarked, lockCases } from './cases.ts';
import { writeReview } from './save.ts';
import { savedWork } from './saved-work.ts';

type Seen = Parsed<'POST /reviews/approve', 'body'>['reviews'][number];

const REASONS: Record<SkipCode, string> = {
  missing: MESSAGES.reviewNotFound,
  approved: '이미 검수를 마친 답안입니다.',
  stale: '목록을 불러온 뒤 첨삭이나 채점 결과가 바뀌었습니다.',
  no_evaluation: '채점 결과가 없습니다.',
  provisional: '채점이 아직 진행 중입니다.',
  transcript: 'AI가 읽은 글을 아직 확인하지 않았습니다.',
  draft: '작성 중인 첨삭이 있습니다.',
};

export function approveMany(ctx: Context, teacher: Actor, asked: Seen[]) {
  const seenById = new Map(asked.map((seen) => [seen.id, seen]));
  const ids = [...seenById.keys()];
  return ctx.db.transaction(async (tx) => {
    const cases = await lockCases(tx, teacher, inArray(reviews.id, ids));
    const drafts = await tx
      .select({ reviewId: reviewDrafts.reviewId })
      .from(reviewDrafts)
      .where(inArray(reviewDrafts.reviewId, ids));

    const obstacleTo = (held: Case, seen: Seen): SkipCode | null => {
      const { review } = held;
      if (review.status === 'approved') return 'approved';
      if (review.transcript !== null && !review.handedInAt) return 'transcript';
      const { subject, decisions } = savedWork(held);
      const isTickedThrough = decisions.ticks.length > 0 && pointsLeft(subject, decisions.ticks).length === 0;
      if (!subject.evaluation && !isTickedThrough) return 'no_evaluation';
      if (review.revision !== seen.revision || review.latestDoneRunId !== seen.evaluation_id) return 'stale';
      if (isBeingMarked(held)) return 'provisional';
      return drafts.some(({ reviewId }) => reviewId === review.id) ? 'draft' : null;
    };

    const approved: number[] = [];
    const skipped: { id: number; code: SkipCode; reason: string }[] = [];
    for (const [id, seen] of seenById) {
      const held = cases.find(({ review }) => review.id === id);
      const code = held ? obstacleTo(held, seen) : 'missing';
      if (code) skipped.push({ id, code, reason: REASONS[code] });
      else if (held) {
        await writeReview(ctx, tx, teacher, held, { status: 'approved' });
        approved.push(id);
      }
    }
    return { approved, skipped };
  });
}
