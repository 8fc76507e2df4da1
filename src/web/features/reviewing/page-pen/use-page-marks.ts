import { useState } from 'react';
import { type PageMarks, pageMarksProblem } from '../../../../contract/page-marks.ts';
import { toast } from '../../../ui/toast.tsx';
import type { ReviewEditor } from '../use-review-editor.ts';

/** Marks that go and marks that come. Undoing swaps the two, and so leaves alone what others have added meanwhile. */
export interface Change {
  removed?: Partial<PageMarks>;
  added?: Partial<PageMarks>;
}

const reversed = ({ removed, added }: Change): Change => ({ removed: added, added: removed });

function changed<Mark extends { id: string }>(marks: Mark[], removed: Mark[] = [], added: Mark[] = []): Mark[] {
  const gone = new Set([...removed, ...added].map(({ id }) => id));
  return [...marks.filter(({ id }) => !gone.has(id)), ...added];
}

/** The marks on the answer's pages. They are part of the desk's form, and so saved and merged with the rest of it. */
export function usePageMarks({ decisions: { strokes, pins }, edit }: ReviewEditor) {
  const [{ done, undone }, setSteps] = useState<{ done: Change[]; undone: Change[] }>({ done: [], undone: [] });

  function apply({ removed, added }: Change): boolean {
    const next = {
      strokes: changed(strokes, removed?.strokes, added?.strokes),
      pins: changed(pins, removed?.pins, added?.pins),
    };
    const grows = next.strokes.length > strokes.length || next.pins.length > pins.length;
    const problem = grows && pageMarksProblem(next);
    if (problem) toast.destructive(problem);
    else edit(next);
    return !problem;
  }

  const remember = (change: Change) => setSteps({ done: [...done, change], undone: [] });
  const [last, next] = [done.at(-1), undone.at(-1)];
  return {
    strokes,
    pins,
    /** With no step to undo, for a pin's words as they are typed. `remember` then makes one step of them all. */
    apply,
    remember,
    change: (change: Change) => void (apply(change) && remember(change)),
    undo:
      last && (() => void (apply(reversed(last)) && setSteps({ done: done.slice(0, -1), undone: [...undone, last] }))),
    redo: next && (() => void (apply(next) && setSteps({ done: [...done, next], undone: undone.slice(0, -1) }))),
  };
}

export type Marks = ReturnType<typeof usePageMarks>;
