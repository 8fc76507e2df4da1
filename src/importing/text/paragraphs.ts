import { opensBlock, setsTask } from './headings.ts';
import type { SourceLine } from './source.ts';

export interface Paragraph {
  text: string;
  /** Where in the text each page begins. */
  pages: { from: number; page: number | null }[];
  /** Typed with a space after it, which tells where a wrapped line broke. */
  endsInSpace?: boolean;
}

/** Rules typed as dashes, and notes about turning the page. */
const FILLER =
  /^(?:[-=_─━―*]{5,}|[-<([【※ ]*(?:(?:뒷 ?면|뒷 ?장|다음 ?(?:면|장|쪽|페이지))에? ?계속됨?|이하 ?여백)[.\->)\]】 ]*|[-<([【] ?끝 ?[->)\]】]|- ?\d{1,3} ?-)$/;

const tidy = (text: string) =>
  text
    .normalize('NFC')
    .replace(/[\u200B\uFEFF\u00AD]/g, '')
    .replace(/[\s\p{Cc}]+/gu, ' ');

export const cellsOf = (text: string) =>
  text.startsWith('|')
    ? text
        .replace(/^\||(?<!\\)\|$/g, '')
        .split(/(?<!\\)\|/)
        .map((cell) => cell.trim())
    : [];

/** Tables that only set a label beside its passage or question become plain paragraphs. */
function withoutFrames(paragraphs: Paragraph[]): Paragraph[] {
  let framed = false;
  return paragraphs.flatMap((paragraph) => {
    const cells = cellsOf(paragraph.text).filter(Boolean);
    if (framed && cells.length > 0 && cells.every((cell) => /^:?-+:?$/.test(cell))) return [];
    const text = cells.join(' ');
    framed = cells.length <= 2 && opensBlock(cells[0] ?? '') && (text.length > 30 || setsTask(text));
    return framed ? { ...paragraph, text } : paragraph;
  });
}

/** Joins wrapped lines. An empty paragraph is a blank line. */
export function toParagraphs(lines: SourceLine[]): Paragraph[] {
  const paragraphs: Paragraph[] = [];
  let open: Paragraph | null = null;
  for (const { text, page, wraps } of lines) {
    for (const [index, part] of text.split('\n').entries()) {
      if (!open || index > 0) {
        open = { text: '', pages: [] };
        paragraphs.push(open);
      }
      if (open.pages.at(-1)?.page !== page) open.pages.push({ from: open.text.length, page });
      open.text += tidy(part);
    }
    if (!wraps) open = null;
  }
  const tidied = paragraphs
    .map(({ text, pages }) => ({
      text: text.replace(/<\/u>( ?)<u>/g, '$1').trim(),
      pages,
      endsInSpace: text.endsWith(' '),
    }))
    .filter(({ text }) => !FILLER.test(text));
  return withoutFrames(tidied);
}

export const joinLines = (lines: string[]) =>
  lines
    .join('\n')
    .replace(/\n{3,}/g, '\n\n')
    .trim();
