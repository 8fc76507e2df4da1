// What can be said of the writing on a page without reading it.
import { BODY, GRID } from '../contract/answer-sheet.ts';
import { sum } from '../contract/scores.ts';
import { blotsOf, inkOf, type Mask, type Picture } from './raster.ts';

/** In square millimetres of ink. */
const INK = { speck: 0.4, fullStop: 0.2, letter: 2 };
/** A printed line is never further than this from where it should be. */
const LINE_MARGIN_MM = 0.9;

/** Pencil is about 60% as bright as its paper, and what shows through from the back about 85%. */
export const penInkOf = (picture: Picture, pixelsPerMm: number) => inkOf(picture, Math.ceil(3 * pixelsPerMm), 0.74);

/** A straightened sheet without the bands in which its rules and its frame are printed. */
export function withoutPrintedLines({ ink, width, height }: Mask, pixelsPerMm: number): Mask {
  const kept = ink.slice();
  const band = (line: number) =>
    [-LINE_MARGIN_MM, LINE_MARGIN_MM].map((side) => Math.round((line + side) * pixelsPerMm));
  for (let row = 0; row <= GRID.rows; row++) kept.fill(0, ...band(GRID.top + row * GRID.cell).map((y) => y * width));
  for (const side of [GRID.left, GRID.left + GRID.columns * GRID.cell].map(band)) {
    for (let y = 0; y < height; y++) kept.fill(0, ...side.map((x) => y * width + x));
  }
  return { ink: kept, width, height };
}

interface Area {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** Whether an area, in millimetres, holds less ink than one letter, dust and the ends of printed lines apart. */
export function isEmpty(mask: Mask, pixelsPerMm: number, { left, top, right, bottom }: Area): boolean {
  const strokes = blotsOf(mask, INK.speck * pixelsPerMm ** 2).filter(({ x, y }) => {
    const [across, down] = [x / pixelsPerMm, y / pixelsPerMm];
    return across > left && across < right && down > top && down < bottom;
  });
  return sum(strokes.map(({ area }) => area)) < INK.letter * pixelsPerMm ** 2;
}

/** Without the margin that holds the printed counts. */
export const WRITING_AREA: Area = { ...BODY, left: 0, right: GRID.left + GRID.columns * GRID.cell };

function inkInCell({ ink, width }: Mask, pixelsPerMm: number, row: number, column: number): number {
  const left = Math.round((GRID.left + column * GRID.cell + LINE_MARGIN_MM) * pixelsPerMm);
  const top = Math.round((GRID.top + row * GRID.cell + LINE_MARGIN_MM) * pixelsPerMm);
  const side = Math.round((GRID.cell - 2 * LINE_MARGIN_MM) * pixelsPerMm);
  let pixels = 0;
  for (let y = top; y < top + side; y++) for (let x = left; x < left + side; x++) pixels += ink[y * width + x] ?? 0;
  return pixels / pixelsPerMm ** 2;
}

/** The cells that have ink, and those with the spaces between them. An indent and the rest of a last line are neither. */
export function countCells(mask: Mask, pixelsPerMm: number) {
  const rows = Array.from({ length: GRID.rows }, (_, row) => {
    const ink = Array.from({ length: GRID.columns }, (_, column) => inkInCell(mask, pixelsPerMm, row, column));
    const isWriting = ink.some((area) => area >= INK.letter / 2);
    return ink.map((area) => isWriting && area >= INK.fullStop);
  });
  const spans = rows.map((cells, row) => {
    const [first, last] = [cells.indexOf(true), cells.lastIndexOf(true)];
    const endsInSpace = last === GRID.columns - 2 && rows[row + 1]?.[0];
    return first < 0 ? 0 : last - first + (endsInSpace ? 2 : 1);
  });
  return { written: rows.flat().filter(Boolean).length, with_spaces: sum(spans) };
}

const MOST_SKEW = 0.1;
const SKEW_STEP = 0.002;
/** A prime, so that the samples do not fall in step with the rows. */
const SAMPLE_EVERY = 13;

/** The slope at which the ink gathers into the sharpest lines. */
export function skewOf({ ink, width, height }: Mask): number {
  const samples: number[] = [];
  for (let at = 0; at < ink.length; at += SAMPLE_EVERY) if (ink[at]) samples.push(at);
  const sharpnessAt = (slope: number) => {
    const lines = new Float64Array(height + width);
    for (const at of samples) {
      const line = Math.round(Math.floor(at / width) - (at % width) * slope + width / 2) >> 1;
      lines[line] = (lines[line] ?? 0) + 1;
    }
    return lines.reduce((total, count) => total + count * count, 0);
  };
  let best = { slope: 0, sharpness: sharpnessAt(0) };
  for (let slope = -MOST_SKEW; slope <= MOST_SKEW; slope += SKEW_STEP) {
    const sharpness = sharpnessAt(slope);
    if (sharpness > best.sharpness) best = { slope, sharpness };
  }
  return best.slope;
}
