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
import { groupByLine, markUnderlines, toRows } from './rows.ts';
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
function findGutter(lines: Glyph[][], width: number): number | null {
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

/** A page's columns in reading order. A line across both columns ends those above it. */
export function layOutPage(content: PageContent): Row[][] {
  const rules = joinDashes(content.rules).slice(0, MOST_STROKES);
  markUnderlines(content.glyphs, rules);
  const tables = findTables(content.glyphs, rules);
  const glyphs = content.glyphs.filter((glyph) => !tables.some(({ box }) => holds(box, glyph)));
  const inserts = [
    ...tables.map(({ box, text }) => rowFor('table', text, box)),
    ...findFigures(content).map((box) => rowFor('figure', '[그림]', box)),
  ];
  const lines = groupByLine(glyphs);
  const gutter = findGutter(
    lines.map((line) => line.filter(isInk)),
    content.width,
  );
  if (gutter === null) return [downwards([...toRows(glyphs), ...inserts])];

  const spans = (line: Glyph[]) => crosses(line.filter(isInk), gutter);
  const wide = toRows(lines.filter(spans).flat());
  const narrow = lines.filter((line) => !spans(line)).flat();
  const side = (isLeft: boolean) => {
    const here = (item: Glyph | Row) => centreOf(item) < gutter === isLeft;
    return downwards([...toRows(narrow.filter(here)), ...inserts.filter(here)]);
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
