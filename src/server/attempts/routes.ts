import { eq } from 'drizzle-orm';
import { studentActedFor, studentInQuestion } from '../assessments/policy.ts';
import { getAssessment, getOwnAssessment } from '../assessments/queries.ts';
import { attempts } from '../platform/db/schema/assessments.ts';
import { defineHandlers } from '../platform/http/handlers.ts';
import { enteredBy, submitAttempt } from '../submissions/submit.ts';
import { presentSubmission } from '../submissions/views.ts';
import { saveDraft } from './drafts.ts';
import { lockAttempt, requireLive } from './queries.ts';
import { presentAttempt } from './views.ts';

export const attemptHandlers = defineHandlers({
  'GET /assessments/:id/take': async ({ params, query, actor }, { db }) => {
    const studentId = studentInQuestion(actor, query.student_id);
    const row =
      actor.role === 'teacher'
        ? await getAssessment(db, params.id, studentId)
        : await getOwnAssessment(db, params.id, actor.id);
    return presentAttempt(db, row);
  },

  'POST /assessments/:id/start': async ({ params, actor }, { db, now }) => {
    await db.transaction(async (tx) => {
      const attempt = await lockAttempt(tx, { assessmentId: params.id, studentId: actor.id });
      requireLive(attempt);
      if (!attempt.startedAt) await tx.update(attempts).set({ startedAt: now() }).where(eq(attempts.id, attempt.id));
    });
    return presentAttempt(db, await getOwnAssessment(db, params.id, actor.id));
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
