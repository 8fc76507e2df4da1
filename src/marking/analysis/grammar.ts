import type { Word } from '../text/morphemes.ts';

const PREDICATE = /^(?:VV|VA|VX|VCP|VCN|XSV|XSA)$/;
const BOUND_NOUN = /^(?:수|것|데|뿐|때문|바)$/;
const OPENING_CONJUNCTION = /^(?:하지만|그러나|따라서|그러므로|그런데|그래서|이처럼|한편)$/;

const isPredicate = (word: Word) => word.some(({ pos }) => PREDICATE.test(pos));
const tagAtEnd = (word: Word | undefined) => word?.at(-1)?.pos ?? '';

/** Whether Korean grammar forbids `word` straight after `before`. */
function cannotFollow(before: Word | undefined, word: Word, isLast: boolean): boolean {
  const [head] = word;
  if (!head) return false;
  const previous = tagAtEnd(before);
  if (BOUND_NOUN.test(head.text) && head.pos.startsWith('NN'))
    return !/^(?:ETM|ETN|MM|NN.|NP|JKG|JX|XSN|SN)$/.test(previous);
  if (OPENING_CONJUNCTION.test(head.text)) return /^(?:ETM|JKG|JKO|JKS|NNG)$/.test(previous);
  if (before?.length === 1 && before[0]?.text === '수') return !/^[있없]/.test(head.text);
  if (head.text === '않') return !/^(?:EC|JX)$/.test(previous);
  if (previous === 'JKG' || previous === 'ETM')
    return /^(?:VV|VA|VX)$/.test(head.pos) && (isLast || tagAtEnd(word) !== 'ETM');
  return isLast && previous === 'JKO' && !word.some(({ pos }) => /^(?:VV|XSV|VX)$/.test(pos));
}

const wordsOf = (text: string) => text.match(/[\p{L}\p{N}]+/gu) ?? [];
const pairsOf = (words: string[]) => words.slice(1).map((word, at) => `${words[at]} ${word}`);

/** Every word of these texts as written, and every pair of neighbours. */
export const phrasingOf = (texts: readonly string[]) =>
  new Set(texts.map(wordsOf).flatMap((words) => [...words, ...pairsOf(words)]));

/** Whether nearly every word, endings and all, is the question's, while hardly any two stand together as they do there. */
export function isReshuffled(text: string, phrasing: ReadonlySet<string>): boolean {
  const words = wordsOf(text);
  const shareKnown = (parts: string[]) => parts.filter((part) => phrasing.has(part)).length / parts.length;
  return words.length >= 30 && shareKnown(words) > 0.92 && shareKnown(pairsOf(words)) < 0.25;
}

/**
 * The share of words that stand where they cannot. Even careless prose stays near 0, spelling mistakes included;
 * shuffled words do not, and nor does a list of keywords, whose long runs of bare nouns count too.
 */
export function disorderOf(sentences: readonly Word[][]): number {
  let faults = 0;
  let total = 0;
  for (const words of sentences) {
    let bareRun = 0;
    for (const [index, word] of words.entries()) {
      const isBare = !isPredicate(word) && !word.some(({ pos }) => pos.startsWith('J'));
      bareRun = isBare ? bareRun + 1 : 0;
      if (bareRun > 6 || cannotFollow(words[index - 1], word, index === words.length - 1)) faults += 1;
    }
    if (words.length && words.length <= 3 && !words.some(isPredicate)) faults += 0.5;
    total += words.length;
  }
  // The analyser slips now and then, which must not condemn a short answer.
  return Math.max(0, faults - 1) / (total + 20);
}
