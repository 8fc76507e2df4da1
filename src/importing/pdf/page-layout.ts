import { type AlignedBlock, findAlignedBlocks } from './aligned-tables.ts';
import { withFractions } from './fractions.ts';
import {
  type Box,
  centreOf,
  clusters,
  type Glyph,
  heightOf,
  holds,
  isInk,
  joinDashes,
  type PageContent,
  type Row,
  widthOf,
} from './geometry.ts';
import { groupByLine, markUnderlines, toRows, withInitialsOnFirstLine } from './rows.ts';
import { type Exhibit, joinSideBySide } from './side-by-side.ts';
import { findTables } from './tables.ts';

/** A page with more strokes than this is a drawing, and comparing them all would take long. */
const MOST_STROKES = 4000;
const SMALLEST_FIGURE = 36;

const rowFor = (kind: Row['kind'], text: string, box: Box): Row => ({
  kind,
  text,
  left: box.left,
  right: box.right,
  baseline: box.top + 5,
  size: 10,
  endsInSpace: false,
});

/** Pictures and drawings, without the watermarks and frames that have prose over them. */
function findFigures({ images, shapes, glyphs }: PageContent): Box[] {
  const drawings = clusters(shapes.slice(0, MOST_STROKES), 20).filter(({ members }) => members.length >= 4);
  const isBare = (box: Box) =>
    glyphs
      .filter((glyph) => holds(box, glyph))
      .reduce((sum, glyph) => sum + (glyph.right - glyph.left) * glyph.size, 0) <
    widthOf(box) * heightOf(box) * 0.12;
  const boxes = [...clusters(images.slice(0, MOST_STROKES), 2), ...drawings]
    .map(({ box }) => box)
    .filter((box) => Math.min(widthOf(box), heightOf(box)) >= SMALLEST_FIGURE && isBare(box));
  return clusters(boxes, 0).map(({ box }) => box);
}

const crosses = (line: Glyph[], x: number) => line.some((glyph) => glyph.left < x + 4 && glyph.right > x - 4);

/** Where two columns part: a strip near the middle that few lines cross, with prose on both sides. */
function findGutter(glyphs: Glyph[], width: number): number | null {
  const lines = groupByLine(glyphs).map((line) => line.filter(isInk));
  let best: { x: number; clear: Glyph[][] } = { x: 0, clear: [] };
  for (let x = width * 0.42; x < width * 0.58; x += Math.max(2, width / 400)) {
    const clear = lines.filter((line) => !crosses(line, x));
    if (clear.length > best.clear.length) best = { x, clear };
  }
  const prose = (onSide: (glyph: Glyph) => boolean) =>
    best.clear.filter((line) => line.filter(onSide).length >= 14).length;
  const least = Math.min(
    prose((glyph) => glyph.left < best.x),
    prose((glyph) => glyph.left > best.x),
  );
  const sideBySide = best.clear.filter((line) => (line[0]?.left ?? 0) < best.x).length;
  return least >= 3 && sideBySide > 0 && best.clear.length >= lines.length * 0.7 ? best.x : null;
}

const downwards = (rows: Row[]) =>
  rows.sort((a, b) => (Math.abs(a.baseline - b.baseline) < 4 ? a.left - b.left : a.baseline - b.baseline));

/** Reading order. A line across both columns ends those above it. */
function toColumns(glyphs: Glyph[], inserts: Row[], width: number): Row[][] {
  const lines = groupByLine(glyphs);
  const gutter = findGutter(glyphs, width);
  if (gutter === null) return [downwards([...toRows(glyphs), ...inserts])];

  const spans = (line: Glyph[]) => crosses(line.filter(isInk), gutter);
  const isWideTable = ({ kind, left, right }: Row) => kind === 'table' && left < gutter && right > gutter;
  const wide = downwards([...toRows(lines.filter(spans).flat()), ...inserts.filter(isWideTable)]);
  const narrow = lines.filter((line) => !spans(line)).flat();
  const side = (isLeft: boolean) => {
    const here = (item: Glyph | Row) => centreOf(item) < gutter === isLeft;
    return downwards([...toRows(narrow.filter(here)), ...inserts.filter((row) => here(row) && !isWideTable(row))]);
  };
  const sides = [side(true), side(false)];
  return [...wide, null]
    .flatMap((row, index) => {
      const [from, to] = [wide[index - 1]?.baseline ?? -Infinity, row?.baseline ?? Infinity];
      const band = sides.map((rows) => rows.filter(({ baseline }) => baseline > from && baseline <= to));
      return row ? [...band, [row]] : band;
    })
    .filter((column) => column.length > 0);
}

const outside = (glyphs: Glyph[], boxes: Box[]) => glyphs.filter((glyph) => !boxes.some((box) => holds(box, glyph)));

/** A page's two columns align too, so a table may cross their gutter only if it has rules, or nothing but figures. */
function findAligned(glyphs: Glyph[], rules: Box[], width: number): AlignedBlock[] {
  const blocks = findAlignedBlocks(glyphs, rules);
  const gutter = findGutter(glyphs, width);
  if (gutter === null) return blocks;
  const wide = blocks.filter(({ sign, onlyFigures }) => sign === 'rules' || onlyFigures);
  const rest = outside(
    glyphs,
    wide.map(({ box }) => box),
  );
  const side = (isLeft: boolean) => rest.filter((glyph) => centreOf(glyph) < gutter === isLeft);
  return [...wide, ...findAlignedBlocks(side(true), rules), ...findAlignedBlocks(side(false), rules)];
}

/** A page's columns, and the blocks in it that were taken for tables by their alignment, or may be tables. */
export function layOutPage(content: PageContent): { columns: Row[][]; aligned: AlignedBlock[] } {
  const { glyphs, rules } = withFractions(
    withInitialsOnFirstLine(content.glyphs),
    joinDashes(content.rules).slice(0, MOST_STROKES),
  );
  markUnderlines(glyphs, rules);
  const figures = findFigures(content);
  const grids = findTables(glyphs, rules);
  const aligned = findAligned(outside(glyphs, [...figures, ...grids.map(({ box }) => box)]), rules, content.width);
  const tables = [...grids, ...aligned];
  const exhibits = [
    ...tables.map(({ box, text }): Exhibit => ({ kind: 'table', text, box })),
    ...figures.map((box): Exhibit => ({ kind: 'figure', text: '[그림]', box })),
  ];
  const text = outside(
    glyphs,
    tables.map(({ box }) => box),
  );
  // On a page of two columns, exhibits stand side by side only by chance.
  const page = findGutter(text, content.width) === null ? joinSideBySide(exhibits, text) : { exhibits, glyphs: text };
  const inserts = page.exhibits.map(({ kind, text, box }) => rowFor(kind, text, box));
  return { columns: toColumns(page.glyphs, inserts, content.width), aligned };
}
