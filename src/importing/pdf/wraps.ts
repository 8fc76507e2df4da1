import { opensBlock } from '../text/headings.ts';
import type { SourceDocument, SourceLine } from '../text/source.ts';
import { breaksInsideWords, GUESSED_SPACING, spacingJudge } from '../text/word-breaks.ts';
import type { Row } from './geometry.ts';

interface PlacedRow extends Row {
  page: number;
  column: Row[];
  /** It runs to the margin, so the text may have had no room to go on. */
  full: boolean;
}

const CLOSED = /(?:[.?!][”’"'」』]?|[)\]>〉】])(?:<\/u>)?$/;
const LISTED = /^(?:[-–—―※*＊•◦○∙▪]|[①-⑳] |주 ?\d\))/;

function isFull(row: Row, column: Row[], ragged: boolean): boolean {
  if (row.kind !== 'text' || row.right - row.left < row.size * 13) return false;
  const text = column.filter((other) => other.kind === 'text');
  const level = (other: Row, reach: number) => Math.abs(other.right - row.right) < row.size * reach;
  // Justified lines end together, even in a box or beside a picture. Verse has no such edge.
  const index = text.indexOf(row);
  const near = text.slice(Math.max(0, index - 3), index + 4);
  const justified = near.filter((other) => level(other, 0.3)).length >= 3;
  const margin = Math.max(...text.map((other) => other.right));
  const start = Math.min(...text.map((other) => other.left));
  const isLong = row.right - row.left > (margin - start) * 0.7;
  if (justified && !LISTED.test(row.text) && near.some((other) => other !== row && level(other, 0.08))) return true;
  return isLong && margin - row.right < row.size * (ragged ? 5 : 2);
}

/** Verse alone on a page has a longest line too, so a margin counts only where sentences run on. */
function hasProse(column: Row[]): boolean {
  return column.some((row) => /[가-힣a-z)][.?] ?\S|[다오라][.?]$/.test(row.text));
}

function continues(row: PlacedRow, next: PlacedRow): boolean {
  if (!row.full || next.kind !== 'text' || Math.abs(next.size - row.size) > row.size * 0.25) return false;
  const sameColumn = next.column === row.column;
  if (sameColumn && next.baseline - row.baseline > row.size * 2.7) return false;
  const inset = ({ left, column }: PlacedRow) => left - Math.min(...column.map((other) => other.left));
  const indent = inset(next) - inset(row);
  if (indent > row.size * 8 || (LISTED.test(next.text) && (CLOSED.test(row.text) || LISTED.test(row.text))))
    return false;
  if (!CLOSED.test(row.text)) return !(/^[-–—―]/.test(row.text) && opensBlock(next.text));
  if (opensBlock(next.text)) return false;
  if (!/[.?!”]$/.test(row.text)) return true;
  return indent < row.size * 0.4 && !(/^[“"]/.test(next.text) && /[”"]$/.test(row.text));
}

/** A picture beside a paragraph is told after it. */
function withFiguresAfterText(rows: PlacedRow[]): PlacedRow[] {
  const ordered: PlacedRow[] = [];
  const waiting: PlacedRow[] = [];
  for (const row of rows) {
    const last = ordered.at(-1);
    if (row.kind === 'figure' && last?.full && !CLOSED.test(last.text)) waiting.push(row);
    else if (last && continues(last, row)) ordered.push(row);
    else ordered.push(...waiting.splice(0), row);
  }
  return [...ordered, ...waiting];
}

/** The usual distance between a column's lines. */
function pitchOf(column: Row[]): number {
  const steps = column.slice(1).map((row, index) => row.baseline - (column[index]?.baseline ?? 0));
  return steps.sort((a, b) => a - b)[steps.length >> 1] ?? Infinity;
}

/** A space at a line's end says something only in a file where some lines have one and some do not. */
function spacingAtBreaks(rows: PlacedRow[]): { isSpaced: (row: Row, next: Row) => boolean; guessed: boolean } {
  const breaks = rows.flatMap((row, index) => {
    const next = rows[index + 1];
    return next && continues(row, next) ? [{ row, next }] : [];
  });
  const share = breaks.filter(({ row }) => row.endsInSpace).length / breaks.length;
  if (share > 0.1 && share < 0.9) {
    return { isSpaced: (row) => row.endsInSpace || /[가-힣][.,?]$/.test(row.text), guessed: false };
  }
  const keepsWords = !breaksInsideWords(breaks.map(({ next }) => next.text));
  if (keepsWords && (breaks.length >= 20 || share !== 0)) return { isSpaced: () => true, guessed: false };
  const needsSpace = spacingJudge(rows.map((row) => row.text));
  return { isSpaced: (row, next) => needsSpace(row.text, next.text), guessed: true };
}

/** Turns each page's columns into lines that know whether they wrap, and whether a space fell at the break. */
export function mendWraps(pages: Row[][][]): SourceDocument {
  const long = pages.flat(2).filter((row) => row.kind === 'text' && row.text.length > 25);
  const edges = long.filter((row, index) => Math.abs(row.right - (long[index + 1]?.right ?? 0)) < row.size * 0.3);
  const ragged = edges.length < long.length * 0.25;
  const rows = withFiguresAfterText(
    pages.flatMap((columns, index) =>
      columns.flatMap((column) => {
        const prose = hasProse(column) || column.length === 1;
        return column.map((row) => ({ ...row, column, page: index + 1, full: prose && isFull(row, column, ragged) }));
      }),
    ),
  );
  const { isSpaced, guessed } = spacingAtBreaks(rows);
  const lines = rows.flatMap((row, index): SourceLine[] => {
    const { page } = row;
    const next = rows[index + 1];
    if (next && continues(row, next)) {
      return [{ text: isSpaced(row, next) ? `${row.text} ` : row.text, page, wraps: true }];
    }
    const parted = next?.column === row.column && next.baseline - row.baseline > pitchOf(row.column) * 1.7;
    return [...row.text.split('\n'), ...(parted || row.kind === 'table' ? [''] : [])].map((text) => ({ text, page }));
  });
  return { lines, warnings: guessed ? [GUESSED_SPACING] : [] };
}
