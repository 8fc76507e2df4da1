export { testConnection } from './connection.ts';
export { createLlmJudge } from './llm-judge.ts';
export { retryDelaySeconds } from './retry.ts';
export { transcribe } from './transcribe.ts';
