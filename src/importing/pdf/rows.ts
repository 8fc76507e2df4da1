import { withFormulas } from './formulas.ts';
import { type Box, centreOf, type Glyph, isInk, isLevel, middleOf, type Row } from './geometry.ts';

/** A gap of this share of the font size is a space, in files that draw none. */
const WORD_GAP = 0.22;

/** A glyph this many times the size of its neighbours spans their lines. */
const OVERSIZED = 1.7;

/** A large question number or initial beside two lines would pull both into one, so it is set on the first. */
export function withInitialsOnFirstLine(glyphs: Glyph[]): Glyph[] {
  const usual = glyphs.map(({ size }) => size).sort((a, b) => a - b)[glyphs.length >> 1] ?? 0;
  const isLarge = ({ size }: Glyph) => size > usual * OVERSIZED;
  const large = glyphs.filter(isLarge);
  if (large.length === 0 || large.length > glyphs.length / 10) return glyphs;
  return glyphs.map((glyph) => {
    if (!isLarge(glyph) || !/[\d.가-힣]/.test(glyph.text)) return glyph;
    const isNear = (other: Glyph) =>
      Math.abs(middleOf(other) - middleOf(glyph)) < glyph.size * 0.7 &&
      Math.abs(other.left - glyph.left) < glyph.size * 3;
    const beside = glyphs.filter(
      (other) => isNear(other) && isInk(other) && !isLarge(other) && other.left > glyph.left,
    );
    const [first] = beside.toSorted((a, b) => a.baseline - b.baseline);
    const isAlone = large.filter((other) => isNear(other) && isInk(other)).length <= 2;
    return first && isAlone ? { ...glyph, baseline: first.baseline, size: first.size } : glyph;
  });
}

/** Glyphs by line, top to bottom and left to right. Raised note marks stay with their line. */
export function groupByLine(glyphs: Glyph[]): Glyph[][] {
  const lines: { anchor: Glyph; glyphs: Glyph[] }[] = [];
  for (const glyph of glyphs.toSorted((a, b) => a.baseline - b.baseline)) {
    const line = lines.at(-1);
    if (line && glyph.baseline - line.anchor.baseline < Math.max(glyph.size, line.anchor.size) * 0.55) {
      line.glyphs.push(glyph);
      if (glyph.size > line.anchor.size * 1.15) line.anchor = glyph;
    } else lines.push({ anchor: glyph, glyphs: [glyph] });
  }
  return lines.map((line) => line.glyphs.sort((a, b) => a.left - b.left)).filter((line) => line.some(isInk));
}

/** Bold is often faked by drawing a glyph twice. */
function withoutDoubles(line: Glyph[]): Glyph[] {
  let last: Glyph | undefined;
  return line.filter((glyph) => {
    if (!isInk(glyph)) return true;
    const isLevelWith = last && Math.abs(glyph.baseline - last.baseline) < glyph.size * 0.3;
    if (isLevelWith && last?.text === glyph.text && glyph.left - last.left < (last.right - last.left) * 0.3)
      return false;
    last = glyph;
    return true;
  });
}

function textOf(line: Glyph[]): string {
  let text = '';
  let last: Glyph | undefined;
  let spaced = false;
  const drawsSpaces = !line.every(isInk);
  for (const glyph of withFormulas(withoutDoubles(line))) {
    if (!isInk(glyph)) {
      spaced = true;
      continue;
    }
    // A full-width opening quote carries its own space.
    if (/[‘“]/.test(glyph.text) && glyph.right - glyph.left > glyph.size * 0.8)
      spaced ||= /[가-힣.,]/.test(last?.text ?? '');
    if (last?.underline && !glyph.underline) text += '</u>';
    if (last && (spaced || glyph.left - last.right > glyph.size * WORD_GAP * (drawsSpaces ? 1.6 : 1))) text += ' ';
    if (glyph.underline && !last?.underline) text += '<u>';
    text += glyph.text;
    last = glyph;
    spaced = false;
  }
  return last?.underline ? `${text}</u>` : text;
}

export function toRows(glyphs: Glyph[]): Row[] {
  return groupByLine(glyphs).map((line) => {
    const ink = line.filter(isInk);
    const typical = ink.toSorted((a, b) => a.size - b.size)[ink.length >> 1];
    return {
      kind: 'text',
      text: textOf(line),
      left: ink[0]?.left ?? 0,
      right: ink.at(-1)?.right ?? 0,
      baseline: typical?.baseline ?? 0,
      size: typical?.size ?? 0,
      endsInSpace: line.at(-1) !== ink.at(-1),
    };
  });
}

/** An underline lies just under its words and ends where they do; a border runs on or meets an upright rule. */
export function markUnderlines(glyphs: Glyph[], rules: Box[]): void {
  const uprights = rules.filter((rule) => !isLevel(rule) && rule.bottom - rule.top > 4);
  for (const rule of rules.filter(isLevel)) {
    const meets = (upright: Box) =>
      upright.top - 1 <= rule.bottom &&
      upright.bottom + 1 >= rule.top &&
      Math.min(Math.abs(upright.left - rule.left), Math.abs(upright.left - rule.right)) < 1.5;
    if (uprights.some(meets)) continue;
    const above = glyphs.filter((glyph) => {
      const drop = (rule.top - glyph.baseline) / glyph.size;
      return drop > -0.05 && drop < 0.4 && centreOf(glyph) > rule.left && centreOf(glyph) < rule.right;
    });
    const covered = above.reduce((sum, glyph) => sum + glyph.right - glyph.left, 0);
    if (covered > (rule.right - rule.left) * 0.6) for (const glyph of above) glyph.underline = true;
  }
}
