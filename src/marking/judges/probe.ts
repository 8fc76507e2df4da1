import type { KeyPoint } from '../../contract/rubric.ts';
import { squeeze } from '../../korean/plain-text.ts';
import type { NumberedSentence } from '../judge.ts';

/** What the local model is asked: does this essay make each of these claims? */
export interface Probe {
  essay: string;
  claims: string[];
}

/** Twice the longest answer that universities ask for. It bounds the time that one answer can take. */
const MOST_CHARACTERS = 3_600;

/** A sentence that is repeated is read once. `isWhole` is false where the answer is too long to be read to its end. */
export function probeFor(sentences: readonly NumberedSentence[], points: readonly KeyPoint[]) {
  const seen = new Set<string>();
  let essay = '';
  let lastParagraph = 0;
  for (const { text, paragraph } of sentences) {
    if (seen.has(squeeze(text))) continue;
    seen.add(squeeze(text));
    essay += (essay && (paragraph === lastParagraph ? ' ' : '\n')) + text.replace(/\s*\n\s*/g, ' ');
    lastParagraph = paragraph;
  }
  const claims = points.map(({ text, alternatives }) => [text, ...alternatives].join(' / '));
  return { essay: essay.slice(0, MOST_CHARACTERS), claims, isWhole: essay.length <= MOST_CHARACTERS };
}
