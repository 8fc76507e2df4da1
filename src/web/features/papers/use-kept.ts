import { useMemo } from 'react';
import { useCurrentUser } from '../../shared/session.ts';

/** A place in the tab's session storage, of this user's own, so that unsaved work outlasts a reload. Writing null empties it. */
export function useKept<Value>(form: string, name: string) {
  const key = `${form}:${useCurrentUser().id}:${name}`;
  return useMemo(
    () => ({
      read(): Value | null {
        try {
          return JSON.parse(sessionStorage.getItem(key) ?? 'null');
        } catch {
          return null;
        }
      },
      write(value: Value | null) {
        try {
          if (value === null) sessionStorage.removeItem(key);
          else sessionStorage.setItem(key, JSON.stringify(value));
        } catch {
          // Storage may be blocked or full. The warning before leaving still stands.
        }
      },
    }),
    [key],
  );
}
