import { PAGE, type SheetFacts } from '../contract/answer-sheet.ts';
import { findCodes, hasBothCodes } from './find-codes.ts';
import { countCells, isEmpty, penInkOf, skewOf, WRITING_AREA, withoutPrintedLines } from './handwriting.ts';
import { locateSheet } from './locate-sheet.ts';
import { redraw } from './perspective.ts';
import type { Picture } from './raster.ts';

/** 178 dots to the inch. */
const PIXELS_PER_MM = 7;
/** A copier leaves shadows, and a binder holes, this near the edge. */
const EDGE_MM = 12;

export interface ScannedPage {
  picture: Picture;
  /** Of every answer sheet whose code is in the picture. */
  tokens: string[];
  /** Only where the original showed one whole sheet, which `picture` then is exactly. */
  sheet: SheetFacts | null;
  isBlank: boolean;
}

/** With no marks to go by, a page can be levelled, but nothing tells which way is up. */
function readUnmarked(picture: Picture, tokens: string[]): ScannedPage {
  const { width, height } = picture;
  const pixelsPerMm = Math.max(width, height) / PAGE.height;
  const mask = penInkOf(picture, pixelsPerMm);
  const [right, bottom] = [width / pixelsPerMm - EDGE_MM, height / pixelsPerMm - EDGE_MM];
  const isBlank = tokens.length === 0 && isEmpty(mask, pixelsPerMm, { left: EDGE_MM, top: EDGE_MM, right, bottom });
  const angle = isBlank ? 0 : Math.atan(skewOf(mask));
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  // Wide enough for the corners, so that levelling cuts nothing off.
  const across = Math.round(width * cos + height * Math.abs(sin));
  const down = Math.round(height * cos + width * Math.abs(sin));
  const turn = [cos, -sin, (width - across * cos + down * sin) / 2, sin, cos, (height - across * sin - down * cos) / 2];
  const level = angle === 0 ? picture : redraw(picture, turn, across, down);
  return { picture: level, tokens, sheet: null, isBlank };
}

export async function readPage(picture: Picture): Promise<ScannedPage> {
  const codes = await findCodes(picture);
  const tokens = [...new Set(codes.map(({ token }) => token))];
  const toPicture = tokens.length === 1 && locateSheet(picture, codes);
  if (!toPicture) return readUnmarked(picture, tokens);

  const sheet = redraw(picture, toPicture, PAGE.width * PIXELS_PER_MM, PAGE.height * PIXELS_PER_MM, PIXELS_PER_MM);
  // One code may peep out from a sheet that lies underneath. The other may be legible only now that it is straight.
  if (!hasBothCodes(codes) && !hasBothCodes((await findCodes(sheet)).filter(({ token }) => token === tokens[0]))) {
    return readUnmarked(picture, tokens);
  }
  const writing = withoutPrintedLines(penInkOf(sheet, PIXELS_PER_MM), PIXELS_PER_MM);
  const cells = codes[0]?.style === 'grid' ? countCells(writing, PIXELS_PER_MM) : null;
  const isBlank = cells ? cells.written === 0 : isEmpty(writing, PIXELS_PER_MM, WRITING_AREA);
  return { picture: sheet, tokens, sheet: { cells }, isBlank };
}
