import { useEffect, useState, useSyncExternalStore } from 'react';
import { useCurrentUser } from '../session.ts';
import { workName } from './device-copies.ts';
import type { AutosaveKind, Stored, WorkKey } from './kind.ts';
import { createAutosave, keepSaving } from './open-work.ts';

/**
 * The current user's autosave of one piece of work. `stored` is what the server is known to hold: a newer version is
 * merged in, and another `key` starts another autosave.
 */
export function useAutosave<Key extends WorkKey, Value>(
  kind: AutosaveKind<Key, Value>,
  key: Key,
  stored: Stored<Value>,
) {
  const userId = useCurrentUser().id;
  const name = workName({ userId, kind: kind.name, key });
  const create = () => ({ name, autosave: createAutosave(kind, userId, key, stored) });
  const [current, setCurrent] = useState(create);
  if (current.name !== name) setCurrent(create());
  const { autosave } = current;

  useEffect(() => keepSaving(autosave), [autosave]);
  useEffect(() => autosave.receive(stored), [autosave, stored]);
  return { autosave, ...useSyncExternalStore(autosave.subscribe, autosave.getView) };
}
