import { useEffect, useRef, useState } from 'react';
import { useDeskKeys } from './use-desk-keys.ts';

/** The item in hand of a list, moved by J and K, and kept in view. */
export function useListCursor<List extends HTMLElement = HTMLUListElement>(count: number) {
  const [chosen, choose] = useState(0);
  const place = Math.max(0, Math.min(chosen, count - 1));
  const list = useRef<List>(null);
  const shownPlace = useRef(place);
  useEffect(() => {
    // Not on opening, when it would scroll a phone past all that comes before the list.
    if (shownPlace.current !== place) list.current?.children[place]?.scrollIntoView({ block: 'nearest' });
    shownPlace.current = place;
  }, [place]);
  const [next, previous] = [() => choose(place + 1), () => choose(place - 1)];
  useDeskKeys({ KeyJ: next, KeyK: previous });
  return { place, choose, next, previous, list };
}
