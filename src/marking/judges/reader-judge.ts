import type { KeyPoint } from '../../contract/rubric.ts';
import { mean } from '../../contract/scores.ts';
import type { Judge, JudgeVerdict } from '../judge.ts';
import { type Overlap, overlapFinder } from '../text/overlap.ts';
import { type Probe, probeFor } from './probe.ts';
import { COPIED_NOTE, OFF_SUBJECT, screenAnswer } from './screen-answer.ts';

/** Resolves to the model's leaning on each claim, in log-odds. */
export type ReadClaims = (probe: Probe, signal?: AbortSignal) => Promise<number[]>;

/** Log-odds for sharing all of a point's bigrams. The model's read-out is fitted beside this. */
export const OVERLAP_WEIGHT = 4;
/** A sample answer's sentence says more than a key point would, so less of it is asked for. */
const PROPOSED_ALLOWANCE = 0.8;
/** A point is decided when one side is twice as likely as the other. */
const MET_FROM = 2 / 3;
const MISSING_BELOW = 1 / 3;
/** Of a point's bigrams. Below this the nearest sentence is probably on something else. */
const EVIDENCE_FROM = 0.15;
/** An answer whose words seem to be on another subject is so only if the model finds as little in it. */
const OFF_SUBJECT_BELOW = 0.25;

/** The log-odds that are known without the model. */
export const priorOf = ({ proposed }: KeyPoint, { together }: Overlap) =>
  OVERLAP_WEIGHT * together + (proposed ? PROPOSED_ALLOWANCE : 0);

const likelihoodOf = (leaning: number, point: KeyPoint, overlap: Overlap) =>
  1 / (1 + Math.exp(-(leaning + priorOf(point, overlap))));

/** Judges by meaning: a local model says how likely each point is to be made, and shared words say where. */
export function createReaderJudge(read: ReadClaims): Judge {
  return {
    info: { kind: 'reader', version: '2', model: 'SmolLM3-3B' },
    async assess(task) {
      const { settled, own, seemsOffSubject } = screenAnswer(task);
      if (settled) return settled;
      const { keyPoints } = task.question.rubric;
      const { isWhole, ...probe } = probeFor(task.sentences, keyPoints);
      const leanings = await read(probe, task.signal);
      const overlapWith = overlapFinder(task.sentences);
      const readings = keyPoints.map((point, at) => {
        const overlap = overlapWith(point);
        return { id: point.id, overlap, likelihood: likelihoodOf(leanings[at] ?? 0, point, overlap) };
      });
      if (seemsOffSubject && mean(readings.map(({ likelihood }) => likelihood)) < OFF_SUBJECT_BELOW) return OFF_SUBJECT;

      const points = readings.map(({ id, overlap, likelihood }): JudgeVerdict => {
        if (likelihood < MISSING_BELOW && isWhole) return { id, verdict: 'missing', evidence: [] };
        const evidence = overlap.together >= EVIDENCE_FROM ? overlap.evidence : [];
        if (evidence.length > 0 && !own.some(({ number }) => evidence.includes(number))) {
          return { id, verdict: 'unsure', estimate: likelihood / 2, evidence, note: COPIED_NOTE };
        }
        return likelihood >= MET_FROM
          ? { id, verdict: 'met', evidence: overlap.evidence }
          : { id, verdict: 'unsure', estimate: likelihood, evidence };
      });
      return { relevant: true, points, doubts: isWhole ? [] : ['답안이 너무 길어 앞부분만 읽고 채점했습니다.'] };
    },
  };
}
