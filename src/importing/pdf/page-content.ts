import { OPS, type PDFPageProxy } from 'pdfjs-dist/legacy/build/pdf.mjs';
import { type Box, boxAround, heightOf, type PageContent, widthOf } from './geometry.ts';

type Matrix = [number, number, number, number, number, number];
type Point = [number, number];
/** A number among the glyphs is a step back, in thousandths of the font size. */
type ShownGlyph = number | { unicode: string; width: number; isSpace: boolean };

const IDENTITY: Matrix = [1, 0, 0, 1, 0, 0];
const THICKEST_RULE = 2.5;
const MATHS_FONT = /Math|CMMI|CMSY|MT-?Extra|Euclid|HyhwpEQ|HancomEQN|(?:^|\+)Symbol/i;
const STROKES = new Set([OPS.stroke, OPS.closeStroke, OPS.fillStroke, OPS.eoFillStroke, OPS.closeFillStroke]);
const FILLS = new Set([OPS.fill, OPS.eoFill]);
const IMAGES = new Set([OPS.paintImageXObject, OPS.paintInlineImageXObject, OPS.paintImageMaskXObject]);
const CURVE_ARGUMENTS = new Map([
  [OPS.curveTo, 6],
  [OPS.curveTo2, 4],
  [OPS.curveTo3, 4],
]);

const apply = (m: Matrix, x: number, y: number): Point => [m[0] * x + m[2] * y + m[4], m[1] * x + m[3] * y + m[5]];
const times = (m: Matrix, n: Matrix): Matrix => [
  m[0] * n[0] + m[2] * n[1],
  m[1] * n[0] + m[3] * n[1],
  m[0] * n[2] + m[2] * n[3],
  m[1] * n[2] + m[3] * n[3],
  ...apply(m, n[4], n[5]),
];
const span = (a: Point, b: Point): Box => ({
  left: Math.min(a[0], b[0]),
  top: Math.min(a[1], b[1]),
  right: Math.max(a[0], b[0]),
  bottom: Math.max(a[1], b[1]),
});
const isThin = (box: Box) => Math.min(widthOf(box), heightOf(box)) <= THICKEST_RULE;

const startingState = (page: Matrix) => ({
  page,
  line: IDENTITY,
  advance: 0,
  fontSize: 0,
  glyphUnit: 0.001,
  inMathsFont: false,
  charSpacing: 0,
  wordSpacing: 0,
  stretch: 1,
  leading: 0,
});
type State = ReturnType<typeof startingState>;

/** The box of each segment of a path. */
function segmentsOf(matrix: Matrix, steps: number[], numbers: number[]): Box[] {
  const segments: Box[] = [];
  let used = 0;
  let start: Point = [0, 0];
  let pen = start;
  const drawTo = (point: Point) => {
    segments.push(span(pen, point));
    pen = point;
  };
  for (const step of steps) {
    if (step === OPS.closePath) {
      drawTo(start);
      continue;
    }
    used += step === OPS.rectangle ? 4 : (CURVE_ARGUMENTS.get(step) ?? 2);
    const [x = 0, y = 0, width = 0, height = 0] = numbers.slice(used - (step === OPS.rectangle ? 4 : 2), used);
    const point = apply(matrix, x, y);
    if (step === OPS.moveTo || step === OPS.rectangle) [start, pen] = [point, point];
    else drawTo(point);
    if (step !== OPS.rectangle) continue;
    drawTo(apply(matrix, x + width, y));
    drawTo(apply(matrix, x + width, y + height));
    drawTo(apply(matrix, x, y + height));
    drawTo(start);
  }
  return segments;
}

function paint(content: PageContent, segments: Box[], stroked: boolean): void {
  if (segments.length === 0) return;
  const whole = boxAround(segments);
  if (isThin(whole)) content.rules.push(whole);
  else if (!segments.every(isThin)) content.shapes.push(whole);
  else if (stroked) for (const segment of segments) content.rules.push(segment);
}

function show(content: PageContent, state: State, shown: ShownGlyph[]): void {
  const matrix = times(state.page, state.line);
  const { inMathsFont } = state;
  const size = Math.abs(state.fontSize * matrix[3]);
  // Slanted and sideways text is a watermark or a chart's axis.
  const upright = Math.abs(matrix[1]) < Math.abs(matrix[0]) * 0.1;
  for (const glyph of shown) {
    if (typeof glyph === 'number') {
      state.advance -= (glyph * state.fontSize * state.stretch) / 1000;
      continue;
    }
    const width = glyph.width * state.fontSize * state.glyphUnit * state.stretch;
    const [left, baseline] = apply(matrix, state.advance, 0);
    const [right] = apply(matrix, state.advance + width, 0);
    state.advance += width + (state.charSpacing + (glyph.isSpace ? state.wordSpacing : 0)) * state.stretch;
    const onPage = left >= 0 && left <= content.width && baseline >= 0 && baseline <= content.height;
    const text = glyph.unicode.replace(/\s/g, ' ').replace(/\p{Cc}/gu, '\uFFFD') || '\uFFFD';
    if (upright && onPage && size > 1) content.glyphs.push({ text, left, right, baseline, size, inMathsFont });
  }
}

function moveLine(state: State, x: number, y: number): void {
  state.line = times(state.line, [1, 0, 0, 1, x, y]);
  state.advance = 0;
}

function setTextState(state: State, operator: number, values: Matrix): void {
  const [first, second] = values;
  if (operator === OPS.beginText) Object.assign(state, { line: IDENTITY, advance: 0 });
  else if (operator === OPS.setTextMatrix) Object.assign(state, { line: values, advance: 0 });
  else if (operator === OPS.moveText) moveLine(state, first, second);
  else if (operator === OPS.nextLine) moveLine(state, 0, -state.leading);
  else if (operator === OPS.setLeading) state.leading = first;
  else if (operator === OPS.setCharSpacing) state.charSpacing = first;
  else if (operator === OPS.setWordSpacing) state.wordSpacing = first;
  else if (operator === OPS.setHScale) state.stretch = first / 100;
  else if (operator === OPS.setLeadingMoveText) {
    state.leading = -second;
    moveLine(state, first, second);
  }
}

/**
 * Replays a page's drawing. pdf.js's own text layer drops the space at a line's end, which is the only sign of
 * whether a Korean line broke inside a word, and it misplaces punctuation that is drawn in a second font.
 */
export async function readPageContent(page: PDFPageProxy): Promise<PageContent> {
  const { width, height, transform } = page.getViewport({ scale: 1 });
  const { fnArray, argsArray } = await page.getOperatorList({ annotationMode: 0 });
  const content: PageContent = { width, height, glyphs: [], rules: [], shapes: [], images: [] };
  const saved: State[] = [];
  let state = startingState(transform as Matrix);
  let path: Box[] = [];
  for (const [index, operator] of fnArray.entries()) {
    const values = argsArray[index] ?? [];
    if (operator === OPS.save || operator === OPS.paintFormXObjectBegin) {
      saved.push({ ...state });
      if (values[0]) state.page = times(state.page, values[0]);
    } else if (operator === OPS.restore || operator === OPS.paintFormXObjectEnd) state = saved.pop() ?? state;
    else if (operator === OPS.transform) state.page = times(state.page, values);
    else if (operator === OPS.showText) show(content, state, values[0]);
    else if (operator === OPS.constructPath) path = path.concat(segmentsOf(state.page, values[0], values[1]));
    else if (IMAGES.has(operator)) content.images.push(span(apply(state.page, 0, 0), apply(state.page, 1, 1)));
    else if (STROKES.has(operator) || FILLS.has(operator) || operator === OPS.endPath) {
      if (operator !== OPS.endPath) paint(content, path, STROKES.has(operator));
      path = [];
    } else if (operator === OPS.setFont) {
      const font = await new Promise<{ fontMatrix?: Matrix; name?: string } | null>((done) =>
        page.commonObjs.get(values[0], done),
      );
      state.fontSize = values[1];
      state.glyphUnit = font?.fontMatrix?.[0] ?? 0.001;
      state.inMathsFont = MATHS_FONT.test(font?.name ?? '');
    } else setTextState(state, operator, values);
  }
  return content;
}
