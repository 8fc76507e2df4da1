import { useEffect, useMemo, useState } from 'react';
import type { Autosave } from './autosave.ts';
import { keepSaving } from './open-work.ts';

/** An autosave for each of some ids, such as a paper's questions. Each is made once, and lives as long as the component. */
export function useAutosaves<Value>(ids: readonly number[], create: (id: number) => Autosave<Value>) {
  const [made] = useState(() => new Map<number, Autosave<Value>>());
  for (const id of ids) if (!made.has(id)) made.set(id, create(id));
  // biome-ignore lint/correctness/useExhaustiveDependencies: the map only grows, so its size tells when it has changed
  const autosaves: ReadonlyMap<number, Autosave<Value>> = useMemo(() => new Map(made), [made.size]);

  useEffect(() => {
    const stops = [...autosaves.values()].map(keepSaving);
    return () => {
      for (const stop of stops) stop();
    };
  }, [autosaves]);
  return autosaves;
}
