import { withoutEmbeds } from './markup.ts';
import { normalizeText } from './normalize.ts';

/** A passage or 논제 without its underlines, formulas, images and table rules. */
export function plainText(marked: string): string {
  return withoutEmbeds(normalizeText(marked).replace(/<\/?u>/g, '')).replace(/^[ \t]*\|.*$/gm, (row) =>
    /^[\s|:-]+$/.test(row) ? '' : row.replaceAll('|', ' ').trim(),
  );
}

/** Letters and digits alone, so that spacing and punctuation cannot hide a match. */
export const squeeze = (text: string) => text.replace(/[^\p{L}\p{N}]/gu, '');

/** Every run of `size` characters. */
export function shinglesOf(text: string, size: number): string[] {
  return Array.from({ length: Math.max(0, text.length - size + 1) }, (_, at) => text.slice(at, at + size));
}

/** In quotation marks, cut at a word when it is long. */
export function quoted(text: string, longest = 60): string {
  const characters = [...text.replace(/\s+/g, ' ')];
  if (characters.length <= longest) return `“${characters.join('')}”`;
  return `“${characters
    .slice(0, longest)
    .join('')
    .replace(/ \S{0,12}$/, '')}…”`;
}
