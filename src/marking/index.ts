export type { Judge } from './judge.ts';
export { checkAnswerSize, type MarkingRequest, markAnswer } from './mark-answer.ts';
export { MarkingError } from './marking-error.ts';
export type { Entail, Pair, Reading } from './reader/entailment.ts';
export { createReaderJudge } from './reader/reader-judge.ts';
export { rulesJudge } from './rules/rules-judge.ts';
