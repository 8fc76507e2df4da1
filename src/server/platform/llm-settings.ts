import * as z from 'zod';
import { UserError } from '../../contract/errors.ts';
import {
  API_KEY_PATTERN,
  isBareAddress,
  MODEL_PROVIDERS,
  MODEL_RANGES,
  modelDefaults,
  modelEffort,
  modelProvider,
} from '../../contract/model-settings.ts';
import type { Connection, LlmSettings } from '../../marking/llm/settings.ts';
import { type Environment, settingsReader } from './settings-reader.ts';

export type { LlmSettings };

function missing(name: string): never {
  throw new UserError(`AI 채점을 쓰려면 설정 NONSUL_LLM_${name}도 지정해주세요.`);
}

/** The variables that tune a model. They hold also for one that was set up on the settings page. */
export function readLlmOptions(env: Environment) {
  const setting = settingsReader(env);
  return {
    effort: setting.choice('NONSUL_LLM_EFFORT', modelEffort.options),
    vision: setting.flag('NONSUL_LLM_VISION'),
    timeout_seconds: setting.integer('NONSUL_LLM_TIMEOUT_SECONDS', ...MODEL_RANGES.timeout_seconds),
    max_output_tokens: setting.integer('NONSUL_LLM_MAX_OUTPUT_TOKENS', ...MODEL_RANGES.max_output_tokens),
    daily_limit: setting.integer('NONSUL_LLM_DAILY_LIMIT', ...MODEL_RANGES.daily_limit),
    student_daily_limit: setting.integer('NONSUL_LLM_STUDENT_DAILY_LIMIT', ...MODEL_RANGES.student_daily_limit),
    context_tokens: setting.integer('NONSUL_LLM_CONTEXT_TOKENS', 1024, 10_000_000),
    concurrency: setting.integer('NONSUL_LLM_CONCURRENCY', 1, 32),
  };
}

export type LlmOptions = ReturnType<typeof readLlmOptions>;
type SavedOptions = { [Name in keyof LlmOptions]?: LlmOptions[Name] | null };

/** Each option from its variable, or else from the settings page, or else by default. */
export function withOptions(
  connection: Connection & { model: string },
  variables: LlmOptions,
  saved: SavedOptions = {},
): LlmSettings {
  const defaults = modelDefaults(connection.provider);
  const chosen = <Name extends keyof LlmOptions>(name: Name) => variables[name] ?? saved[name] ?? undefined;
  const contextTokens = variables.context_tokens;
  // The default must leave a small window room for the question.
  const roomForOutput = contextTokens && contextTokens > 8000 ? Math.max(8000, contextTokens >> 1) : Infinity;
  return {
    ...connection,
    effort: chosen('effort'),
    vision: chosen('vision') ?? false,
    timeoutSeconds: chosen('timeout_seconds') ?? defaults.timeout_seconds,
    maxOutputTokens: chosen('max_output_tokens') ?? Math.min(defaults.max_output_tokens, roomForOutput),
    contextTokens,
    concurrency: variables.concurrency ?? defaults.concurrency,
    dailyLimit: chosen('daily_limit') ?? defaults.daily_limit,
    studentDailyLimit: chosen('student_daily_limit') ?? defaults.student_daily_limit,
  };
}

/** Undefined when no variable names a language model. A half-made configuration stops the start. */
export function readLlmSettings(env: Environment): LlmSettings | undefined {
  const setting = settingsReader(env);
  const provider = setting.choice('NONSUL_LLM_PROVIDER', modelProvider.options);
  const model = setting.text('NONSUL_LLM_MODEL');
  const apiKey = setting.read('NONSUL_LLM_API_KEY', z.string().regex(API_KEY_PATTERN), '공백 없는 영문, 숫자, 기호');
  const baseUrl = setting.webAddress('NONSUL_LLM_BASE_URL');
  if (!provider) return model || apiKey || baseUrl ? missing('PROVIDER') : undefined;
  if (baseUrl && !isBareAddress(baseUrl)) {
    throw new UserError('설정 NONSUL_LLM_BASE_URL에는 계정이나 쿼리 없이 주소만 적어주세요.');
  }

  const known = MODEL_PROVIDERS[provider];
  const connection = {
    provider,
    model: model ?? missing('MODEL'),
    apiKey: known.needsKey ? (apiKey ?? missing('API_KEY')) : apiKey,
    baseUrl: baseUrl ?? known.baseUrl ?? missing('BASE_URL'),
  };
  const settings = withOptions(connection, readLlmOptions(env));
  if (settings.contextTokens && settings.contextTokens <= settings.maxOutputTokens) {
    throw new UserError(
      `설정 NONSUL_LLM_CONTEXT_TOKENS는 NONSUL_LLM_MAX_OUTPUT_TOKENS(${settings.maxOutputTokens})보다 커야 합니다.`,
    );
  }
  return settings;
}
