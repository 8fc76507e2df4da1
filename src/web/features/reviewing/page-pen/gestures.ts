// What each tool does with one pointer.
import type { Photo } from '../../../../contract/calls/photos.ts';
import { LIMITS } from '../../../../contract/limits.ts';
import { type InkPoint, onGrid, type Pin, packPoints, type Stroke } from '../../../../contract/page-marks.ts';
import type { Spot } from '../../../shared/photos/use-page-view.ts';
import { newId } from '../text-marks.ts';
import { distance, strokesRubbed } from './geometry.ts';
import { type Gesture, spotOf } from './use-contacts.ts';
import type { Change } from './use-page-marks.ts';

/** Of the grid: a quarter of a millimetre on A4. A stylus reports far more points than a line needs. */
const LEAST_STEP = 4;
/** In the window's pixels. A press that strays less is a tap. */
const TAP_SLACK = 8;

/** A pointer that has come down on a page. */
export interface Press {
  event: PointerEvent;
  photo: Photo;
  placeOf(event: PointerEvent): Spot;
  /** Shows a change that is still under way, or with null no longer. */
  preview(change: Change | null): void;
  commit(change: Change): void;
}

export function draw({ event, photo, placeOf, preview, commit }: Press, tool: Stroke['tool']): Gesture {
  const pointOf = (at: PointerEvent) => ({ ...placeOf(at), pressure: at.pointerType === 'pen' ? at.pressure : 0.5 });
  const strokeOf = (points: InkPoint[]) => ({ id: newId(), photo_id: photo.id, tool, points: packPoints(points) });
  const full: Stroke[] = [];
  let last = pointOf(event);
  let points = [last];
  const change = () => ({ added: { strokes: [...full, strokeOf(points)] } });
  preview(change());
  return {
    move(moved) {
      // Missing on plain HTTP, which an academy's network may well be.
      const merged = moved.getCoalescedEvents?.() ?? [];
      for (const point of (merged.length > 0 ? merged : [moved]).map(pointOf)) {
        if (distance(point, last) < LEAST_STEP) continue;
        if (points.length === LIMITS.pointsPerStroke) {
          full.push(strokeOf(points));
          points = [last];
        }
        points.push(point);
        last = point;
      }
      preview(change());
    },
    end: () => commit(change()),
    cancel: () => preview(null),
  };
}

/** Takes whole strokes. */
export function erase({ event, photo, placeOf, preview, commit }: Press, strokes: readonly Stroke[]): Gesture {
  const rubbed = new Set<Stroke>();
  let last = placeOf(event);
  const change = () => ({ removed: { strokes: [...rubbed] } });
  function move(moved: PointerEvent) {
    const [place, before] = [placeOf(moved), rubbed.size];
    for (const stroke of strokesRubbed(strokes, photo, last, place)) rubbed.add(stroke);
    last = place;
    if (rubbed.size > before) preview(change());
  }
  move(event);
  return { move, end: () => rubbed.size > 0 && commit(change()), cancel: () => preview(null) };
}

export const movedTo = (pin: Pin, { x, y }: Spot): Pin => ({ ...pin, x: onGrid(x), y: onGrid(y) });

/** A tap opens the pin, and a drag moves it. A new one is opened wherever it is let go. */
export function holdPin(
  { event, placeOf, preview, commit }: Press,
  pin: Pin,
  isNew: boolean,
  open: (pin: Pin) => void,
): Gesture {
  let moved = pin;
  const change = () => ({ removed: { pins: [pin] }, added: { pins: [moved] } });
  return {
    move(at) {
      if (moved === pin && distance(spotOf(at), spotOf(event)) < TAP_SLACK) return;
      moved = movedTo(pin, placeOf(at));
      preview(change());
    },
    end() {
      preview(null);
      if (isNew || moved === pin) open(moved);
      else commit(change());
    },
    cancel: () => preview(null),
  };
}
