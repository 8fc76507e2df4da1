import { eq, inArray } from 'drizzle-orm';
import type { Parsed } from '../../../contract/calls.ts';
import { MESSAGES } from '../../../contract/messages.ts';
import { followingFrom, workOut } from '../../../contract/reviewed-result.ts';
import { tickKey, withTick } from '../../../contract/teacher-decisions.ts';
import { isTickable } from '../../../contract/ticked-evaluation.ts';
import type { Context } from '../../platform/context.ts';
import { reviews } from '../../platform/db/schema/submissions.ts';
import { keepRevision } from '../../platform/revisions.ts';
import type { Actor } from '../../platform/sessions.ts';
import { lockCases } from '../cases.ts';
import { recordEvent } from '../history.ts';
import { columnsOf, isPinned, recordOf, savedWork, type Work } from '../saved-work.ts';

type Asked = Parsed<'POST /reviews/ticks', 'body'>['ticks'][number];

const tickOn = ({ decisions }: Work, asked: Asked) =>
  decisions.ticks.find((tick) => tickKey(tick) === tickKey(asked))?.verdict ?? null;

function obstacleTo(work: Work, asked: Asked): string | null {
  if (!isTickable(work.subject, asked)) return '이 답안의 채점 기준에 없는 채점 포인트입니다.';
  const present = tickOn(work, asked);
  const isSeen = asked.was === undefined || asked.was === present || asked.verdict === present;
  return isSeen ? null : '그사이 다른 곳에서 이 포인트를 판정했습니다.';
}

export function tickMany(ctx: Context, teacher: Actor, all: Asked[]) {
  const ids = [...new Set(all.map(({ review_id }) => review_id))];
  return ctx.db.transaction(async (tx) => {
    const cases = await lockCases(tx, teacher, inArray(reviews.id, ids));
    const skipped: { review_id: number; reason: string }[] = [];
    for (const review_id of ids) {
      const held = cases.find(({ review }) => review.id === review_id);
      if (!held || held.review.status === 'approved') {
        skipped.push({ review_id, reason: held ? '이미 검수를 마친 답안입니다.' : MESSAGES.reviewNotFound });
        continue;
      }
      const saved = savedWork(held);
      let work = saved;
      for (const asked of all.filter((tick) => tick.review_id === review_id)) {
        const reason = obstacleTo(work, asked);
        if (reason) skipped.push({ review_id, reason });
        if (reason || tickOn(work, asked) === asked.verdict) continue;
        const ticked = { ...work.decisions, ticks: withTick(work.decisions.ticks, asked, asked.verdict) };
        work = { ...work, decisions: followingFrom(workOut(work.subject, work.decisions), work.subject, ticked) };
      }
      if (work === saved) continue;

      const at = ctx.now();
      const revision = await keepRevision(tx, recordOf(held.review, saved), { by: teacher.name, at });
      await tx
        .update(reviews)
        .set({ ...columnsOf(work, isPinned(held.review)), revision, reviewerName: teacher.name, reviewedAt: at })
        .where(eq(reviews.id, review_id));
      const { score } = workOut(work.subject, work.decisions);
      await recordEvent(ctx, tx, teacher, { reviewId: review_id, revision, action: 'saved', score });
    }
    return { skipped };
  });
}
