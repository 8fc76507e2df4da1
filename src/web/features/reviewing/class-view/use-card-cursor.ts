import { useEffect, useRef, useState } from 'react';
import { useDeskKeys } from '../use-desk-keys.ts';

/** The item in hand of a list, moved by J and K or the side arrows, and kept in view. */
export function useCardCursor(count: number) {
  const [chosen, choose] = useState(0);
  const place = Math.max(0, Math.min(chosen, count - 1));
  const list = useRef<HTMLUListElement>(null);
  useEffect(() => {
    if (chosen !== 0) list.current?.children[place]?.scrollIntoView({ block: 'nearest' });
  }, [chosen, place]);
  const [next, previous] = [() => choose(place + 1), () => choose(place - 1)];
  useDeskKeys({ KeyJ: next, ArrowRight: next, KeyK: previous, ArrowLeft: previous });
  return { place, choose, next, list };
}
