import type { KeyPoint } from '../../contract/rubric.ts';
import { mean } from '../../contract/scores.ts';
import type { Judge, JudgeVerdict } from '../judge.ts';
import { type Overlap, overlapFinder } from '../text/overlap.ts';
import { claimsProbeFor, type Probe, reversalProbeFor } from './probe.ts';
import { COPIED_NOTE, OFF_SUBJECT, screenAnswer } from './screen-answer.ts';

/** Resolves to the model's leanings, in log-odds: one for each claim, or one on a reversal. */
export type ReadProbe = (probe: Probe, signal?: AbortSignal) => Promise<number[]>;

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
const REVERSED_FROM = 0.5;

const REVERSED_NOTE = '뜻을 반대로 쓰지 않았는지 확인해 보세요.';
export const REVERSED_DOUBT =
  '제시문을 반대로 읽은 답안으로 보여 내용 점수를 낮췄습니다. 이 판단은 틀릴 수 있어 확인이 필요합니다.';
const UNFINISHED_DOUBT = '답안이 너무 길어 앞부분만 읽고 채점했습니다.';

/** The log-odds that are known without the model. */
export const priorOf = ({ proposed }: KeyPoint, { together }: Overlap) =>
  OVERLAP_WEIGHT * together + (proposed ? PROPOSED_ALLOWANCE : 0);

const likelihoodOf = (logOdds: number) => 1 / (1 + Math.exp(-logOdds));

/**
 * Judges by meaning: a local model says how likely each point is to be made, and shared words say where. That credits an
 * answer which uses a point's words to say its opposite, so the model then reads the answer against the points.
 */
export function createReaderJudge(read: ReadProbe): Judge {
  return {
    info: { kind: 'reader', version: '2', model: 'SmolLM3-3B' },
    async assess(task) {
      const { settled, own, seemsOffSubject } = screenAnswer(task);
      if (settled) return settled;
      const { keyPoints } = task.question.rubric;
      const { probe, isWhole } = claimsProbeFor(task.sentences, keyPoints);
      const leanings = await read(probe, task.signal);
      const overlapWith = overlapFinder(task.sentences);
      const readings = keyPoints.map((point, at) => {
        const overlap = overlapWith(point);
        return { id: point.id, overlap, likelihood: likelihoodOf((leanings[at] ?? 0) + priorOf(point, overlap)) };
      });
      if (seemsOffSubject && mean(readings.map(({ likelihood }) => likelihood)) < OFF_SUBJECT_BELOW) return OFF_SUBJECT;

      const hasCreditToLose = readings.some(({ likelihood }) => likelihood >= MISSING_BELOW);
      const [reversal = -Infinity] = hasCreditToLose
        ? await read(reversalProbeFor(task.sentences, keyPoints), task.signal)
        : [];
      const isReversed = likelihoodOf(reversal) >= REVERSED_FROM;

      const points = readings.map(({ id, overlap, likelihood }): JudgeVerdict => {
        if (likelihood < MISSING_BELOW && isWhole) return { id, verdict: 'missing', evidence: [] };
        const evidence = overlap.together >= EVIDENCE_FROM ? overlap.evidence : [];
        if (isReversed) {
          return {
            id,
            verdict: 'unsure',
            estimate: likelihood * likelihoodOf(-reversal),
            evidence,
            note: REVERSED_NOTE,
          };
        }
        if (evidence.length > 0 && !own.some(({ number }) => evidence.includes(number))) {
          return { id, verdict: 'unsure', estimate: likelihood / 2, evidence, note: COPIED_NOTE };
        }
        return likelihood >= MET_FROM
          ? { id, verdict: 'met', evidence: overlap.evidence }
          : { id, verdict: 'unsure', estimate: likelihood, evidence };
      });
      const doubts = [...(isReversed ? [REVERSED_DOUBT] : []), ...(isWhole ? [] : [UNFINISHED_DOUBT])];
      return { relevant: true, points, doubts };
    },
  };
}
