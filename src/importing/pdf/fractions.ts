import { texOf } from './formulas.ts';
import { type Box, centreOf, type Glyph, isInk, isLevel, middleOf, touches, widthOf } from './geometry.ts';
import { groupByLine } from './rows.ts';

/** The glyphs that a bar binds, and the one glyph that takes their place. */
interface Stack {
  parts: Glyph[];
  whole: Glyph;
}

const LONGEST_BAR = 320;
/** A fraction with nothing beside it must not look like an underlined heading. */
const BARE_TERM = /^(?!.*[a-z]{4})[^\p{sc=Hangul}\p{sc=Han}]{1,20}$/iu;

const isWithin = (bar: Box, glyph: Glyph) => centreOf(glyph) > bar.left && centreOf(glyph) < bar.right;
const distanceTo = (bar: Box, glyph: Glyph) => Math.max(bar.left - glyph.right, glyph.left - bar.right) / glyph.size;
const largest = (line: Glyph[]) => line.reduce((a, b) => (b.size > a.size ? b : a));

function extentOf(line: Glyph[]) {
  const ink = line.filter(isInk);
  return { left: Math.min(...ink.map(({ left }) => left)), right: Math.max(...ink.map(({ right }) => right)) };
}

/** The line of glyphs right above or below a bar. A fraction inside another stands further off. */
function lineAt(bar: Box, glyphs: Glyph[], side: 'above' | 'below'): Glyph[] | undefined {
  const isAbove = side === 'above';
  const lines = groupByLine(glyphs.filter((glyph) => isWithin(bar, glyph) && middleOf(glyph) < bar.top === isAbove));
  const line = lines.at(isAbove ? -1 : 0);
  if (!line) return;
  const main = largest(line);
  const reach = line.some(({ tex }) => tex) ? 1.7 : 1.2;
  return Math.abs(middleOf(main) - bar.top) < main.size * reach ? line : undefined;
}

function rootAt(bar: Box, glyphs: Glyph[]): Stack | undefined {
  const sign = glyphs.find(({ text, right, size }) => text === '√' && Math.abs(right - bar.left) < size * 0.3);
  const under = sign && lineAt(bar, glyphs, 'below');
  if (!sign || !under) return;
  const whole = { ...largest(under), text: '√…', tex: `\\sqrt{${texOf(under)}}`, left: sign.left, right: bar.right };
  return { parts: [sign, ...under], whole };
}

/** Both terms are centred on the bar and end with it, whereas the line of an underlined phrase runs on. */
function fractionAt(bar: Box, glyphs: Glyph[]): Stack | undefined {
  const [over, under] = [lineAt(bar, glyphs, 'above'), lineAt(bar, glyphs, 'below')];
  if (!over || !under) return;
  const { size } = largest([...over, ...under]);
  const extents = [over, under].map(extentOf);
  if (extents.some((extent) => Math.abs(centreOf(extent) - centreOf(bar)) > size * 0.4)) return;
  if (extents.every(({ left, right }) => right - left < widthOf(bar) - size * 1.5)) return;

  const outside = glyphs.filter((glyph) => isInk(glyph) && !isWithin(bar, glyph));
  const baselines = [over, under].map((line) => largest(line).baseline);
  const inLine = outside.filter((glyph) =>
    baselines.some((baseline) => Math.abs(glyph.baseline - baseline) < size * 0.1),
  );
  if (inLine.some((glyph) => distanceTo(bar, glyph) < 0.5)) return;
  const beside = outside.find(
    (glyph) => distanceTo(bar, glyph) < 1.2 && Math.abs(middleOf(glyph) - bar.top) < glyph.size * 0.3,
  );
  const isBare = (line: Glyph[]) => BARE_TERM.test(line.map(({ text }) => text).join(''));
  if (!beside && !(isBare(over) && isBare(under) && inLine.every((glyph) => distanceTo(bar, glyph) > 12))) return;

  const line = { baseline: beside?.baseline ?? bar.top + size * 0.3, size: beside?.size ?? size };
  const tex = `\\frac{${texOf(over)}}{${texOf(under)}}`;
  return { parts: [...over, ...under], whole: { ...line, text: '…/…', tex, left: bar.left, right: bar.right } };
}

/** Turns each stacked fraction and root into one glyph on its line, innermost first, and takes its bar from the rules. */
export function withFractions(drawn: Glyph[], rules: Box[]): { glyphs: Glyph[]; rules: Box[] } {
  const uprights = rules.filter((rule) => !isLevel(rule));
  const bars = rules.filter((rule) => isLevel(rule) && widthOf(rule) < LONGEST_BAR);
  const used = new Set<Box>();
  let glyphs = drawn;
  for (const bar of bars.sort((a, b) => widthOf(a) - widthOf(b))) {
    if (uprights.some((upright) => touches(upright, bar, 1))) continue;
    const near = glyphs.filter((glyph) => Math.abs(middleOf(glyph) - bar.top) < glyph.size * 2.5);
    const stack = rootAt(bar, near) ?? fractionAt(bar, near);
    if (!stack) continue;
    used.add(bar);
    glyphs = [...glyphs.filter((glyph) => !stack.parts.includes(glyph)), stack.whole];
  }
  return { glyphs, rules: rules.filter((rule) => !used.has(rule)) };
}
