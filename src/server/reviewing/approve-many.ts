import { and, inArray } from 'drizzle-orm';
import type { SkipCode } from '../../contract/calls/desk.ts';
import type { Parsed } from '../../contract/calls.ts';
import { MESSAGES } from '../../contract/messages.ts';
import { UNFINISHED } from '../marking/runs.ts';
import type { Context } from '../platform/context.ts';
import { reviewDrafts } from '../platform/db/schema/desk.ts';
import { reviews, runs } from '../platform/db/schema/submissions.ts';
import type { Actor } from '../platform/sessions.ts';
import { type StoredReview, writeReview } from './save.ts';

type Seen = Parsed<'POST /reviews/approve', 'body'>['reviews'][number];

const REASONS: Record<SkipCode, string> = {
  missing: MESSAGES.reviewNotFound,
  approved: '이미 승인되었습니다.',
  stale: '목록을 불러온 뒤 첨삭이나 채점 결과가 바뀌었습니다.',
  no_evaluation: '채점 결과가 없습니다.',
  provisional: '채점이 아직 진행 중입니다.',
  draft: '작성 중인 첨삭이 있습니다.',
};

export function approveMany(ctx: Context, teacher: Actor, asked: Seen[]) {
  const seenById = new Map(asked.map((seen) => [seen.id, seen]));
  const ids = [...seenById.keys()];
  return ctx.db.transaction(async (tx) => {
    // In the order that the marker locks them in, so that the two cannot deadlock.
    const rows = await tx
      .select()
      .from(reviews)
      .where(inArray(reviews.id, ids))
      .orderBy(reviews.id)
      .for('no key update');
    const answerIds = rows.map(({ answerId }) => answerId);
    const drafts = await tx
      .select({ reviewId: reviewDrafts.reviewId })
      .from(reviewDrafts)
      .where(inArray(reviewDrafts.reviewId, ids));
    const underWay = await tx
      .select({ answerId: runs.answerId })
      .from(runs)
      .where(and(inArray(runs.answerId, answerIds), UNFINISHED));

    const obstacleTo = (stored: StoredReview, seen: Seen): SkipCode | null => {
      if (stored.status === 'approved') return 'approved';
      if (stored.latestDoneRunId === null) return 'no_evaluation';
      if (stored.revision !== seen.revision || stored.latestDoneRunId !== seen.evaluation_id) return 'stale';
      if (underWay.some(({ answerId }) => answerId === stored.answerId)) return 'provisional';
      return drafts.some(({ reviewId }) => reviewId === stored.id) ? 'draft' : null;
    };

    const approved: number[] = [];
    const skipped: { id: number; code: SkipCode; reason: string }[] = [];
    for (const [id, seen] of seenById) {
      const stored = rows.find((row) => row.id === id);
      const code = stored ? obstacleTo(stored, seen) : 'missing';
      if (code) skipped.push({ id, code, reason: REASONS[code] });
      else if (stored) {
        await writeReview(ctx, tx, teacher, stored, { status: 'approved', evaluation_id: seen.evaluation_id });
        approved.push(id);
      }
    }
    return { approved, skipped };
  });
}
