import { useEffect, useEffectEvent } from 'react';
import { isComposing } from '../../ui/composition.ts';

/** By `event.code`, which names the key whatever the input mode. `Submit` is Ctrl or Cmd with Enter; Shift counts on digits. */
type KeyActions = Partial<Record<string, (() => void) | false>>;

const isSubmitKey = (event: KeyboardEvent) => event.key === 'Enter' && (event.ctrlKey || event.metaKey);

function nameOf(event: KeyboardEvent, inField: boolean): string | null {
  if (isSubmitKey(event)) return isComposing(event) ? null : 'Submit';
  if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return null;
  if (inField) return event.code === 'Escape' && !isComposing(event) ? 'Escape' : null;
  const code = event.code.replace(/^Numpad(\d)$/, 'Digit$1');
  return event.shiftKey && code.startsWith('Digit') ? `Shift+${code}` : code;
}

/** Shortcuts of the desk. Plain keys belong to a text field while it has the focus, and all keys to an open dialog. */
export function useDeskKeys(actions: KeyActions) {
  const handle = useEffectEvent((event: KeyboardEvent) => {
    if (event.repeat || event.defaultPrevented) return;
    if (document.querySelector('[role=dialog], [role=alertdialog]')) return;
    const inField = event.target instanceof Element && event.target.matches('input, textarea, select');
    const action = actions[nameOf(event, inField) ?? ''];
    if (!action) return;
    event.preventDefault();
    action();
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent) => handle(event);
    addEventListener('keydown', listener);
    return () => removeEventListener('keydown', listener);
  }, []);
}
