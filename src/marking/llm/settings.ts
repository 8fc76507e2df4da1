import type { ModelEffort, ModelProvider } from '../../contract/model-settings.ts';

export interface LlmSettings {
  provider: ModelProvider;
  model: string;
  /** A compatible server may need none. */
  apiKey: string | undefined;
  /** Where answers are sent, the provider's default included. */
  baseUrl: string;
  /** How long the model may think. Unset, nothing is asked and the model decides. */
  effort: ModelEffort | undefined;
  timeoutSeconds: number;
  maxOutputTokens: number;
  /** Unset, only the server decides whether a prompt fits. */
  contextTokens: number | undefined;
  /** Whether the model may be sent a question's images, and photos of handwritten answers. */
  vision: boolean;
  /** Requests in flight at once. */
  concurrency: number;
  /** Daily caps, for the whole academy and for one student. */
  dailyLimit: number;
  studentDailyLimit: number;
}

/** All that it takes to reach a provider. */
export type Connection = Pick<LlmSettings, 'provider' | 'apiKey' | 'baseUrl'>;
