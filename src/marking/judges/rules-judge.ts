import type { KeyPoint } from '../../contract/rubric.ts';
import type { Judge, JudgeVerdict } from '../judge.ts';
import { overlapFinder } from '../text/overlap.ts';
import { COPIED_NOTE, OFF_SUBJECT, screenAnswer } from './screen-answer.ts';

/** Shares of a point's bigrams. A point is met when they stand together, and missing when they are nowhere. */
const MET_FROM = 0.42;
const MISSING_BELOW = 0.17;
/** Below this the nearest sentence is probably on something else. */
const EVIDENCE_FROM = 0.25;

/**
 * Between these shares the estimate rises from none to all. A proposed point is a sample answer's whole sentence, of
 * which even a good answer shares little, so its words can never show that it is missing.
 */
const ESTIMATE_RANGE = { written: [0.15, 0.55], proposed: [0.12, 0.3] } as const;

/** Judges by shared words alone, so it is instant, and blind to a claim that is reversed in its own words. */
export const rulesJudge: Judge = {
  info: { kind: 'rules', version: '2', model: null },
  async assess(task) {
    const { settled, own, seemsOffSubject, distinctShare } = screenAnswer(task);
    if (settled) return settled;
    const [inOwnWords, inAnyWords] = [overlapFinder(own), overlapFinder(task.sentences)];

    function verdictOn(point: KeyPoint): JudgeVerdict {
      const { id, proposed } = point;
      const { together, anywhere, evidence } = inOwnWords(point);
      if (together >= MET_FROM) return { id, verdict: 'met', evidence };
      const withCopies = inAnyWords(point);
      if (!proposed && withCopies.anywhere < MISSING_BELOW) return { id, verdict: 'missing', evidence: [] };
      const [none, all] = ESTIMATE_RANGE[proposed ? 'proposed' : 'written'];
      const estimate = Math.min(1, Math.max(0, (anywhere - none) / (all - none))) * distinctShare;
      if (withCopies.together >= MET_FROM)
        return { id, verdict: 'unsure', estimate, evidence: withCopies.evidence, note: COPIED_NOTE };
      return { id, verdict: 'unsure', estimate, evidence: together >= EVIDENCE_FROM ? evidence : [] };
    }

    const points = task.question.rubric.keyPoints.map(verdictOn);
    if (seemsOffSubject && !points.some(({ verdict }) => verdict === 'met')) return OFF_SUBJECT;
    return { relevant: true, points, doubts: [] };
  },
};
