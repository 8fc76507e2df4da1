// Tells apart what touches the pages: a stylus or mouse works, a palm does nothing, and two fingers zoom.
import { type PointerEvent as ReactPointerEvent, useEffect, useEffectEvent, useRef } from 'react';
import type { PageView, Spot } from '../../../shared/photos/use-page-view.ts';
import { distance } from './geometry.ts';

/** In CSS pixels, about 15 mm. A fingertip is reported at about half of that, or less. */
const PALM_WIDTH = 75;
/** The hand stays on the glass between strokes, and not every stylus is sensed while it hovers. */
const STYLUS_NEAR_MS = 700;

/** What one pointer does from going down to coming up. After `cancel` it has changed nothing. */
export interface Gesture {
  move(event: PointerEvent): void;
  end(): void;
  cancel(): void;
}

interface Handlers {
  /** With no gesture, the pointer drags the pages. */
  begin(event: PointerEvent): Gesture | undefined;
  onStylus(): void;
}

export const spotOf = ({ clientX, clientY }: MouseEvent): Spot => ({ x: clientX, y: clientY });
const between = (a: Spot, b: Spot) => ({ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 });
const isPalm = ({ width, height }: PointerEvent) => Math.max(width, height) > PALM_WIDTH;

/** Gives the handlers for the view's frame, which must have `touch-action: none`. */
export function useContacts({ frame, changeZoom }: PageView, { begin, onStylus }: Handlers) {
  const state = useRef({
    working: null as { id: number; type: string; gesture: Gesture } | null,
    /** The pointers that drag or pinch, and a finger that draws, since a second may join it. */
    spots: new Map<number, Spot>(),
    stylusAt: -Infinity,
  }).current;

  function stopWork(how: 'end' | 'cancel') {
    const { working } = state;
    state.working = null;
    working?.gesture[how]();
  }

  function onPointerDown({ nativeEvent: event, currentTarget }: ReactPointerEvent<HTMLElement>) {
    const { pointerId: id, pointerType: type, timeStamp, target } = event;
    if (type === 'touch') {
      const isHandDown = state.working && state.working.type !== 'touch';
      if (isHandDown || isPalm(event) || timeStamp - state.stylusAt < STYLUS_NEAR_MS) return;
    } else {
      // Whatever was on the glass before the stylus came down was the hand that holds it.
      state.spots.clear();
      if (type === 'pen') onStylus();
    }
    // The first of two fingers was not drawing either.
    stopWork('cancel');
    const isOnPage = target instanceof Element && target.closest('[data-page]');
    // The scroll bars and the lists' buttons keep their clicks.
    if (type !== 'touch' && (!isOnPage || event.button === 2)) return;
    if (type !== 'touch') currentTarget.setPointerCapture(id);
    const gesture = isOnPage && state.spots.size === 0 && event.button !== 1 && begin(event);
    if (gesture) state.working = { id, type, gesture };
    if (!gesture || type === 'touch') state.spots.set(id, spotOf(event));
  }

  function release({ pointerId: id, pointerType, timeStamp }: PointerEvent, how: 'end' | 'cancel') {
    if (pointerType === 'pen') state.stylusAt = timeStamp;
    state.spots.delete(id);
    if (state.working?.id === id) stopWork(how);
  }

  function onPointerMove({ nativeEvent: event }: ReactPointerEvent) {
    const { pointerId: id, pointerType: type } = event;
    if (type === 'pen') state.stylusAt = event.timeStamp;
    // A palm lands on its edge, and only then spreads.
    if (type === 'touch' && isPalm(event)) return release(event, 'cancel');
    const [from, to] = [state.spots.get(id), spotOf(event)];
    if (from) state.spots.set(id, to);
    if (state.working?.id === id) return state.working.gesture.move(event);
    if (!from) return;
    const [, other] = [...state.spots].find(([otherId]) => otherId !== id) ?? [];
    if (!other) return frame.current?.scrollBy(from.x - to.x, from.y - to.y);
    const scale = distance(to, other) / distance(from, other);
    if (scale > 0 && Number.isFinite(scale))
      changeZoom((zoom) => zoom * scale, between(from, other), between(to, other));
  }

  // Two fingers on a trackpad come as Ctrl and the wheel. React's own listener could not keep the browser from zooming.
  const onWheel = useEffectEvent((event: WheelEvent) => {
    if (!event.ctrlKey) return;
    event.preventDefault();
    const step = Math.max(-25, Math.min(25, event.deltaY));
    changeZoom((zoom) => zoom * Math.exp(-step / 100), spotOf(event));
  });
  useEffect(() => {
    const scroller = frame.current;
    const listener = (event: WheelEvent) => onWheel(event);
    scroller?.addEventListener('wheel', listener, { passive: false });
    return () => scroller?.removeEventListener('wheel', listener);
  }, [frame]);

  return {
    onPointerDown,
    onPointerMove,
    onPointerUp: ({ nativeEvent }: ReactPointerEvent) => release(nativeEvent, 'end'),
    // The system takes back a touch that it finds to be a palm. What a stylus wrote was meant.
    onPointerCancel: ({ nativeEvent }: ReactPointerEvent) =>
      release(nativeEvent, nativeEvent.pointerType === 'touch' ? 'cancel' : 'end'),
  };
}
