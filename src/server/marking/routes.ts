import { and, eq } from 'drizzle-orm';
import type { Evaluation } from '../../contract/evaluation.ts';
import { MESSAGES } from '../../contract/messages.ts';
import { MarkingError, type MarkingRequest } from '../../marking/index.ts';
import { testConnection } from '../../marking/llm/index.ts';
import { isLivePaper, selectQuestions } from '../papers/queries.ts';
import type { Context } from '../platform/context.ts';
import { questions } from '../platform/db/schema/papers.ts';
import { conflict, found } from '../platform/http/errors.ts';
import { defineHandlers } from '../platform/http/handlers.ts';
import { privateWordsOf } from './anchors.ts';
import { describeModel } from './hosted-model.ts';
import { recordTokens, spendAllowance, tokenCounter, usageToday } from './model-use.ts';
import { askWorkersToRetryReader, surveyWorkers } from './presence.ts';
import { ReaderCrashed, ReaderUnavailable } from './reader/index.ts';
import { backlogOf } from './runs.ts';

async function markingStatus({ db, config, judges, now }: Context) {
  const { llm } = config.judging;
  const workers = await surveyWorkers(db);
  return {
    judge: judges.standing,
    workers: workers.count,
    backlog: await backlogOf(db),
    reader: judges.standing === 'reader' ? workers.reader : null,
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

/** One attempt, since the caller is waiting. The rules stand in for a reader that is not ready or a spent allowance. */
async function markNow(ctx: Context, request: MarkingRequest, studentIds: number[]): Promise<Evaluation> {
  const { db, config, judges, now } = ctx;
  const { llm } = config.judging;
  if (judges.readerStatus()?.state === 'ready') return judges.mark('reader', request);
  if (judges.standing !== 'llm' || !llm || (await spendAllowance(db, llm, now()))) {
    return judges.mark('rules', request);
  }
  const { tokens, onUsage } = tokenCounter();
  const privateWords = await privateWordsOf(db, studentIds);
  return judges.mark('llm', { ...request, privateWords, onUsage }).finally(() => recordTokens(db, now(), tokens));
}

export const markingHandlers = defineHandlers({
  'POST /evaluation/evaluate': async ({ body }, ctx) => {
    const [row] = await selectQuestions(ctx.db, and(eq(questions.id, body.question_id), isLivePaper));
    const question = found(row, MESSAGES.questionNotFound).content;
    const request = { question, answer: body.student_answer.trim(), now: ctx.now() };
    try {
      return {
        success: true,
        data: await markNow(ctx, request, body.student_id ? [body.student_id] : []),
        error: null,
      };
    } catch (error) {
      const isExplained =
        error instanceof MarkingError || error instanceof ReaderUnavailable || error instanceof ReaderCrashed;
      if (isExplained) return { success: false, data: null, error: error.message };
      throw error;
    }
  },

  'GET /marking/status': (_request, ctx) => markingStatus(ctx),

  'POST /marking/test-connection': async (_request, { config }) => {
    if (!config.judging.llm) throw conflict('설정된 언어 모델이 없습니다.');
    return testConnection(config.judging.llm);
  },

  'POST /marking/retry-reader': async (_request, ctx) => {
    if (ctx.judges.standing !== 'reader') throw conflict('정밀 자동 채점을 쓰도록 설정되어 있지 않습니다.');
    await askWorkersToRetryReader(ctx.db);
    return markingStatus(ctx);
  },
});
