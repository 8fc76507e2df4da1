import { and, eq } from 'drizzle-orm';
import type { Parsed } from '../../../contract/calls.ts';
import { LIMITS } from '../../../contract/limits.ts';
import { matchesKey } from '../../../marking/short/index.ts';
import { lockQuestion, saveQuestion } from '../../papers/save-question.ts';
import type { Context } from '../../platform/context.ts';
import { reviews } from '../../platform/db/schema/submissions.ts';
import { conflict, invalidField } from '../../platform/http/errors.ts';
import type { Actor } from '../../platform/sessions.ts';
import { readCases } from '../cases.ts';
import { isMarkedAlike } from '../marking-terms.ts';
import { applyRubric } from './apply-rubric.ts';
import { readScope, type ScopeIds } from './scope.ts';

type Asked = Parsed<'POST /assessments/:id/questions/:question_id/accepted-forms', 'body'>;

function formsAfter(accepted: string[], { forms, remove }: Asked): string[] {
  if (remove) return accepted.filter((form) => !forms.includes(form));
  const grown = [...accepted];
  for (const form of forms) if (!matchesKey(grown, form)) grown.push(form);
  return grown;
}

export function acceptForms(ctx: Context, teacher: Actor, ids: ScopeIds, asked: Asked) {
  return ctx.db.transaction(async (tx) => {
    const scope = await readScope(tx, ids);
    const { content } = await lockQuestion(tx, ids.question_id);
    const before = content.kind === 'short' ? content.answer_key[asked.blank] : undefined;
    if (!before) throw invalidField('blank', '이 문제에 없는 빈칸입니다.');
    const after = formsAfter(before, asked);
    if (after.length === 0) throw invalidField('forms', '정답을 하나는 남겨야 합니다.');
    if (after.length > LIMITS.formsPerBlank) {
      throw invalidField('forms', `빈칸 하나에 정답은 ${LIMITS.formsPerBlank}개까지 둘 수 있습니다.`);
    }
    // Rescoring brings the whole rubric along, and any other change to it deserves its preview.
    const waiting = await readCases(tx, and(scope.where, eq(reviews.status, 'pending_review')));
    const keyless = { ...content, answer_key: [] };
    if (waiting.some(({ question }) => !isMarkedAlike({ ...question, answer_key: [] }, keyless))) {
      throw conflict('제출 뒤에 바뀐 채점 기준이 있습니다. 그것부터 답안에 적용해 주세요.');
    }

    const answerKey = content.answer_key.with(asked.blank, after);
    const question = await saveQuestion(tx, ids.question_id, { answerKey }, { by: teacher.name, at: ctx.now() });
    const options = { includeApproved: false, standing: 'rules' } as const;
    return {
      forms: asked.forms.filter((form) => before.includes(form) !== after.includes(form)),
      answers: await applyRubric(ctx, tx, teacher, { ...scope, question }, options),
    };
  });
}
