export type { Judge } from './judge.ts';
export type { ClaimsProbe, Probe, ReversalProbe } from './judges/probe.ts';
export { createReaderJudge, type ReadProbe } from './judges/reader-judge.ts';
export { rulesJudge } from './judges/rules-judge.ts';
export { checkAnswerSize, type MarkingRequest, markAnswer } from './mark-answer.ts';
export { MarkingError } from './marking-error.ts';
