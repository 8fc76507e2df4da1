import { and, eq } from 'drizzle-orm';
import { MESSAGES } from '../../contract/messages.ts';
import { toQuestionContent } from '../../contract/question-defaults.ts';
import { checkRubricSplit } from '../../importing/rubric/check-split.ts';
import { proposeRubric, splitRubric, testConnection } from '../../marking/llm/index.ts';
import { isLivePaper, selectQuestions } from '../papers/queries.ts';
import type { Context } from '../platform/context.ts';
import { questions } from '../platform/db/schema/papers.ts';
import { conflict, found, invalidField } from '../platform/http/errors.ts';
import { defineHandlers } from '../platform/http/handlers.ts';
import { askModelNow, imagesFor, requireModel } from './ask-model.ts';
import { currentJudging } from './current-judging.ts';
import { describeModel } from './hosted-model.ts';
import { markNow } from './mark-now.ts';
import { modelSettingsHandlers } from './model-routes.ts';
import { usageToday } from './model-use.ts';
import { askWorkersToRetryReader, surveyWorkers } from './presence.ts';
import { backlogOf } from './runs.ts';

async function markingStatus(ctx: Context) {
  const { db, now } = ctx;
  const { standing, configured: llm } = await currentJudging(ctx);
  const workers = await surveyWorkers(db);
  return {
    judge: standing,
    workers: workers.count,
    backlog: await backlogOf(db),
    reader: standing === 'reader' ? workers.reader : null,
    llm: llm
      ? {
          ...describeModel(llm),
          daily_limit: llm.dailyLimit,
          student_daily_limit: llm.studentDailyLimit,
          today: await usageToday(db, now()),
        }
      : null,
  };
}

const ownHandlers = defineHandlers({
  'POST /evaluation/evaluate': async ({ body }, ctx) => {
    const [row] = await selectQuestions(ctx.db, and(eq(questions.id, body.question_id), isLivePaper));
    const { evaluation, reason } = await markNow(ctx, {
      question: found(row, MESSAGES.questionNotFound).content,
      answer: body.student_answer.trim(),
      studentIds: body.student_id ? [body.student_id] : [],
    });
    return { success: evaluation !== null, data: evaluation, error: evaluation ? null : reason };
  },

  'POST /marking/try': ({ body }, ctx) =>
    markNow(ctx, { question: toQuestionContent(body.question), answer: body.answer, isQuick: body.judge === 'rules' }),

  'POST /marking/propose-rubric': ({ body }, ctx) => {
    const question = toQuestionContent(body.question);
    if (question.kind === 'short') throw invalidField('question', '약술형 문제는 채점 포인트 대신 정답을 입력합니다.');
    return askModelNow(ctx, async (llm, hooks) => ({
      rubric: await proposeRubric(llm, question, await imagesFor(ctx, question, llm), hooks),
      model: llm.model,
    }));
  },

  'POST /marking/split-rubric': ({ body: { text, labels } }, ctx) =>
    askModelNow(ctx, async (llm, hooks) => checkRubricSplit(await splitRubric(llm, text, labels, hooks), text)),

  'GET /marking/status': (_request, ctx) => markingStatus(ctx),

  'POST /marking/test-connection': async (_request, ctx) => testConnection(await requireModel(ctx)),

  'POST /marking/retry-reader': async (_request, ctx) => {
    const { standing } = await currentJudging(ctx);
    if (standing !== 'reader') throw conflict('정밀 자동 채점을 쓰도록 설정되어 있지 않습니다.');
    await askWorkersToRetryReader(ctx.db);
    return markingStatus(ctx);
  },
});

export const markingHandlers = { ...ownHandlers, ...modelSettingsHandlers };
