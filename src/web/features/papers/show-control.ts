export interface TextRange {
  start: number;
  end: number;
}

/** Focuses the control of that name and brings it into view, unfolding it if need be. */
export function showControl(name: string, range?: TextRange) {
  const [control] = document.getElementsByName(name);
  if (!control) return;
  control.closest('details')?.setAttribute('open', '');
  const box = control instanceof HTMLTextAreaElement ? control : undefined;
  // A text area scrolls to its caret as it takes the focus, but not to a selection.
  control.blur();
  if (range) box?.setSelectionRange(range.start, range.start);
  control.focus();
  if (range) box?.setSelectionRange(range.start, range.end);
  control.scrollIntoView({ block: 'center' });
}
