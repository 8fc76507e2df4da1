export { listModels, testConnection } from './connection.ts';
export { createLlmJudge } from './llm-judge.ts';
export { proposeRubric, splitRubric } from './prepare-rubric.ts';
export { retryDelaySeconds } from './retry.ts';
export { transcribe } from './transcribe.ts';
