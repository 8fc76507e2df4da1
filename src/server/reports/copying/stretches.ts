// Long stretches that two texts have in common. Only letters and digits count, so respacing hides nothing.
import type { Span } from '../../../contract/evaluation.ts';
import { shinglesOf } from '../../../korean/plain-text.ts';

/** About eight words. Two students who write on their own seldom agree for so long. */
export const STRETCH = 24;
/** About three words, as in the marker's check for copied passages. */
export const SUPPLIED_RUN = 9;

/** Surrogate pairs are left out, so that a letter is one index. */
const NOT_A_LETTER = /[^\p{L}\p{N}]|[\u{10000}-\u{10ffff}]/gu;

export const lettersOf = (text: string) => text.replace(NOT_A_LETTER, '');

export const runsOf = (letters: string, size: number) => new Set(shinglesOf(letters, size));

/** 1 for each letter that lies in one of these runs. */
export function coveredBy(letters: string, runs: ReadonlySet<string>, size: number): Uint8Array {
  const covered = new Uint8Array(letters.length);
  for (let at = 0; at + size <= letters.length; at++) {
    if (runs.has(letters.slice(at, at + size))) covered.fill(1, at, at + size);
  }
  return covered;
}

export interface Writing {
  text: string;
  letters: string;
  /** 1 for each letter that anyone could have taken from the question. */
  given: Uint8Array;
}

/** 1 for each of the writer's own letters that lies in a stretch which `other` has too. */
export const sharedLetters = ({ letters, given }: Writing, other: string) =>
  coveredBy(letters, runsOf(other, STRETCH), STRETCH).map((shared, at) => (given[at] ? 0 : shared));

export const countOf = (flags: Uint8Array) => flags.reduce((total, flag) => total + flag, 0);

/** Flagged letters as places in the text. Neighbours are joined across the spaces between them. */
export function spansOf(text: string, flags: Uint8Array): Span[] {
  const blanked = text.replace(NOT_A_LETTER, (other) => ' '.repeat(other.length));
  const places: { start: number; end: number }[] = [];
  for (const [at, { index }] of [...blanked.matchAll(/[^ ]/g)].entries()) {
    if (!flags[at]) continue;
    const last = places.at(-1);
    if (last && flags[at - 1]) last.end = index + 1;
    else places.push({ start: index, end: index + 1 });
  }
  return places.map(({ start, end }) => ({ start, end, quote: text.slice(start, end) }));
}
