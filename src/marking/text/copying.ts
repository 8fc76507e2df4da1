import type { Passage } from '../../contract/question.ts';
import { plainText, shinglesOf, squeeze } from '../../korean/plain-text.ts';
import { type Sentence, splitSentences } from '../../korean/sentences.ts';

/** About three words. Shorter runs are terms and set phrases that any answer must share with its passages. */
const RUN = 9;
/** Quoting a phrase is good practice; putting marks round a whole sentence is still copying. */
const SHORT_QUOTATION = /[‘“'"「][^‘“'"「’”」\n]{1,30}[’”'"」]/g;

/** From this share up a sentence is reported as copied, and earns nothing. */
export const COPIED = 0.65;

interface Copying {
  share: number;
  /** From the first lifted character to the last, as offsets into the answer. */
  start: number;
  end: number;
  source: { key: string; quote: string } | null;
}

/** Returns a function that measures how much of a sentence is lifted from these texts. */
export function copyFinder(sources: readonly Passage[]): (sentence: Sentence) => Copying {
  const origins = new Map<string, Copying['source']>();
  for (const { key, content } of sources) {
    const parts = splitSentences(plainText(content)).map(({ text }) => ({ key, quote: text, letters: squeeze(text) }));
    for (const [index, { quote, letters }] of parts.entries()) {
      const origin = { key, quote };
      const overhang = parts[index + 1]?.letters.slice(0, RUN - 1) ?? '';
      for (const run of shinglesOf(letters + overhang, RUN)) if (!origins.has(run)) origins.set(run, origin);
    }
  }

  return ({ text, start }) => {
    const letters = [...text.matchAll(/[\p{L}\p{N}]/gu)].filter((match) => match[0].length === 1);
    const lifted = new Set<number>();
    const votes = new Map<Copying['source'], number>();
    for (const [at, run] of shinglesOf(letters.map((match) => match[0]).join(''), RUN).entries()) {
      const origin = origins.get(run);
      if (!origin) continue;
      votes.set(origin, (votes.get(origin) ?? 0) + 1);
      for (const letter of letters.slice(at, at + RUN)) lifted.add(letter.index);
    }
    const unquoted = text.replace(SHORT_QUOTATION, (quotation) => ' '.repeat(quotation.length));
    const places = [...lifted].filter((place) => unquoted[place] !== ' ');
    return {
      share: places.length / (letters.length || 1),
      start: start + (places[0] ?? 0),
      end: start + (places.at(-1) ?? -1) + 1,
      source: [...votes].sort((a, b) => b[1] - a[1])[0]?.[0] ?? null,
    };
  };
}

const wordsOf = (text: string) => text.match(/[\p{L}\p{N}]+/gu) ?? [];
const pairsOf = (words: string[]) => words.slice(1).map((word, at) => `${words[at]} ${word}`);

/** Copying in another order: nearly every word, ending and all, is the source's, but few stand together as they do there. */
export function isReshuffled(text: string, source: string): boolean {
  const [words, sourceWords] = [wordsOf(text), wordsOf(source)];
  const known = new Set([...sourceWords, ...pairsOf(sourceWords)]);
  const shareKnown = (parts: string[]) => parts.filter((part) => known.has(part)).length / parts.length;
  return words.length >= 30 && shareKnown(words) > 0.9 && shareKnown(pairsOf(words)) < 0.3;
}
