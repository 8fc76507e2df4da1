import { type Box, boxAround, centreOf, type Glyph, isInk, type Row } from './geometry.ts';
import { groupByLine, toRows } from './rows.ts';

/** A table or a figure, with the text that stands for it. */
export interface Exhibit {
  kind: 'table' | 'figure';
  text: string;
  box: Box;
}

/** How far above or below its exhibit a caption may stand, in points. */
const CAPTION_REACH = 30;

const isBeside = (a: Box, b: Box) =>
  (a.right <= b.left || b.right <= a.left) &&
  Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > Math.min(a.bottom - a.top, b.bottom - b.top) / 2;

function groupsOf(exhibits: Exhibit[]): Exhibit[][] {
  const groups: Exhibit[][] = [];
  for (const exhibit of exhibits.toSorted((a, b) => a.box.left - b.box.left)) {
    const group = groups.find((others) => others.every((other) => isBeside(other.box, exhibit.box)));
    if (group) group.push(exhibit);
    else groups.push([exhibit]);
  }
  return groups;
}

/**
 * Exhibits that stand side by side share their lines: both captions are on one. Each group becomes one exhibit that
 * reads column by column, so that a caption stays with its own table. Returns the glyphs that are left.
 */
export function joinSideBySide(exhibits: Exhibit[], glyphs: Glyph[]): { exhibits: Exhibit[]; glyphs: Glyph[] } {
  const taken = new Set<Glyph>();
  const joined = groupsOf(exhibits).flatMap((group): Exhibit[] => {
    if (group.length < 2) return group;
    const box = boxAround(group.map((exhibit) => exhibit.box));
    const gutters = group.slice(1).map((exhibit, at) => (exhibit.box.left + (group[at]?.box.right ?? 0)) / 2);
    const columnOf = (glyph: Glyph) => gutters.filter((x) => centreOf(glyph) > x).length;
    const own = groupByLine(glyphs.filter((glyph) => !taken.has(glyph))).filter((line) => {
      const ink = line.filter(isInk);
      const { baseline = 0, size = 0 } = ink[0] ?? {};
      const crosses = ink.some((glyph) => gutters.some((x) => Math.abs(centreOf(glyph) - x) < size * 0.8));
      const distance = Math.max(box.top - baseline, baseline - box.bottom);
      return !crosses && (distance <= 0 || (distance < CAPTION_REACH && new Set(ink.map(columnOf)).size > 1));
    });
    if (own.length === 0) return group;
    for (const glyph of own.flat()) taken.add(glyph);
    const columns = group.map(({ text, box: { top } }, at) => {
      const rows = toRows(own.flat().filter((glyph) => columnOf(glyph) === at));
      const textsOf = (some: Row[]) => some.map((row) => row.text);
      const above = rows.filter(({ baseline }) => baseline <= top);
      return [...textsOf(above), text, '', ...textsOf(rows.slice(above.length)), ''].join('\n');
    });
    return [{ kind: 'table', text: columns.join('\n').trim(), box }];
  });
  return { exhibits: joined, glyphs: glyphs.filter((glyph) => !taken.has(glyph)) };
}
