import { eq } from 'drizzle-orm';
import { getOwnAssessment } from '../exams/assessment-queries.ts';
import { studentAssessmentView } from '../exams/assessment-views.ts';
import { findAttempt } from '../exams/attempt-queries.ts';
import { openRewrite } from '../exams/open-rewrite.ts';
import { findRewriteOf, getAnswer, originOf } from '../exams/rewrite-queries.ts';
import { whyNoRewrite } from '../exams/rewrite-rules.ts';
import type { Db } from '../platform/db/database.ts';
import { answers } from '../platform/db/schema/submissions.ts';
import { theRow } from '../platform/db/sql.ts';
import { found } from '../platform/http/errors.ts';
import { defineHandlers } from '../platform/http/handlers.ts';
import type { Actor } from '../platform/sessions.ts';
import { standingResults } from './standing.ts';

const resultOf = async (db: Db, actor: Actor, answerId: number) =>
  theRow(await standingResults(db, actor, eq(answers.id, answerId)));

export const rewriteHandlers = defineHandlers({
  'POST /answers/:id/rewrite': async ({ params, actor }, ctx) =>
    studentAssessmentView(await getOwnAssessment(ctx.db, await openRewrite(ctx, actor, params.id), actor.id)),

  'GET /answers/:id/rewrite': async ({ params, actor }, { db }) => {
    const answer = await getAnswer(db, actor, params.id);
    return {
      round: answer.link?.round ?? 0,
      rewrite: await findRewriteOf(db, params.id),
      blocked: await whyNoRewrite(db, answer),
    };
  },

  'GET /answers/:id/comparison': async ({ params, actor }, { db }) => {
    const { link } = await getAnswer(db, actor, params.id);
    const { round, answerId } = found(link, '다시 쓴 답안이 아니어서 비교할 글이 없습니다.');
    return { round, before: await resultOf(db, actor, answerId), after: await resultOf(db, actor, params.id) };
  },

  'GET /assessments/:id/earlier-result': async ({ params, actor }, { db }) => {
    await findAttempt(db, { assessmentId: params.id, studentId: actor.id });
    return resultOf(db, actor, (await originOf(db, params.id)).answerId);
  },
});
