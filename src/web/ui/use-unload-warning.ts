import { useEffect } from 'react';

const warn = (event: BeforeUnloadEvent) => event.preventDefault();

/** Has the browser ask before the tab is closed or reloaded. */
export function useUnloadWarning(when: boolean) {
  useEffect(() => {
    if (!when) return;
    addEventListener('beforeunload', warn);
    return () => removeEventListener('beforeunload', warn);
  }, [when]);
}
