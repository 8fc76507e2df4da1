import type { QuestionContent } from '../../contract/question.ts';
import type { KeyPoint } from '../../contract/rubric.ts';
import { shinglesOf, squeeze } from '../../korean/plain-text.ts';
import type { NumberedSentence } from '../judge.ts';

/** Pairs of neighbouring letters. They match Korean words whatever their endings, and need no dictionary. */
export const bigramsOf = (text: string) => new Set(shinglesOf(squeeze(text), 2));

/** Shares of a point's bigrams, from 0 to 1. */
export interface Overlap {
  /** In the two neighbouring sentences that hold the most. */
  together: number;
  /** In the whole answer. */
  anywhere: number;
  /** The numbers of those two sentences, less one that adds next to nothing. */
  evidence: number[];
}

/** A second sentence is evidence only if it adds this much of the point. */
const WORTH_CITING = 0.1;

/** Returns a function that finds where these sentences come closest to a point's words, or an alternative's. */
export function overlapFinder(sentences: readonly NumberedSentence[]): (point: KeyPoint) => Overlap {
  const holders = new Map<string, number[]>();
  for (const [at, { text }] of sentences.entries()) {
    for (const bigram of bigramsOf(text)) holders.get(bigram)?.push(at) ?? holders.set(bigram, [at]);
  }

  function overlapWith(claim: string): Overlap {
    const places = [...bigramsOf(claim)].map((bigram) => holders.get(bigram) ?? []);
    const shareEach = 1 / (places.length || 1);
    const [alone, withNext] = [new Float64Array(sentences.length), new Float64Array(sentences.length)];
    for (const found of places) {
      for (const at of found) alone[at] = (alone[at] ?? 0) + shareEach;
      for (const at of new Set(found.flatMap((each) => (each > 0 ? [each - 1, each] : [each])))) {
        withNext[at] = (withNext[at] ?? 0) + shareEach;
      }
    }
    const together = withNext.reduce((most, share) => Math.max(most, share), 0);
    const first = withNext.indexOf(together);
    const [better = 0, worse = 0] = [first, first + 1].sort((a, b) => (alone[b] ?? 0) - (alone[a] ?? 0));
    const cited = together - (alone[better] ?? 0) < WORTH_CITING ? [better] : [better, worse];
    return {
      together,
      anywhere: places.filter((found) => found.length > 0).length * shareEach,
      evidence: together > 0 ? cited.flatMap((at) => sentences[at]?.number ?? []) : [],
    };
  }

  return ({ text, alternatives }) =>
    [text, ...alternatives].map(overlapWith).reduce((best, next) => (next.together > best.together ? next : best));
}

/** Among fewer, common endings such as 때문이다 would decide the share. */
const FEWEST_ADDED = 80;

/** Of the bigrams that these points add to the passages and the 논제, the share in these sentences. Null if they add few. */
export function shareOfAddedWords(
  points: readonly KeyPoint[],
  { instruction, passages }: QuestionContent,
  sentences: readonly NumberedSentence[],
): number | null {
  const inAny = (texts: string[]) => new Set(texts.flatMap((text) => [...bigramsOf(text)]));
  const supplied = inAny([instruction, ...passages.map(({ content }) => content)]);
  const added = [...inAny(points.map(({ text }) => text))].filter((bigram) => !supplied.has(bigram));
  const written = inAny(sentences.map(({ text }) => text));
  return added.length >= FEWEST_ADDED ? added.filter((bigram) => written.has(bigram)).length / added.length : null;
}
