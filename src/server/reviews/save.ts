import { and, eq, type SQL } from 'drizzle-orm';
import { review as reviewReply } from '../../contract/calls/reviews.ts';
import type { Parsed } from '../../contract/calls.ts';
import { MESSAGES } from '../../contract/messages.ts';
import { roundScore } from '../../contract/scores.ts';
import type { Context } from '../platform/context.ts';
import type { Db } from '../platform/db/database.ts';
import { reviews, runs } from '../platform/db/schema/submissions.ts';
import { conflict, found, invalidField } from '../platform/http/errors.ts';
import type { Actor } from '../platform/sessions.ts';
import { presentStaffReview } from './views.ts';

type ReviewInput = Parsed<'PUT /reviews/:id', 'body'>;
type StoredReview = typeof reviews.$inferSelect;

/** The run that the teacher had before them; null if they marked with no evaluation. */
async function runReviewed(tx: Db, stored: StoredReview, input: ReviewInput): Promise<number | null> {
  const { evaluation_id: runId } = input;
  if (runId === undefined) {
    // An approval sent again must not swap in a run that has finished since.
    return stored.status === 'approved' && !input.teacher_review ? stored.reviewedRunId : stored.latestDoneRunId;
  }
  if (runId === null) return null;
  const isEvaluation = and(eq(runs.id, runId), eq(runs.answerId, stored.answerId), eq(runs.state, 'done'));
  if (!(await tx.$count(runs, isEvaluation))) throw invalidField('evaluation_id', '이 답안의 채점 결과가 아닙니다.');
  return runId;
}

/** With no `teacher_review`, what a teacher saved earlier stays; if there is none, the evaluation stands as it is. */
export function saveReview(ctx: Context, teacher: Actor, which: SQL, input: ReviewInput) {
  return ctx.db.transaction(async (tx) => {
    const [row] = await tx.select().from(reviews).where(which).for('no key update');
    const stored = found(row, MESSAGES.reviewNotFound);
    if (input.revision !== undefined && input.revision !== stored.revision) {
      const review = reviewReply.parse(await presentStaffReview(tx, teacher, which));
      throw conflict('그사이에 저장된 다른 첨삭이 있습니다. 내용을 확인한 뒤 다시 저장해주세요.', { review });
    }
    const { teacher_review: written, status } = input;
    if (!written && !status) throw invalidField('teacher_review', '저장할 첨삭 내용이 없습니다.');

    const reviewedRunId = await runReviewed(tx, stored, input);
    const revisedFeedback = written ? written.revised_feedback : stored.revisedFeedback;
    if ((written || status === 'approved') && !revisedFeedback && reviewedRunId === null) {
      throw invalidField(['teacher_review', 'revised_feedback'], '채점 결과가 없는 답안에는 첨삭 내용을 입력해주세요.');
    }
    await tx
      .update(reviews)
      .set({
        status,
        reviewedRunId,
        ...(written && {
          revisedScore: roundScore(written.revised_score),
          revisedFeedback,
          teacherComments: written.teacher_comments || null,
        }),
        reviewerName: teacher.name,
        reviewedAt: ctx.now(),
        revision: stored.revision + 1,
      })
      .where(which);
    return presentStaffReview(tx, teacher, which);
  });
}
