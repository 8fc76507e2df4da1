import { useRef } from 'react';

/** A mutation tells React that it is pending from a timer of its own, which must have fired first. */
const UNTIL_RENDERED_MS = 10;

/** Returns a test that is true for an action repeated before the page could show that the first one is under way. */
export function useRepeatGuard(): () => boolean {
  const isTaken = useRef(false);
  return () => {
    if (isTaken.current) return true;
    isTaken.current = true;
    // Started from a timer, so that it is queued behind whatever the action itself queues.
    setTimeout(() =>
      setTimeout(() => {
        isTaken.current = false;
      }, UNTIL_RENDERED_MS),
    );
    return false;
  };
}
