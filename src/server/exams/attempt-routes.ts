import { eq } from 'drizzle-orm';
import type { Context } from '../platform/context.ts';
import { lateAnswers } from '../platform/db/schema/late-answers.ts';
import { defineHandlers } from '../platform/http/handlers.ts';
import { acceptLateAnswer } from './accept-late.ts';
import { getAssessment, getOwnAssessment } from './assessment-queries.ts';
import { standingView } from './assessment-views.ts';
import { readClock } from './attempt-clock.ts';
import { type AttemptKey, findAttempt, lockAttempt, requireLive } from './attempt-queries.ts';
import { presentAttempt } from './attempt-views.ts';
import { hasEnded, isOverdue } from './deadline.ts';
import { pageOfVersions } from './draft-history.ts';
import { saveDraft } from './drafts.ts';
import { listLateAnswers, returnLateAnswers } from './late-answers.ts';
import { ownWorkOnly, studentActedFor, studentInQuestion } from './policy.ts';
import { startAttempt } from './start-attempt.ts';
import { presentSubmitted } from './submission-views.ts';
import { submit } from './submit-batch.ts';
import { settle, settleNow } from './time-up.ts';
import { workSentBy } from './work.ts';

async function readSettledClock(ctx: Context, key: AttemptKey) {
  const row = await readClock(ctx.db, key);
  if (!isOverdue(row.attempt, ctx.now())) return row;
  await settleNow(ctx, key);
  return readClock(ctx.db, key);
}

/** Putting off a due time revives an attempt without reopening it, so its late texts come back when its student does. */
async function enterRoom(ctx: Context, key: AttemptKey) {
  const { attempt, paper_stamp } = await readSettledClock(ctx, key);
  if (!hasEnded(attempt, ctx.now()) && (await ctx.db.$count(lateAnswers, eq(lateAnswers.attemptId, attempt.id)))) {
    await ctx.db.transaction(async (tx) => {
      if (!hasEnded(await lockAttempt(tx, key), ctx.now())) await returnLateAnswers(tx, attempt.id, ctx.now());
    });
  }
  return paper_stamp;
}

export const attemptHandlers = defineHandlers({
  // The stamp is read before the questions, so that a change in between is noticed at the next poll.
  'GET /assessments/:id/take': async ({ params, query, actor }, ctx) => {
    const studentId = studentInQuestion(actor, query.student_id);
    const own = ownWorkOnly(actor);
    const paper_stamp = own === undefined ? null : await enterRoom(ctx, { assessmentId: params.id, studentId: own });
    return { ...(await presentAttempt(ctx, actor, await getAssessment(ctx.db, params.id, studentId))), paper_stamp };
  },

  'POST /assessments/:id/start': async ({ params, actor }, ctx) => {
    const key = { assessmentId: params.id, studentId: actor.id };
    await ctx.db.transaction(async (tx) => {
      const attempt = await lockAttempt(tx, key);
      requireLive(attempt);
      await startAttempt(tx, await settle(ctx, tx, attempt), ctx.now());
    });
    const { paper_stamp } = await readClock(ctx.db, key);
    return { ...(await presentAttempt(ctx, actor, await getOwnAssessment(ctx.db, params.id, actor.id))), paper_stamp };
  },

  'GET /assessments/:id/clock': async ({ params, actor }, ctx) => {
    const row = await readSettledClock(ctx, { assessmentId: params.id, studentId: actor.id });
    return { ...row, ...standingView(row), server_time: ctx.now() };
  },

  'GET /assessments/:id/drafts/:question_id/versions': async ({ params, query, actor }, { db }) => {
    const { attempt } = await findAttempt(db, { assessmentId: params.id, studentId: actor.id });
    return pageOfVersions(db, { attemptId: attempt.id, questionId: params.question_id }, query);
  },

  'PUT /assessments/:id/drafts/:question_id': async ({ params, body, actor }, ctx) => {
    const key = { assessmentId: params.id, studentId: actor.id };
    return { version: await saveDraft(ctx, key, { ...body, question_id: params.question_id }) };
  },

  'POST /assessments/:id/submit': async ({ params, body, actor }, ctx) => {
    const key = { assessmentId: params.id, studentId: studentActedFor(actor, body.student_id, body.studentId) };
    return presentSubmitted(ctx.db, actor, await submit(ctx, key, workSentBy(actor, body.answers)));
  },

  'GET /assessments/:id/late-answers': async ({ params, query, actor }, { db }) => {
    const { attempt } = await readClock(db, {
      assessmentId: params.id,
      studentId: studentActedFor(actor, query.student_id),
    });
    return { items: await listLateAnswers(db, attempt.id) };
  },

  'POST /late-answers/:id/accept': ({ params, actor }, ctx) =>
    ctx.db.transaction((tx) => acceptLateAnswer(ctx, tx, actor, params.id)),
});
