import type { Irrelevance, JudgeTask, NumberedSentence } from '../judge.ts';
import { COPIED } from '../text/copying.ts';

export function screenAnswer({
  sentences,
}: JudgeTask): Irrelevance | { relevant: true; own: NumberedSentence[]; doubts: string[] } {
  return { relevant: true, own: sentences.filter(({ copiedShare }) => copiedShare < COPIED), doubts: [] };
}
