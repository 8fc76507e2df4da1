import type { ModelSettings } from '../../../contract/calls/model-settings.ts';
import {
  isBareAddress,
  MODEL_PROVIDERS,
  type ModelEffort,
  type ModelProvider,
} from '../../../contract/model-settings.ts';

/** As typed. A blank option has its default. */
export interface ModelValues {
  provider: ModelProvider;
  base_url: string;
  api_key: string;
  model: string;
  effort: ModelEffort | '';
  vision: boolean;
  timeout_seconds: string;
  max_output_tokens: string;
  daily_limit: string;
  student_daily_limit: string;
}

export function toValues(settings: ModelSettings): ModelValues {
  const provider = settings.provider ?? 'anthropic';
  return {
    provider,
    base_url: settings.base_url === MODEL_PROVIDERS[provider].baseUrl ? '' : (settings.base_url ?? ''),
    api_key: '',
    model: settings.model ?? '',
    effort: settings.effort ?? '',
    vision: settings.vision,
    timeout_seconds: String(settings.timeout_seconds ?? ''),
    max_output_tokens: String(settings.max_output_tokens ?? ''),
    daily_limit: String(settings.daily_limit ?? ''),
    student_daily_limit: String(settings.student_daily_limit ?? ''),
  };
}

export function toBody(values: ModelValues) {
  const orDefault = (typed: string) => typed.replace(/[,\s]/g, '') || null;
  return {
    ...values,
    effort: values.effort || null,
    timeout_seconds: orDefault(values.timeout_seconds),
    max_output_tokens: orDefault(values.max_output_tokens),
    daily_limit: orDefault(values.daily_limit),
    student_daily_limit: orDefault(values.student_daily_limit),
  };
}

/** Where requests would go, once that is a whole address. */
export function addressOf({ provider, base_url }: Pick<ModelValues, 'provider' | 'base_url'>): string | undefined {
  const address = base_url.trim().replace(/\/+$/, '') || MODEL_PROVIDERS[provider].baseUrl;
  return address && isBareAddress(address) ? address : undefined;
}
