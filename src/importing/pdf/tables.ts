import { opensBlock } from '../text/headings.ts';
import { type Box, centreOf, clusters, type Glyph, holds, isInk, isLevel, middleOf } from './geometry.ts';
import { toRows } from './rows.ts';

/** A cell with more than this is a frame around prose. */
const LONGEST_CELL = 250;
const SAME_LINE = 4;

function distinct(positions: number[]): number[] {
  const kept: number[] = [];
  for (const position of positions.toSorted((a, b) => a - b)) {
    if (position - (kept.at(-1) ?? -Infinity) > SAME_LINE) kept.push(position);
  }
  return kept;
}

export const cellText = (cell: Glyph[]) =>
  toRows(cell)
    .map((row) => row.text.replaceAll('|', '\\|'))
    .join(' ');

export const pipeTable = ([header = [], ...body]: string[][]) =>
  [header, header.map(() => '---'), ...body].map((row) => `| ${row.join(' | ')} |`).join('\n');

/** The words of a merged cell go to its first row and column. */
function cellsOf(box: Box, rules: Box[], glyphs: Glyph[]): string[][] {
  const levels = rules.filter(isLevel);
  const uprights = rules.filter((rule) => !isLevel(rule));
  const tops = distinct([box.top, ...levels.map((rule) => rule.top)]);
  const lefts = distinct([box.left, ...uprights.map((rule) => rule.left)]);
  const cells = tops.map(() => lefts.map((): Glyph[] => []));
  for (const glyph of glyphs) {
    const [x, y] = [centreOf(glyph), middleOf(glyph)];
    const over = levels.filter((rule) => rule.top < y && rule.left <= x && rule.right >= x);
    const before = uprights.filter((rule) => rule.left < x && rule.top <= y && rule.bottom >= y);
    const top = Math.max(box.top, ...over.map((rule) => rule.top));
    const left = Math.max(box.left, ...before.map((rule) => rule.left));
    cells[tops.findLastIndex((edge) => edge <= top)]?.[lefts.findLastIndex((edge) => edge <= left)]?.push(glyph);
  }
  const rows = cells.map((row) => row.map(cellText)).filter((row) => row.some(Boolean));
  return rows.map((row) => row.filter((_, column) => rows.some((other) => other[column])));
}

function isData(rows: string[][]): boolean {
  const cells = rows.flat();
  return (
    rows.filter((row) => row.filter(Boolean).length >= 2).length >= 2 &&
    cells.every((cell) => cell.length <= LONGEST_CELL) &&
    !rows.some((row) => opensBlock(row.join(' ').trim()) && row.join('').length > 80)
  );
}

/** Ruled grids of short cells, as pipe tables. A grid that only lays out passages or questions is left as text. */
export function findTables(glyphs: Glyph[], rules: Box[]): { box: Box; text: string }[] {
  const grids = clusters(rules, 1.5).filter(({ members }) => members.length >= 4 && !members.every(isLevel));
  const tables: { box: Box; text: string }[] = [];
  // Smallest first, so that a table wins over the frame around it.
  const area = ({ box }: { box: Box }) => (box.right - box.left) * (box.bottom - box.top);
  for (const { box, members } of grids.sort((a, b) => area(a) - area(b))) {
    const inside = glyphs.filter((glyph) => holds(box, glyph));
    if (inside.some((glyph) => isInk(glyph) && tables.some((table) => holds(table.box, glyph)))) continue;
    const rows = cellsOf(box, members, inside);
    if (isData(rows)) tables.push({ box, text: pipeTable(rows) });
  }
  return tables;
}
