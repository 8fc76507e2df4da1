import { lineWraps } from './line-wraps.ts';

export interface Sentence {
  /** UTF-16 offsets into the text that was split. */
  start: number;
  end: number;
  text: string;
  /** From 0. A line break starts a paragraph, unless it only wraps a line. */
  paragraph: number;
}

/** Whether the last word of `before` closes a sentence, given the words `after` it. */
export type EndsSentence = (before: string, after: string) => boolean;

/** Writers mix curled and straight marks, and some keyboards give one curl for both ends. */
const CLOSERS_OF: Record<string, RegExp> = {
  '“': /[”"“]/,
  '”': /[”"“]/,
  '"': /[”"“]/,
  '‘': /[’'‘]/,
  '’': /[’'‘]/,
  "'": /[’'‘]/,
  '＂': /＂/,
  '「': /」/,
  '『': /』/,
  '〈': /〉/,
  '《': /》/,
  '(': /\)/,
};
/** An opening mark with no partner within this many characters is a slip, and protects nothing. */
const LONGEST_QUOTATION = 300;
const STOP = /[.!?。！？]/;
const TRAILING = /[.!?。！？…”’」』)"']/;
/** What carries a sentence on after a quotation: "옳다."라고 말했다. */
const QUOTATIVE = /^(?:[가-힣]| (?:이?라[고는며]|하[고는며]|[고는며] |등))/;
/** The syllables in which written sentences end. Only a word that ends in one is worth analysing. */
const MAY_END = /[다요까]/;
const CONTEXT = 20;
/** After a final ending these show that the sentence goes on: 있다 해도, 옳다 라고. */
const CONTINUATION =
  /^\s+(?:보[니면]|못해|해[도서]|하[더여고는며]|할지|한들|치[더고]|싶|이?라[고는며]|[고는며] |등|[없있]다|[(=,~→-])/;

/** A quotation mark opens after a space and before a word, whichever way it curls. */
const opensQuotation = (text: string, at: number) =>
  /^[\s([,]?$/.test(text.charAt(at - 1)) && /\S/.test(text.charAt(at + 1));

/** Where the quotation or bracket that opens here closes. One that is opened again first was never closed. */
function quotationEnd(text: string, at: number): number {
  const opener = text.charAt(at);
  const closers = CLOSERS_OF[opener];
  if (!closers || (/["'”’＂]/.test(opener) && !opensQuotation(text, at))) return -1;
  const ahead = text.slice(at + 1, at + 1 + LONGEST_QUOTATION);
  const distance = ahead.search(closers);
  if (distance < 0 || ahead.slice(0, distance).includes('\n')) return -1;
  const isReopened =
    opener === '(' ? /[.?!] [^(]*\(/.test(ahead.slice(0, distance)) : opensQuotation(text, at + 1 + distance);
  return isReopened ? -1 : at + 1 + distance;
}

/** A full stop inside 3.5, www.a.kr or J. S. 밀, or after a list number, ends nothing. */
function isInnerStop(text: string, at: number, start: number): boolean {
  if (text.charAt(at) !== '.') return false;
  const before = text.slice(Math.max(start, at - 8), at);
  const after = text.slice(at + 1, at + 4);
  if (/\d$/.test(before) && /^ ?\d/.test(after)) return true;
  if (/[A-Za-z]$/.test(before) && /^[A-Za-z]/.test(after)) return true;
  if (/(?:^|[^A-Za-z])(?:[A-Z]|Mr|Mrs|Dr|vs|e\.g|i\.e)$/.test(before)) return true;
  return at - start <= 8 && /^\s*(?:\d{1,2}|[가나다라마])$/.test(before);
}

/** Whether an analyser could find a sentence that has no stop. */
export const mayLackStops = (text: string) => new RegExp(String.raw`[가-힣]${MAY_END.source}\s+\S`).test(text);

/**
 * Splits at stops and at line breaks that are not wraps, and with `endsSentence` also where a stop was left out.
 * Every character but white space lands in exactly one sentence.
 */
export function splitSentences(typed: string, endsSentence?: EndsSentence): Sentence[] {
  const wraps = lineWraps(typed);
  // Without an analyser, the end of a line is the only sign of a stop left out.
  const endsLine = (at: number) => !endsSentence && /[가-힣]다 ?$/.test(typed.slice(Math.max(0, at - 3), at));
  const text = typed.replace(/\n/g, (lineBreak, at) => (wraps.has(at) && !endsLine(at) ? ' ' : lineBreak));
  const sentences: Sentence[] = [];
  let start = 0;
  const cutAt = (end: number) => {
    const raw = typed.slice(start, end);
    const trimmed = raw.trim();
    const from = start + raw.length - raw.trimStart().length;
    const last = sentences.at(-1);
    const paragraph = last ? last.paragraph + Number(text.slice(last.end, from).includes('\n')) : 0;
    if (trimmed) sentences.push({ start: from, end: from + trimmed.length, text: trimmed, paragraph });
    start = end;
  };

  for (let at = 0; at < text.length; at += 1) {
    const character = text.charAt(at);
    const closing = quotationEnd(text, at);
    if (closing >= 0) {
      at = closing;
      const endsWithStop = STOP.test(text.charAt(at - 1));
      const next = text.slice(at + 1, at + 6);
      if (endsWithStop && /^\s/.test(next) && !QUOTATIVE.test(next)) cutAt(at + 1);
    } else if (character === '\n') {
      cutAt(at);
    } else if (STOP.test(character) && !isInnerStop(text, at, start)) {
      while (TRAILING.test(text.charAt(at + 1)) && quotationEnd(text, at + 1) < 0) at += 1;
      if (!/^(?:이?라[고는며]|[고는며] |,)/.test(text.slice(at + 1, at + 4))) cutAt(at + 1);
    } else if (endsSentence && character === ' ' && MAY_END.test(text.charAt(at - 1))) {
      const [before, next] = [text.slice(Math.max(start, at - CONTEXT), at), text.slice(at, at + CONTEXT)];
      if (CONTINUATION.test(next) || /^ +[.!?)]/.test(next)) continue;
      if (endsSentence(before, next.trim())) cutAt(at);
    }
  }
  cutAt(text.length);
  return sentences;
}
