import { useEffect, useState, useSyncExternalStore } from 'react';
import { DraftStore, type DraftStoreOptions, type DraftsSnapshot, hasUnsavedText } from './draft-store.ts';

export interface Drafts extends DraftsSnapshot {
  store: DraftStore;
}

/** A draft store that lives as long as the component. Its options are read once, so a refetch never touches the text. */
export function useDrafts(options: () => DraftStoreOptions): Drafts {
  const [store] = useState(() => new DraftStore(options()));

  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    const warnIfUnsaved = (event: Event) => {
      if (hasUnsavedText(store.getSnapshot())) event.preventDefault();
    };
    window.addEventListener('online', store.flush, { signal });
    window.addEventListener('pagehide', store.flush, { signal });
    window.addEventListener('beforeunload', warnIfUnsaved, { signal });
    document.addEventListener('visibilitychange', store.flush, { signal });
    store.start();
    return () => {
      listening.abort();
      store.stop();
    };
  }, [store]);

  return { store, ...useSyncExternalStore(store.subscribe, store.getSnapshot) };
}
