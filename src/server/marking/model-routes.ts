import type { ModelSettings } from '../../contract/calls/model-settings.ts';
import { MarkingError } from '../../marking/index.ts';
import { listModels } from '../../marking/llm/index.ts';
import { sampleTask } from '../../marking/llm/sample.ts';
import type { Context } from '../platform/context.ts';
import { invalidField } from '../platform/http/errors.ts';
import { defineHandlers } from '../platform/http/handlers.ts';
import { UNSEAL_FAILED } from '../platform/secrets.ts';
import { requireModel } from './ask-model.ts';
import { connectionFrom, removeModel, saveModel, settingsFrom } from './change-model.ts';
import { currentJudging } from './current-judging.ts';
import { costOf, countingTokens, useByDay } from './model-use.ts';
import { readModelRow, readPrices, storePrices } from './saved-model.ts';

async function presentSettings(ctx: Context): Promise<ModelSettings> {
  const { chosen, llm: byVariables, llmOptions } = ctx.config.judging;
  const { llm, configured } = await currentJudging(ctx);
  const row = await readModelRow(ctx.db);
  const saved = byVariables ? null : row.saved;
  const option = <Name extends keyof typeof llmOptions & keyof ModelSettings>(name: Name) =>
    llmOptions[name] ?? saved?.[name] ?? null;
  return {
    provider: configured?.provider ?? null,
    model: configured?.model ?? null,
    base_url: configured?.baseUrl ?? null,
    has_key: Boolean(llm?.apiKey),
    effort: option('effort'),
    vision: option('vision') ?? false,
    timeout_seconds: option('timeout_seconds'),
    max_output_tokens: option('max_output_tokens'),
    daily_limit: option('daily_limit'),
    student_daily_limit: option('student_daily_limit'),
    set_by_variables: [
      ...(byVariables ? ['provider', 'model', 'base_url', 'api_key'] : []),
      ...Object.entries(llmOptions).flatMap(([name, value]) => (value === undefined ? [] : name)),
    ],
    may_mark: (chosen ?? 'llm') === 'llm',
    problem: configured && !llm ? UNSEAL_FAILED : null,
    version: row.version,
  };
}

export const modelSettingsHandlers = defineHandlers({
  'GET /settings/model': (_request, ctx) => presentSettings(ctx),

  'PUT /settings/model': ({ body }, ctx) => saveModel(ctx, body).then(() => presentSettings(ctx)),

  'DELETE /settings/model': (_request, ctx) => removeModel(ctx).then(() => presentSettings(ctx)),

  'POST /settings/model/list': async ({ body }, ctx) => ({
    models: await listModels(await connectionFrom(ctx, body)).catch((error) => {
      throw error instanceof MarkingError ? invalidField([], error.message) : error;
    }),
  }),

  'POST /settings/model/test': async ({ body }, ctx) => {
    const llm = body.settings ? (await settingsFrom(ctx, body.settings)).llm : await requireModel(ctx);
    const { question, answer } = sampleTask();
    const began = performance.now();
    return countingTokens(ctx, async ({ onUsage }, tokens) => {
      const outcome = await ctx.judges.mark({ judge: 'llm', llm }, { question, answer, now: ctx.now(), onUsage }).then(
        (evaluation) => ({ evaluation, error: null }),
        (error) => (error instanceof MarkingError ? { evaluation: null, error: error.message } : Promise.reject(error)),
      );
      return {
        ...outcome,
        instruction: question.instruction,
        answer,
        input_tokens: tokens.inputTokens,
        output_tokens: tokens.outputTokens,
        seconds: Math.ceil((performance.now() - began) / 1000),
        cost: costOf(tokens, await readPrices(ctx.db)),
      };
    });
  },

  'GET /settings/model/use': (_request, { db, now }) => useByDay(db, now()),

  'PUT /settings/model/prices': async ({ body }, { db, now }) => {
    await storePrices(db, body);
    return useByDay(db, now());
  },
});
