import { type RefObject, useEffect, useEffectEvent } from 'react';
import { isComposing } from '../../ui/composition.ts';

interface Shortcuts {
  previous?: () => void;
  next?: () => void;
  submit?: () => void;
}

function actionFor({ key, target }: KeyboardEvent, shortcuts: Shortcuts) {
  // In the text box the arrows move by word, until the caret has nowhere left to go.
  const box = target instanceof HTMLTextAreaElement || target instanceof HTMLInputElement ? target : null;
  if (key === 'ArrowLeft' && (!box || box.selectionEnd === 0)) return shortcuts.previous;
  if (key === 'ArrowRight' && (!box || box.selectionStart === box.value.length)) return shortcuts.next;
  return key === 'Enter' ? shortcuts.submit : undefined;
}

/** Ctrl/Cmd with Left, Right or Enter, unless another dialog lies over `room` or Hangul is being composed. */
export function useShortcuts(room: RefObject<HTMLElement | null>, shortcuts: Shortcuts) {
  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    if (!(event.ctrlKey || event.metaKey) || event.shiftKey || event.altKey || event.repeat) return;
    if (isComposing(event)) return;
    const dialog = event.target instanceof Element && event.target.closest('[role=dialog], [role=alertdialog]');
    if (dialog && !dialog.contains(room.current)) return;
    const action = actionFor(event, shortcuts);
    if (!action) return;
    event.preventDefault();
    action();
  });

  useEffect(() => {
    const listener = (event: KeyboardEvent) => onKeyDown(event);
    document.addEventListener('keydown', listener);
    return () => document.removeEventListener('keydown', listener);
  }, []);
}
