import type { KeyPoint } from '../../contract/rubric.ts';
import { shinglesOf, squeeze } from '../../korean/plain-text.ts';
import type { NumberedSentence } from '../judge.ts';

/** Pairs of neighbouring letters. They match Korean words whatever their endings, and need no dictionary. */
export const bigramsOf = (text: string) => new Set(shinglesOf(squeeze(text), 2));

export interface Overlap {
  /** How many of the point's bigrams the best two neighbouring sentences hold, from 0 to 1. */
  share: number;
  /** The numbers of those sentences, less one that adds next to nothing. */
  evidence: number[];
}

/** A second sentence is evidence only if it adds this much of the point. */
const WORTH_CITING = 0.1;

/** Returns a function that finds where these sentences come closest to a point's words, or an alternative's. */
export function overlapFinder(sentences: readonly NumberedSentence[]): (point: KeyPoint) => Overlap {
  const units = sentences.map(({ number, text }) => ({ number, bigrams: bigramsOf(text) }));
  return ({ text, alternatives }) => {
    let best: Overlap = { share: 0, evidence: [] };
    for (const wanted of [text, ...alternatives].map((claim) => [...bigramsOf(claim)])) {
      const shareIn = (window: typeof units) =>
        wanted.filter((bigram) => window.some(({ bigrams }) => bigrams.has(bigram))).length / (wanted.length || 1);
      for (const at of units.keys()) {
        const window = units.slice(at, at + 2);
        const share = shareIn(window);
        if (share <= best.share) continue;
        const alone = window.toSorted((a, b) => shareIn([b]) - shareIn([a])).slice(0, 1);
        best = {
          share,
          evidence: (share - shareIn(alone) < WORTH_CITING ? alone : window).map(({ number }) => number),
        };
      }
    }
    return best;
  };
}
