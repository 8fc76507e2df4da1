import { opensBlock, setsTask } from '../text/headings.ts';
import { type Box, boxAround, centreOf, type Glyph, isInk, isLevel, widthOf } from './geometry.ts';
import { groupByLine } from './rows.ts';
import { cellText, pipeTable } from './tables.ts';

interface Span {
  left: number;
  right: number;
}

interface Line extends Box {
  size: number;
  cells: (Span & { text: string })[];
}

/** Lines whose words fall into columns. */
export interface AlignedBlock {
  box: Box;
  /** A pipe table, or without a `sign` its lines as they are. */
  text: string;
  /** The words of its first line. */
  opening: string;
  /** What tells it from verse or a list that is set in columns. Null where nothing does. */
  sign: 'figures' | 'rules' | 'heading' | null;
  /** Every column after the first holds figures. */
  onlyFigures: boolean;
}

/** In font sizes. */
const COLUMN_GAP = 1.2;
const ROW_GAP = 2.2;
const MOST_ROWS = 80;
/** In characters. */
const LONGEST_LABEL = 12;

const FIGURE = /^[-+−△▲▼$₩약 ]*\d[\d,.]*(?: ?[~∼–] ?[\d,.]+)? ?(?:%p?|[a-z℃]{1,3}|[만억조천]? ?[가-힣]{1,2})?$/i;
const BLANK = /^[-–—·…]?$/;
const CORNER = /^(?:구 ?분|항 ?목|분 ?류|유 ?형|종 ?류|영 ?역|기 ?준|연 ?도)$/;
const LIST_MARK = /^(?:[-–—※*•◦○●□■∙▪①-⑳㉠-㉻ⓐ-ⓩ]|\(?[\d가나다라마바사A-H]\)|\d{1,2}\.)$/;

function toLine(glyphs: Glyph[]): Line {
  const ink = glyphs.filter(isInk);
  const groups: (Span & { glyphs: Glyph[] })[] = [];
  for (const glyph of glyphs) {
    const last = groups.at(-1);
    if (isInk(glyph) && (!last || glyph.left - last.right > glyph.size * COLUMN_GAP)) {
      groups.push({ left: glyph.left, right: glyph.right, glyphs: [glyph] });
    } else if (last) {
      last.glyphs.push(glyph);
      if (isInk(glyph)) last.right = glyph.right;
    }
  }
  return {
    ...boxAround(
      ink.map(({ left, right, baseline, size }) => ({ left, right, top: baseline - size, bottom: baseline })),
    ),
    size: Math.max(...ink.map(({ size }) => size)),
    cells: groups.map(({ glyphs, ...span }) => ({ ...span, text: cellText(glyphs) })),
  };
}

/** The strips of the page that the lines' cells cover, left to right. */
function columnsOf(lines: Line[]): Span[] {
  const columns: Span[] = [];
  for (const { left, right } of lines.flatMap(({ cells }) => cells).sort((a, b) => a.left - b.left)) {
    const last = columns.at(-1);
    if (last && left < last.right) last.right = Math.max(last.right, right);
    else columns.push({ left, right });
  }
  return columns;
}

const cellsIn = (column: Span, { cells }: Line) =>
  cells.filter((cell) => centreOf(cell) >= column.left && centreOf(cell) <= column.right);

const isSplit = ({ cells }: Line) => cells.length > 1;

/** A table must not swallow a question or a passage's label. Before figures alone, (가) only names a row. */
function isHeading({ cells }: Line): boolean {
  const [first = '', ...rest] = cells.map(({ text }) => text);
  const namesRow = LIST_MARK.test(first) && rest.length > 0 && rest.every((cell) => FIGURE.test(cell));
  return (opensBlock(first) && !namesRow) || [first, ...rest].some(setsTask);
}

/** The lines from the first on that share its columns. A line of one cell is a wrapped cell or a subheading. */
function runFrom(lines: Line[]): Line[] {
  const run: Line[] = [];
  for (const line of lines) {
    const last = run.at(-1);
    if (last && line.top - last.bottom > last.size * ROW_GAP) break;
    if (isHeading(line)) break;
    const columns = columnsOf([...run, line]);
    if ([...run, line].some((one) => columns.some((column) => cellsIn(column, one).length > 1))) break;
    // The second row may add a column, under a heading whose corner is empty.
    const mayWiden = isSplit(line) && run.length < 2;
    if (!mayWiden && (columns.length > columnsOf(run).length || ![...run.slice(-2), line].some(isSplit))) break;
    run.push(line);
  }
  // At the end, one that starts in the first column is the text after the table.
  const firstRight = columnsOf(run)[0]?.right ?? 0;
  return run.slice(0, run.findLastIndex((line) => isSplit(line) || line.left > firstRight) + 1);
}

/** Rules across it above, below and between its rows. */
function isRuled(box: Box, size: number, rules: Box[]): boolean {
  const across = rules.filter(
    (rule) => isLevel(rule) && Math.min(rule.right, box.right) - Math.max(rule.left, box.left) > widthOf(box) * 0.9,
  );
  const between = (from: number, to: number) => across.some(({ top }) => top > from && top < to);
  return (
    between(box.top - size * 1.5, box.top + size * 0.3) &&
    between(box.top + size, box.bottom - size) &&
    between(box.bottom, box.bottom + size * 2)
  );
}

/** For each column after the first, whether it holds figures. */
function numericColumns([header = [], ...body]: string[][]): boolean[] {
  const columns = header.map((_, at) => body.map((row) => row[at] ?? '').filter((cell) => !BLANK.test(cell)));
  const isNumeric = (cells: string[]) =>
    cells.filter((cell) => FIGURE.test(cell)).length >= Math.max(cells.length * 0.7, body.length * 0.5);
  return columns.slice(1).map(isNumeric);
}

function toBlock(run: Line[], rules: Box[]): AlignedBlock | null {
  const columns = columnsOf(run);
  const rowOf = (line: Line) => columns.map((column) => cellsIn(column, line)[0]?.text ?? '');
  const rows = run.filter(isSplit).map(rowOf);
  const [header] = rows;
  const cells = rows.flat().filter(Boolean);
  if (!header || rows.length < 2 || cells.length < Math.max(5, rows.length * columns.length * 0.7)) return null;
  // Figures alone are the scales of a chart.
  if (!cells.some((cell) => /\p{L}/u.test(cell))) return null;

  const box = boxAround(run);
  const numeric = numericColumns(rows);
  const signs = [
    ['rules', isRuled(box, run[0]?.size ?? 0, rules)],
    ['heading', CORNER.test(header[0] ?? '')],
    ['figures', numeric.includes(true)],
  ] as const;
  const sign = signs.find(([, shows]) => shows)?.[0] ?? null;
  const isList = LIST_MARK.test(header[0] ?? '') || header.some((cell) => /^[①-⑳]/.test(cell));
  if (isList && sign !== 'rules') return null;
  const hasProse = cells.some((cell) => cell.length > LONGEST_LABEL);
  if (!sign && (rows.length < 3 || hasProse)) return null;
  const opening = header.filter(Boolean).join(' ');
  const text = sign ? pipeTable(run.map(rowOf)) : run.map((line) => rowOf(line).join(' ').trim()).join('\n');
  return { box, text, opening, sign, onlyFigures: !numeric.includes(false) };
}

/** Finds what may be tables with no upright rules, by the gaps that run down through their lines. */
export function findAlignedBlocks(glyphs: Glyph[], rules: Box[]): AlignedBlock[] {
  const lines = groupByLine(glyphs).map(toLine);
  const blocks: AlignedBlock[] = [];
  let next = 0;
  for (const [index, line] of lines.entries()) {
    if (index < next || !isSplit(line)) continue;
    const run = runFrom(lines.slice(index, index + MOST_ROWS));
    const block = toBlock(run, rules);
    if (!block) continue;
    blocks.push(block);
    next = index + run.length;
  }
  return blocks;
}
