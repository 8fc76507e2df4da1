import type { KeyPoint } from '../../contract/rubric.ts';
import type { Judge, JudgeVerdict } from '../judge.ts';
import { overlapFinder, shareOfAddedWords } from '../text/overlap.ts';
import { COPIED_NOTE, OFF_SUBJECT, screenAnswer } from './screen-answer.ts';

/** Shares of a point's bigrams. A point is met when they stand together, and missing when they are nowhere. */
const MET_FROM = 0.42;
const MISSING_BELOW = 0.15;
/** Below this the nearest sentence is probably on something else. */
const EVIDENCE_FROM = 0.25;

/** From 0 at `none` to 1 at `all`. */
const between = (none: number, all: number) => (share: number) =>
  Math.min(1, Math.max(0, (share - none) / (all - none)));
const estimateFromPoint = between(0.15, 0.55);
/**
 * A proposed point is a sample answer's whole sentence, and any retelling of the passages has many of its words. So
 * proposed points are estimated together, from the words that the sample adds to the passages, and are never missing.
 */
const estimateFromSample = between(0.02, 0.1);

/** Judges by shared words alone, so it is instant, and blind to a claim that is reversed in its own words. */
export const rulesJudge: Judge = {
  info: { kind: 'rules', version: '2', model: null },
  async assess(task) {
    const { settled, own, seemsOffSubject, distinctShare } = screenAnswer(task);
    if (settled) return settled;
    const [inOwnWords, inAnyWords] = [overlapFinder(own), overlapFinder(task.sentences)];
    const undecided = task.question.rubric.keyPoints.filter((point) => inOwnWords(point).together < MET_FROM);
    const added = shareOfAddedWords(undecided, task.question, own);

    function verdictOn(point: KeyPoint): JudgeVerdict {
      const { id, proposed } = point;
      const { together, anywhere, evidence } = inOwnWords(point);
      if (together >= MET_FROM) return { id, verdict: 'met', evidence };
      const withCopies = inAnyWords(point);
      if (!proposed && withCopies.anywhere < MISSING_BELOW) return { id, verdict: 'missing', evidence: [] };
      const estimate =
        distinctShare * (proposed && added !== null ? estimateFromSample(added) : estimateFromPoint(anywhere));
      if (withCopies.together >= MET_FROM)
        return { id, verdict: 'unsure', estimate, evidence: withCopies.evidence, note: COPIED_NOTE };
      return { id, verdict: 'unsure', estimate, evidence: together >= EVIDENCE_FROM ? evidence : [] };
    }

    const points = task.question.rubric.keyPoints.map(verdictOn);
    if (seemsOffSubject && !points.some(({ verdict }) => verdict === 'met')) return OFF_SUBJECT;
    return { relevant: true, points, doubts: [] };
  },
};
