// Between the window's pixels and a page's grid.
import type { Photo } from '../../../../contract/calls/photos.ts';
import { GRID, type InkPoint, type Stroke, unpackPoints } from '../../../../contract/page-marks.ts';
import { drawingSize, INK_WIDTHS } from '../../../shared/photos/ink-layer.tsx';
import type { Spot } from '../../../shared/photos/use-page-view.ts';

/** A direction on screen, as it runs on a page that is shown turned clockwise by quarter `turns`. */
export const unturned = ({ x, y }: Spot, turns: number): Spot =>
  turns === 0 ? { x, y } : unturned({ x: y, y: -x }, turns - 1);

/** Not rounded, and beyond the grid for a spot beside the page. */
export function placeOnPage(spot: Spot, page: Element, turns: number): Spot {
  const { left, top, width, height } = page.getBoundingClientRect();
  const { x, y } = unturned({ x: (spot.x - left) / width - 0.5, y: (spot.y - top) / height - 0.5 }, turns);
  return { x: (x + 0.5) * GRID, y: (y + 0.5) * GRID };
}

export const distance = (a: Spot, b: Spot) => Math.hypot(a.x - b.x, a.y - b.y);

function distanceToSegment(spot: Spot, from: Spot, to: Spot): number {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const along = ((spot.x - from.x) * dx + (spot.y - from.y) * dy) / (dx * dx + dy * dy || 1);
  const share = Math.min(1, Math.max(0, along));
  return distance(spot, { x: from.x + share * dx, y: from.y + share * dy });
}

/** In the drawing's units: about 2 mm on A4. */
const ERASER_RADIUS = 14;

const unpacked = new WeakMap<Stroke, InkPoint[]>();

/** The strokes of this page that an eraser touches on its way between two places. */
export function strokesRubbed(strokes: readonly Stroke[], photo: Photo, from: Spot, to: Spot): Stroke[] {
  const { width, height } = drawingSize(photo);
  const inDrawing = ({ x, y }: Spot) => ({ x: (x / GRID) * width, y: (y / GRID) * height });
  const steps = Math.ceil(distance(inDrawing(from), inDrawing(to)) / ERASER_RADIUS) || 1;
  const way = Array.from({ length: steps + 1 }, (_, step) =>
    inDrawing({ x: from.x + ((to.x - from.x) * step) / steps, y: from.y + ((to.y - from.y) * step) / steps }),
  );
  return strokes.filter((stroke) => {
    if (stroke.photo_id !== photo.id) return false;
    const points = unpacked.get(stroke) ?? unpackPoints(stroke.points);
    unpacked.set(stroke, points);
    const line = points.map(inDrawing);
    const reach = ERASER_RADIUS + INK_WIDTHS[stroke.tool] / 2;
    return line.some((point, at) => way.some((spot) => distanceToSegment(spot, line[at - 1] ?? point, point) <= reach));
  });
}
