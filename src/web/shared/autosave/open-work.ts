import { Autosave, isUnsent } from './autosave.ts';
import { deviceCopies, workName } from './device-copies.ts';
import type { AutosaveKind, Stored, WorkKey } from './kind.ts';

const names = new WeakMap<object, string>();
const open = new Set<object>();

/** Whether a page in this tab is showing the work of this name, and so sends it itself. */
export const isOpen = (name: string) => [...open].some((autosave) => names.get(autosave) === name);

/** One user's autosave of one piece of work, with whatever the device holds of it. It does nothing until `keepSaving`. */
export function createAutosave<Key extends WorkKey, Value>(
  kind: AutosaveKind<Key, Value>,
  userId: number,
  key: Key,
  stored: Stored<Value>,
) {
  const owner = { userId, kind: kind.name, key };
  const autosave = new Autosave(kind, key, stored, deviceCopies.placeFor<Value>(owner));
  names.set(autosave, workName(owner));
  return autosave;
}

/** Runs an autosave while its page is open. Returns the way to stop, after which `UnsentWork` sends what is left. */
export function keepSaving<Key extends WorkKey, Value>(autosave: Autosave<Value, Key>): () => void {
  const listening = new AbortController();
  const { signal } = listening;
  const warnIfUnsent = (event: Event) => {
    if (isUnsent(autosave.getView().status)) event.preventDefault();
  };
  window.addEventListener('online', autosave.flush, { signal });
  window.addEventListener('pagehide', autosave.flush, { signal });
  window.addEventListener('beforeunload', warnIfUnsent, { signal });
  document.addEventListener('visibilitychange', autosave.flush, { signal });
  open.add(autosave);
  const stop = autosave.start();
  return () => {
    listening.abort();
    open.delete(autosave);
    stop();
  };
}
