// Whether an answer is about its question at all, by the words that each of them keeps using.
import type { QuestionContent } from '../../contract/question.ts';
import { sum } from '../../contract/scores.ts';

export const wordingOf = ({ instruction, passages, rubric }: QuestionContent) =>
  [
    instruction,
    ...passages.map(({ content }) => content),
    rubric.intention,
    rubric.explanation,
    rubric.sampleAnswer,
    ...rubric.criteria.map(({ description }) => description),
    ...rubric.keyPoints.flatMap(({ text, alternatives, proposed }) => (proposed ? [] : [text, ...alternatives])),
  ].join('\n');

/** A word's first two syllables stand for it, whatever its ending. Shorter words are mostly grammar. */
function countStems(text: string): Map<string, number> {
  const counts = new Map<string, number>();
  for (const word of text.match(/[가-힣]{3,}/g) ?? [])
    counts.set(word.slice(0, 2), (counts.get(word.slice(0, 2)) ?? 0) + 1);
  return counts;
}

const lengthOf = (counts: Map<string, number>) => Math.sqrt(sum([...counts.values()].map((count) => count ** 2)));

/** With fewer stems a question is little more than its 논제, and any honest answer brings its own words. */
const BARE_QUESTION = 100;
const NO_CONTACT = 0.03;
const OTHER_SUBJECT = -0.15;

/**
 * A paraphrase shares few words with the question, so that alone proves little. But it varies its words, while an
 * essay on another subject keeps repeating some that the question hardly has.
 */
export function isOffSubject(wording: string, answer: string): boolean {
  const [asked, used] = [countStems(wording), countStems(answer)];
  const shared = sum([...used].map(([stem, count]) => count * (asked.get(stem) ?? 0)));
  if (shared === 0 || asked.size < BARE_QUESTION) return shared === 0;
  const likeness = shared / lengthOf(asked) / lengthOf(used);
  const refrains = [...used].filter(([stem, count]) => count >= 3 && count > 2 * (asked.get(stem) ?? 0));
  const refrainShare = sum(refrains.map(([, count]) => count)) / sum([...used.values()]);
  return likeness < NO_CONTACT || likeness - 2 * refrainShare < OTHER_SUBJECT;
}
