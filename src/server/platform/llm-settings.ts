import * as z from 'zod';
import { UserError } from '../../contract/errors.ts';
import { LLM_PROVIDERS, type LlmSettings } from '../../marking/llm/settings.ts';
import { type Environment, settingsReader } from './settings-reader.ts';

export type { LlmSettings };

const DEFAULT_BASE_URLS = {
  anthropic: 'https://api.anthropic.com/v1',
  openai: 'https://api.openai.com/v1',
  compatible: undefined,
};

function missing(name: string): never {
  throw new UserError(`AI 채점을 쓰려면 설정 NONSUL_LLM_${name}도 지정해주세요.`);
}

/** Undefined when no language model is configured. A half-made configuration stops the start. */
export function readLlmSettings(env: Environment): LlmSettings | undefined {
  const setting = settingsReader(env);
  const provider = setting.choice('NONSUL_LLM_PROVIDER', LLM_PROVIDERS);
  const model = setting.text('NONSUL_LLM_MODEL');
  // Anything else cannot go into a header, and the error that says so would quote the key.
  const apiKey = setting.read('NONSUL_LLM_API_KEY', z.string().regex(/^[!-~]+$/), '공백 없는 영문, 숫자, 기호');
  const baseUrl = setting.webAddress('NONSUL_LLM_BASE_URL');
  if (!provider) return model || apiKey || baseUrl ? missing('PROVIDER') : undefined;
  if (baseUrl && /[@?#]/.test(baseUrl)) {
    throw new UserError('설정 NONSUL_LLM_BASE_URL에는 계정이나 쿼리 없이 주소만 적어주세요.');
  }

  const isHosted = provider !== 'compatible';
  const settings: LlmSettings = {
    provider,
    model: model ?? missing('MODEL'),
    apiKey: isHosted ? (apiKey ?? missing('API_KEY')) : apiKey,
    baseUrl: baseUrl ?? DEFAULT_BASE_URLS[provider] ?? missing('BASE_URL'),
    timeoutSeconds: setting.integer('NONSUL_LLM_TIMEOUT_SECONDS', 1, 300) ?? (isHosted ? 180 : 300),
    maxOutputTokens: setting.integer('NONSUL_LLM_MAX_OUTPUT_TOKENS', 64, 128_000) ?? (isHosted ? 8000 : 4000),
    contextTokens: setting.integer('NONSUL_LLM_CONTEXT_TOKENS', 1024, 10_000_000),
    vision: setting.flag('NONSUL_LLM_VISION'),
    concurrency: setting.integer('NONSUL_LLM_CONCURRENCY', 1, 32) ?? (isHosted ? 4 : 1),
    dailyLimit: setting.integer('NONSUL_LLM_DAILY_LIMIT', 0, 1_000_000) ?? 500,
    studentDailyLimit: setting.integer('NONSUL_LLM_STUDENT_DAILY_LIMIT', 0, 10_000) ?? 20,
  };
  if (settings.contextTokens && settings.contextTokens <= settings.maxOutputTokens) {
    throw new UserError(
      `설정 NONSUL_LLM_CONTEXT_TOKENS는 NONSUL_LLM_MAX_OUTPUT_TOKENS(${settings.maxOutputTokens})보다 커야 합니다.`,
    );
  }
  return settings;
}
