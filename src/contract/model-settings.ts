// The language model's settings, as the settings page and the variables share them.
import * as z from 'zod';

export const modelProvider = z.enum(['anthropic', 'openai', 'compatible']);
export type ModelProvider = z.output<typeof modelProvider>;

export const MODEL_PROVIDERS: Record<ModelProvider, { name: string; baseUrl: string | null; needsKey: boolean }> = {
  anthropic: { name: 'Anthropic', baseUrl: 'https://api.anthropic.com/v1', needsKey: true },
  openai: { name: 'OpenAI', baseUrl: 'https://api.openai.com/v1', needsKey: true },
  compatible: { name: 'OpenAI 호환 서버', baseUrl: null, needsKey: false },
};

export const modelEffort = z.enum(['none', 'low', 'medium', 'high']);
export type ModelEffort = z.output<typeof modelEffort>;

export const MODEL_RANGES = {
  timeout_seconds: [1, 1800],
  max_output_tokens: [64, 128_000],
  daily_limit: [0, 1_000_000],
  student_daily_limit: [0, 10_000],
} as const;

/** A compatible server is often a small machine that takes one request at a time. */
export const modelDefaults = (provider: ModelProvider) => ({
  ...(provider === 'compatible'
    ? { timeout_seconds: 300, max_output_tokens: 4000, concurrency: 1 }
    : { timeout_seconds: 300, max_output_tokens: 16_000, concurrency: 4 }),
  daily_limit: 500,
  student_daily_limit: 20,
});

/** Anything else cannot go into a header, and the error that says so would quote the key. */
export const API_KEY_PATTERN = /^[!-~]+$/;

/** An account or a query in the address would be shown wherever the address is. */
export const isBareAddress = (address: string) => /^https?:\/\/[^@?#\s]+$/i.test(address) && URL.canParse(address);

/** Whether what is sent there leaves the machine that marks. */
export const isHosted = (address: string) => !/^(localhost|127(\.\d+){3}|\[::1\])$/.test(new URL(address).hostname);
