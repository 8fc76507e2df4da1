import type { Context } from '../platform/context.ts';
import { defineHandlers } from '../platform/http/handlers.ts';
import { getAssessment, getOwnAssessment } from './assessment-queries.ts';
import { standingView } from './assessment-views.ts';
import { type AttemptKey, findAttempt, lockAttempt, requireLive } from './attempt-queries.ts';
import { presentAttempt } from './attempt-views.ts';
import { isOverdue } from './deadline.ts';
import { pageOfVersions } from './draft-history.ts';
import { saveDraft } from './drafts.ts';
import { studentActedFor, studentInQuestion } from './policy.ts';
import { startAttempt } from './start-attempt.ts';
import { presentSubmission } from './submission-views.ts';
import { enteredBy, submitAttempt } from './submit.ts';
import { settle, settleNow } from './time-up.ts';

async function findSettled(ctx: Context, key: AttemptKey) {
  const row = await findAttempt(ctx.db, key);
  if (!isOverdue(row.attempt, ctx.now())) return row;
  await settleNow(ctx, key);
  return findAttempt(ctx.db, key);
}

export const attemptHandlers = defineHandlers({
  'GET /assessments/:id/take': async ({ params, query, actor }, ctx) => {
    const studentId = studentInQuestion(actor, query.student_id);
    if (actor.role === 'student') await findSettled(ctx, { assessmentId: params.id, studentId: actor.id });
    return presentAttempt(ctx, actor, await getAssessment(ctx.db, params.id, studentId));
  },

  'POST /assessments/:id/start': async ({ params, actor }, ctx) => {
    await ctx.db.transaction(async (tx) => {
      const attempt = await lockAttempt(tx, { assessmentId: params.id, studentId: actor.id });
      requireLive(attempt);
      await startAttempt(tx, await settle(ctx, tx, attempt), ctx.now());
    });
    return presentAttempt(ctx, actor, await getOwnAssessment(ctx.db, params.id, actor.id));
  },

  'GET /assessments/:id/clock': async ({ params, actor }, ctx) => ({
    ...standingView(await findSettled(ctx, { assessmentId: params.id, studentId: actor.id })),
    server_time: ctx.now(),
  }),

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
    const id = await ctx.db.transaction(async (tx) =>
      submitAttempt(ctx, tx, await lockAttempt(tx, key), { answers: body.answers, enteredByName: enteredBy(actor) }),
    );
    return presentSubmission(ctx.db, actor, id);
  },
});
