import { opensBlock } from './headings.ts';
import { listMarker } from './list-marker.ts';
import type { SourceDocument } from './source.ts';
import { GUESSED_SPACING, spacingAtWraps, widthOf } from './word-breaks.ts';

const CLOSED = /[.?!”"’)\]>|]$/;

/** The width at which text copied from a PDF was wrapped; null where long lines are paragraphs or verse. */
function wrapWidth(lines: string[]): number | null {
  const widths = lines.map(widthOf).sort((a, b) => a - b);
  const width = widths[Math.floor(widths.length * 0.9)] ?? 0;
  const full = lines.filter((line) => Math.abs(widthOf(line) - width) <= width * 0.12);
  const cut = full.filter((line) => !CLOSED.test(line.trim()));
  const isProse = cut.filter((line) => /[.?] /.test(line)).length >= cut.length * 0.3;
  return width >= 40 && width <= 160 && cut.length >= 3 && cut.length >= full.length * 0.5 && isProse ? width : null;
}

/** Pasted or plain text. */
export function sourceFromText(text: string): SourceDocument {
  const lines = text.replace(/^\uFEFF/, '').split(/\r\n|[\n\r\f\v\u2028\u2029]/);
  const width = wrapWidth(lines);
  if (width === null) return { lines: lines.map((line) => ({ text: line, page: null })), warnings: [] };
  const wrapped = lines.map((line, index) => {
    const next = lines[index + 1] ?? '';
    const isCut = widthOf(line) >= width * 0.85 && !CLOSED.test(line.trim());
    return isCut && /^ ?[^\s|]/.test(next) && !opensBlock(next.trim()) && !listMarker(next.trim());
  });
  const isSpaced = spacingAtWraps(lines, wrapped);
  return {
    lines: lines.map((line, index) => {
      if (!wrapped[index]) return { text: line, page: null };
      const lacksSpace = !line.endsWith(' ') && !lines[index + 1]?.startsWith(' ') && isSpaced(index);
      return { text: lacksSpace ? `${line} ` : line, page: null, wraps: true };
    }),
    warnings: [GUESSED_SPACING],
  };
}
