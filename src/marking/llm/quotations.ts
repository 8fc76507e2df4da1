// A model's quotations are believed only where they can be found, and its prose must make sense to a student.
import type { Span } from '../../contract/evaluation.ts';
import { normalizeText } from '../../korean/normalize.ts';
import { plainText, squeeze } from '../../korean/plain-text.ts';
import type { JudgeTask, NumberedSentence } from '../judge.ts';
import { MASK } from './masking.ts';

/** Where a quotation leaves words out, or was sent with a name hidden. */
const GAP = new RegExp(`…|\\.{3}|${MASK}`);
const SENTENCE_NUMBERS = /(\d+(?:번?(?:, ?|[과와] |[~·])\d+)*) ?번(?:째)? ?문장|문장 ?(\d+) ?번/g;
const OPENING_WORDS = 3;

/** The first place in a sentence that reads as the quotation does. Only spacing may differ: one 안 reverses a claim. */
export function locate(quote: string, { text, start: offset }: NumberedSentence): Span | undefined {
  const places = Array.from(text.matchAll(/\S/g), ({ index }) => index);
  const letters = text.replace(/\s/g, '');
  let from: number | undefined;
  let to = 0;
  for (const part of quote.replace(/\s/g, '').split(GAP).filter(Boolean)) {
    const at = letters.indexOf(part, to);
    if (at < 0) return undefined;
    from ??= at;
    to = at + part.length;
  }
  const [start, last] = [places[from ?? -1], places[to - 1]];
  if (start === undefined || last === undefined) return undefined;
  return { start: offset + start, end: offset + last + 1, quote: text.slice(start, last + 1) };
}

export const hasGap = (quote: string) => GAP.test(quote);

/** Returns a function that gives a model's prose as a student may read it, or undefined if it misquotes. */
export function proseReader({ sentences, question: { instruction, passages, rubric } }: JudgeTask) {
  const quotable = squeeze(
    [
      ...sentences.map(({ text }) => text),
      instruction,
      ...passages.map(({ content }) => content.replace(/<\/?u>/g, '')),
      ...rubric.criteria.map(({ title, description }) => title + description),
      ...rubric.keyPoints.map(({ text }) => text),
    ].join(''),
  );
  const openingOf = (number: string) => {
    const words = sentences.find((sentence) => sentence.number === Number(number))?.text.split(/\s+/);
    return words && `‘${words.slice(0, OPENING_WORDS).join(' ')}${words.length > OPENING_WORDS ? '…' : ''}’`;
  };

  return (written: string, proposed = ''): string | undefined => {
    const text = normalizeText(written).trim();
    const sources = quotable + squeeze(proposed);
    const parts = (text.match(/“[^“”]+”|"[^"]+"/g) ?? []).flatMap((quote) => quote.split(GAP));
    if (!parts.every((part) => sources.includes(squeeze(part)))) return undefined;
    let isReal = true;
    // The page shows no sentence numbers, so a sentence is named by its first words.
    const named = text.replace(SENTENCE_NUMBERS, (_, before?: string, after?: string) => {
      const cited = before ?? after ?? '';
      const openings = (cited.match(/\d+/g) ?? []).map(openingOf);
      isReal &&= openings.every(Boolean);
      return `${openings.join(cited.includes('~') ? '~' : ', ')} 문장`;
    });
    return isReal ? named : undefined;
  };
}

/** The passage's words as the page will show them, or undefined where that passage does not have them. */
export function passageQuote({ question }: JudgeTask, { key, quote }: { key: string; quote: string }) {
  const passage = question.passages.find((own) => squeeze(own.key) === squeeze(key));
  const words = plainText(quote);
  const isReal = passage && squeeze(words) && squeeze(plainText(passage.content)).includes(squeeze(words));
  return isReal ? { key: passage.key, quote: words } : undefined;
}
