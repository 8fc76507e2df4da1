import { useRef, useState } from 'react';
import { flushSync } from 'react-dom';

const ZOOM = { least: 50, most: 400 };

/** In the window's pixels. */
export interface Spot {
  x: number;
  y: number;
}

export const middleOf = ({ left, top, width, height }: DOMRect): Spot => ({ x: left + width / 2, y: top + height / 2 });

/** How the pages in a scrolling `frame` are shown. `zoom` is their width as a percentage of the frame's. */
export function usePageView() {
  const frame = useRef<HTMLElement>(null);
  const [zoom, setZoom] = useState(100);
  const [turns, setTurns] = useState(0);

  /** What was at `from` ends up at `to`. By default the middle of the frame's top edge stays put. */
  function changeZoom(change: (zoom: number) => number, from?: Spot, to = from) {
    const [scroller, pages] = [frame.current, frame.current?.firstElementChild];
    if (!scroller || !pages) return;
    const bounds = scroller.getBoundingClientRect();
    const held = from ?? { x: middleOf(bounds).x, y: bounds.top };
    const before = pages.getBoundingClientRect();
    flushSync(() => setZoom((zoom) => Math.min(ZOOM.most, Math.max(ZOOM.least, change(zoom)))));
    const after = pages.getBoundingClientRect();
    const scale = after.width / before.width;
    scroller.scrollBy(
      after.left + (held.x - before.left) * scale - (to ?? held).x,
      after.top + (held.y - before.top) * scale - (to ?? held).y,
    );
  }

  return { frame, zoom, changeZoom, turns, turn: () => setTurns((turns + 1) % 4) };
}

export type PageView = ReturnType<typeof usePageView>;
