/** Points on the page as it is shown, measured from its top left corner. */
export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export interface Glyph {
  text: string;
  left: number;
  right: number;
  baseline: number;
  size: number;
  underline?: boolean;
  inMathsFont?: boolean;
  /** Set where this stands for a whole fraction or root. */
  tex?: string;
}

export interface PageContent {
  width: number;
  height: number;
  glyphs: Glyph[];
  /** Straight strokes along either axis. */
  rules: Box[];
  /** Paths with curves or slopes, of which drawn figures are made. */
  shapes: Box[];
  images: Box[];
}

/** A line of text, or a table or figure that takes a line's place. */
export interface Row {
  kind: 'text' | 'table' | 'figure';
  text: string;
  left: number;
  right: number;
  baseline: number;
  size: number;
  endsInSpace: boolean;
}

export const widthOf = (box: Box) => box.right - box.left;
export const heightOf = (box: Box) => box.bottom - box.top;
export const isLevel = (rule: Box) => widthOf(rule) > heightOf(rule);
export const centreOf = (item: { left: number; right: number }) => (item.left + item.right) / 2;
export const middleOf = (glyph: Glyph) => glyph.baseline - glyph.size * 0.35;
export const isInk = (glyph: Glyph) => glyph.text.trim() !== '';

export function holds(box: Box, glyph: Glyph): boolean {
  const [x, y] = [centreOf(glyph), middleOf(glyph)];
  return x > box.left && x < box.right && y > box.top && y < box.bottom;
}

export const touches = (a: Box, b: Box, reach: number) =>
  a.left - reach <= b.right && b.left - reach <= a.right && a.top - reach <= b.bottom && b.top - reach <= a.bottom;

export function boxAround(boxes: Box[]): Box {
  return boxes.reduce((a, b) => ({
    left: Math.min(a.left, b.left),
    top: Math.min(a.top, b.top),
    right: Math.max(a.right, b.right),
    bottom: Math.max(a.bottom, b.bottom),
  }));
}

/** Joins the pieces of dotted and cell-by-cell level rules into whole ones. */
export function joinDashes(rules: Box[]): Box[] {
  const joined: Box[] = [];
  const height = (rule: Box) => Math.round(rule.top * 4);
  for (const rule of rules.filter(isLevel).sort((a, b) => height(a) - height(b) || a.left - b.left)) {
    const last = joined.at(-1);
    if (last && height(last) === height(rule) && rule.left - last.right < 2)
      last.right = Math.max(last.right, rule.right);
    else joined.push({ ...rule });
  }
  return [...joined, ...rules.filter((rule) => !isLevel(rule))];
}

/** Groups boxes whose outlines come within `reach` of each other. */
export function clusters(boxes: Box[], reach: number): { box: Box; members: Box[] }[] {
  let groups: { box: Box; members: Box[] }[] = [];
  for (const box of boxes) {
    const met = groups.filter(
      (group) => touches(group.box, box, reach) && group.members.some((other) => touches(other, box, reach)),
    );
    groups = groups.filter((group) => !met.includes(group));
    groups.push({
      box: boxAround([box, ...met.map((group) => group.box)]),
      members: [box].concat(...met.map((group) => group.members)),
    });
  }
  return groups;
}
