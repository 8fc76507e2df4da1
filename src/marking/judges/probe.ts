import type { KeyPoint } from '../../contract/rubric.ts';
import { mean } from '../../contract/scores.ts';
import { squeeze } from '../../korean/plain-text.ts';
import type { NumberedSentence } from '../judge.ts';
import { bigramsOf } from '../text/overlap.ts';

/** Does this essay make each of these claims? */
export interface ClaimsProbe {
  kind: 'claims';
  essay: string;
  claims: string[];
}

/** Does this excerpt of an essay say the opposite of the reference? */
export interface ReversalProbe {
  kind: 'reversal';
  reference: string;
  excerpt: string;
}

/** What the local model can be asked. */
export type Probe = ClaimsProbe | ReversalProbe;

/** Twice the longest answer that universities ask for. It bounds the time that one answer can take. */
const MOST_CHARACTERS = 3_600;
/** About seven sentences. Reading the whole answer a second time would cost twice as much, and tell little more. */
const EXCERPT_CHARACTERS = 480;

const claimOf = ({ text, alternatives }: KeyPoint) => [text, ...alternatives].join(' / ');
const onOneLine = (text: string) => text.replace(/\s*\n\s*/g, ' ');

/** A sentence that is repeated is read once. `isWhole` is false where the answer is too long to be read to its end. */
export function claimsProbeFor(sentences: readonly NumberedSentence[], points: readonly KeyPoint[]) {
  const seen = new Set<string>();
  let essay = '';
  let lastParagraph = 0;
  for (const { text, paragraph } of sentences) {
    if (seen.has(squeeze(text))) continue;
    seen.add(squeeze(text));
    essay += (essay && (paragraph === lastParagraph ? ' ' : '\n')) + onOneLine(text);
    lastParagraph = paragraph;
  }
  const probe: ClaimsProbe = { kind: 'claims', essay: essay.slice(0, MOST_CHARACTERS), claims: points.map(claimOf) };
  return { probe, isWhole: essay.length <= MOST_CHARACTERS };
}

/** The excerpt is the sentences that have most words in common with the key points, in the answer's order. */
export function reversalProbeFor(sentences: readonly NumberedSentence[], points: readonly KeyPoint[]): ReversalProbe {
  const reference = points.map(claimOf).join(' ');
  const known = bigramsOf(reference);
  const closeness = (text: string) => mean([...bigramsOf(text)].map((bigram) => Number(known.has(bigram))));
  const closestFirst = sentences
    .map((sentence) => ({ sentence, closeness: closeness(sentence.text) }))
    .sort((a, b) => b.closeness - a.closeness);
  const chosen = new Set<NumberedSentence>();
  let room = EXCERPT_CHARACTERS;
  for (const { sentence } of closestFirst) {
    if (chosen.size > 0 && sentence.text.length > room) continue;
    chosen.add(sentence);
    room -= sentence.text.length;
  }
  const excerpt = sentences.filter((sentence) => chosen.has(sentence)).map(({ text }) => onOneLine(text));
  return { kind: 'reversal', reference, excerpt: excerpt.join(' ') };
}
