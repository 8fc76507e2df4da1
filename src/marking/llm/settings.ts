export const LLM_PROVIDERS = ['anthropic', 'openai', 'compatible'] as const;
type LlmProvider = (typeof LLM_PROVIDERS)[number];

export interface LlmSettings {
  provider: LlmProvider;
  model: string;
  /** A compatible server may need none. */
  apiKey: string | undefined;
  /** Where answers are sent, the provider's default included. */
  baseUrl: string;
  timeoutSeconds: number;
  maxOutputTokens: number;
  /** Unset, only the server decides whether a prompt fits. */
  contextTokens: number | undefined;
  /** Whether the model may be sent photos of handwritten answers. */
  vision?: boolean | undefined;
  /** Requests in flight at once. */
  concurrency: number;
  /** Daily caps, for the whole academy and for one student. */
  dailyLimit: number;
  studentDailyLimit: number;
}
