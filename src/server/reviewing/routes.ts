import { eq } from 'drizzle-orm';
import type { RunState } from '../../contract/calls/reviews.ts';
import { MESSAGES } from '../../contract/messages.ts';
import { markerFor } from '../../marking/mark-question.ts';
import { currentJudging } from '../marking/current-judging.ts';
import { queueMarking } from '../marking/runs.ts';
import { reviews } from '../platform/db/schema/submissions.ts';
import { toPage } from '../platform/db/sql.ts';
import { found } from '../platform/http/errors.ts';
import { defineHandlers } from '../platform/http/handlers.ts';
import { lockCases, readCases, reviewNotFound, theReview } from './cases.ts';
import { recordEvent, revisionsOf } from './history.ts';
import { mayMarkAgain } from './policy.ts';
import { listReviews, reviewsBy } from './queries.ts';
import { saveReview } from './save.ts';
import { presentReview, reviewView } from './views.ts';

const UNDER_WAY = '채점이 진행 중입니다.';
const PHOTOS_ALONE = '사진만 있는 답안은 자동으로 채점하지 않습니다. 강사가 사진을 보고 채점합니다.';

const FOR_TEACHER = '선생님이 직접 채점하는 답안입니다.';

const RUN_MESSAGES: Record<RunState, string> = {
  queued: UNDER_WAY,
  running: UNDER_WAY,
  done: '채점이 완료되었습니다.',
  skipped: '기본 자동 채점이 완료되었습니다.',
  failed: '자동 채점을 마치지 못했습니다. 강사가 확인한 뒤 결과를 알려드립니다.',
};

export const reviewHandlers = defineHandlers({
  'GET /reviews': async ({ query, actor }, { db }) => {
    const { rows, counts } = await listReviews(db, actor, query);
    return {
      ...toPage(
        rows.map((row) => reviewView(actor, row)),
        counts[query.status ?? 'all'],
        query,
      ),
      counts,
    };
  },

  'GET /reviews/:id': async ({ params, actor }, { db }) =>
    presentReview(db, actor, await reviewsBy(db, actor, 'review', params.id)),

  'PUT /reviews/:id': ({ params, body, actor }, ctx) => saveReview(ctx, actor, eq(reviews.id, params.id), body),

  'GET /reviews/:id/revisions': ({ params, actor }, { db }) => revisionsOf(db, actor, params.id),

  'POST /reviews': ({ body, actor }, ctx) => saveReview(ctx, actor, eq(reviews.answerId, body.answer_id), body),

  'POST /reviews/evaluate-answer': async ({ body, actor }, ctx) => {
    const [row] = await reviewsBy(ctx.db, actor, 'answer', body.answer_id);
    const { review, marking, answer } = found(row, MESSAGES.answerNotFound);
    if (answer.content === '') return { message: PHOTOS_ALONE, review_id: review.id };
    if (!mayMarkAgain(actor))
      return {
        message:
          marking && (marking.state !== 'skipped' || review.latestDoneRunId)
            ? RUN_MESSAGES[marking.state]
            : FOR_TEACHER,
        review_id: review.id,
      };
    const { question } = theReview(await readCases(ctx.db, eq(reviews.id, review.id)));
    const { standing } = await currentJudging(ctx);
    const { teacherReason } = markerFor(question, standing);
    if (teacherReason) return { message: teacherReason, review_id: review.id, queued: false };
    // With a result on show the rules are passed over, or theirs would replace a better one.
    const judge = review.latestDoneRunId === null ? 'rules' : standing;
    const started = await ctx.db.transaction(async (tx) => {
      theReview(await lockCases(tx, actor, eq(reviews.id, review.id)));
      const queued = await queueMarking(ctx, tx, [body.answer_id], { judge, byStaff: true });
      if (queued.length === 0) return false;
      await recordEvent(ctx, tx, actor, {
        reviewId: review.id,
        revision: review.revision,
        action: 'rerun',
        score: null,
      });
      return true;
    });
    return { message: started ? '채점을 시작했습니다.' : UNDER_WAY, review_id: review.id };
  },

  'GET /reviews/submission/:id': async ({ params, query, actor }, { db }) => {
    const rows = await reviewsBy(db, actor, 'submission', params.id);
    // Every submission has an answer, and no more than its paper has questions.
    if (rows.length === 0) throw reviewNotFound(MESSAGES.submissionNotFound);
    return toPage(
      rows.slice(query.skip, query.skip + query.limit).map((row) => reviewView(actor, row)),
      rows.length,
      query,
    );
  },

  'GET /reviews/submission/:id/answer/:answer_id': async ({ params, actor }, { db }) => {
    const rows = await reviewsBy(db, actor, 'answer', params.answer_id);
    return presentReview(
      db,
      actor,
      rows.filter(({ submission }) => submission.id === params.id),
    );
  },
});
