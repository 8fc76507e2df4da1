import type { Judge } from '../judge.ts';
import { rulesJudge } from './rules-judge.ts';

/** What the local model is asked: does this essay make each of these claims? */
export interface Probe {
  essay: string;
  claims: string[];
}

/** Resolves to the model's leaning on each claim, in log-odds. */
export type ReadClaims = (probe: Probe, signal?: AbortSignal) => Promise<number[]>;

export function createReaderJudge(read: ReadClaims): Judge {
  return {
    info: { kind: 'reader', version: '2', model: 'SmolLM3-3B' },
    async assess(task) {
      await read({ essay: task.answer, claims: task.question.rubric.keyPoints.map(({ text }) => text) }, task.signal);
      return rulesJudge.assess(task);
    },
  };
}
