import { normalizeText } from '../../korean/normalize.ts';

export const MASK = '○○○';

/** A shorter number is as likely a year or a figure as a student's. */
const DISTINCT_DIGITS = 5;
const CALLED_A_NUMBER = `(?<=(?:학번|번호|\\d반|${MASK})[은는이가]?[ :：(,]{0,3})`;
const BESIDE_A_NAME = `(?=번?[ ),]{0,2}${MASK}|\\s?학번)`;
const NOT_A_QUANTITY = '(?![.,]\\d|%|[원명년개건톤자])';

const literal = (word: string) => word.replace(/[.*+?^${}()|[\]\\]/g, '\\$&').replace(/\s+/g, '\\s*');

function numberPattern(digits: string): string {
  const whole = `(?<!\\d|\\d[.,])${digits}(?!\\d)`;
  if (digits.length >= DISTINCT_DIGITS) return `${whole}${NOT_A_QUANTITY}|(?<=(?:학번|번호)[은는 :]{0,3})${whole}`;
  return `${CALLED_A_NUMBER}${whole}${NOT_A_QUANTITY}|${whole}${BESIDE_A_NAME}`;
}

/** Particles attach to a Hangul name, so only Latin words and single letters need an edge. */
function wordPattern(word: string): string {
  if (word.length === 1) return `(?<![\\p{L}\\d(])${literal(word)}(?![\\p{L}\\d])`;
  const before = /^\w/.test(word) ? '(?<![a-z\\d])' : '';
  const after = /\w$/.test(word) ? '(?![a-z\\d])' : '';
  return before + literal(word) + after;
}

/** Hides names and student numbers. Evidence is by sentence number, so no offset depends on the masked text. */
export function maskerFor(privateWords: readonly string[] = []): (text: string) => string {
  const words = [...new Set(privateWords.map((word) => normalizeText(word).trim()))]
    .filter(Boolean)
    .sort((a, b) => b.length - a.length);
  const isNumber = (word: string) => /^\d+$/.test(word);
  // Names go first: a short number is known by the masked name beside it.
  const patterns = [words.filter((word) => !isNumber(word)).map(wordPattern), words.filter(isNumber).map(numberPattern)]
    .filter((group) => group.length)
    .map((group) => new RegExp(group.join('|'), 'giu'));
  return (text) => patterns.reduce((masked, pattern) => masked.replace(pattern, MASK), text);
}
