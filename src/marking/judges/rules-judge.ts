import type { Judge, JudgeVerdict } from '../judge.ts';
import { type Overlap, overlapFinder } from '../text/overlap.ts';
import { screenAnswer } from './screen-answer.ts';

/** Shares of a point's bigrams. Between them words say too little, and the credit rises evenly from none to all. */
const ABSENT_BELOW = 0.15;
const MET_FROM = 0.5;

function verdictOn(id: string, { share, evidence }: Overlap): JudgeVerdict {
  if (share >= MET_FROM) return { id, verdict: 'met', evidence };
  if (share < ABSENT_BELOW) return { id, verdict: 'missing', evidence: [] };
  return { id, verdict: 'unsure', estimate: (share - ABSENT_BELOW) / (MET_FROM - ABSENT_BELOW), evidence };
}

/** Judges by shared words alone, so it is instant, and blind to a claim that is reversed in its own words. */
export const rulesJudge: Judge = {
  info: { kind: 'rules', version: '2', model: null },
  async assess(task) {
    const screened = screenAnswer(task);
    if (!screened.relevant) return screened;
    const overlapWith = overlapFinder(screened.own);
    const points = task.question.rubric.keyPoints.map((point) => verdictOn(point.id, overlapWith(point)));
    return { relevant: true, points, doubts: screened.doubts };
  },
};
