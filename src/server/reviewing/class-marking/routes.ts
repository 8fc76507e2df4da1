import { currentJudging } from '../../marking/current-judging.ts';
import { conflict } from '../../platform/http/errors.ts';
import { defineHandlers } from '../../platform/http/handlers.ts';
import { acceptForms } from './accept-forms.ts';
import { applyRubric, previewRubricChange } from './apply-rubric.ts';
import { readOverview } from './overview.ts';
import { readScope, readScopeFor } from './scope.ts';
import { tickMany } from './tick-many.ts';

export const classMarkingHandlers = defineHandlers({
  'GET /assessments/:id/questions/:question_id/marking': async ({ params, query, actor }, { db }) =>
    readOverview(db, await readScopeFor(db, actor, params), query.class_name),

  'POST /reviews/ticks': ({ body, actor }, ctx) => tickMany(ctx, actor, body.ticks),

  'GET /assessments/:id/questions/:question_id/rubric-change': async ({ params }, ctx) =>
    previewRubricChange(ctx, await readScope(ctx.db, params), (await currentJudging(ctx)).standing),

  'POST /assessments/:id/questions/:question_id/rubric-change': async ({ params, body, actor }, ctx) => {
    const options = { includeApproved: body.include_approved, standing: (await currentJudging(ctx)).standing };
    return ctx.db.transaction(async (tx) => {
      const scope = await readScope(tx, params);
      if ((body.question_version ?? scope.question.version) !== scope.question.version) {
        throw conflict('미리 본 뒤에 문제가 다시 바뀌었습니다. 새 미리 보기를 확인해 주세요.');
      }
      return { answers: await applyRubric(ctx, tx, actor, scope, options) };
    });
  },

  'POST /assessments/:id/questions/:question_id/accepted-forms': ({ params, body, actor }, ctx) =>
    acceptForms(ctx, actor, params, body),
});
