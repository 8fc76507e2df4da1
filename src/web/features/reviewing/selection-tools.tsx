import { type RefObject, useEffect, useState } from 'react';
import type { AnnotationKind } from '../../../contract/calls/reviews.ts';
import { type PassageSelection, readSelection } from '../../shared/notes/passage-selection.ts';
import { Button } from '../../ui/button.tsx';
import { KeyHint } from './key-hint.tsx';
import { NOTE_KINDS } from './text-marks.ts';

const WIDTH = 290;
const HEIGHT = 56;

interface SelectionToolsProps {
  text: RefObject<HTMLElement | null>;
  onChoose: (kind: AnnotationKind) => void;
}

/** What can be done with the selected words. It sits under them, since a phone puts its own menu above. */
export function SelectionTools({ text, onChoose }: SelectionToolsProps) {
  const [selection, setSelection] = useState<PassageSelection | null>(null);
  useEffect(() => {
    const follow = () => setSelection(text.current && readSelection(text.current));
    const watching = new AbortController();
    document.addEventListener('selectionchange', follow, { signal: watching.signal });
    document.addEventListener('scroll', follow, { signal: watching.signal, capture: true });
    return () => watching.abort();
  }, [text]);

  if (!selection) return null;
  const { bottom, right } = selection.rect;
  return (
    <div
      role="toolbar"
      aria-label="고른 곳에 첨삭"
      // A press would otherwise drop the selection before the click arrives.
      onMouseDown={(event) => event.preventDefault()}
      style={{
        top: Math.min(bottom + 14, innerHeight - HEIGHT),
        left: Math.max(8, Math.min(right - WIDTH / 2, innerWidth - WIDTH)),
      }}
      className="fixed z-20 flex select-none rounded-xl border border-line-strong bg-surface p-1 shadow-raised"
    >
      {NOTE_KINDS.map(({ value, label, key }) => (
        <Button key={value} variant="ghost" size="sm" onClick={() => onChoose(value)}>
          {label}
          <KeyHint keys={key} />
        </Button>
      ))}
    </div>
  );
}
