import { useEffect, useState } from 'react';
import { isSame } from '../../../../contract/merge.ts';
import type { Pin } from '../../../../contract/page-marks.ts';
import type { Marks } from './use-page-marks.ts';

const isBlank = ({ text }: Pin) => text.trim() === '';

/** The pin whose words are being written. It is in the form from its first letter, and is one step to undo. */
export function usePinWriting(marks: Marks, focus: (pinId: string) => void) {
  const [writing, setWriting] = useState<{ id: string; before: Pin[] } | null>(null);
  const [closed, setClosed] = useState<{ id: string } | null>(null);
  const pin = marks.pins.find(({ id }) => id === writing?.id);
  // biome-ignore lint/correctness/useExhaustiveDependencies: once, when the pin that was closed has been drawn or has gone
  useEffect(() => {
    if (closed) focus(closed.id);
  }, [closed]);

  /** Gives the blank pin that is still to be removed, if there is one. */
  function settle(): Pin[] {
    if (!writing || !pin) return [];
    const after = isBlank(pin) ? [] : [pin];
    if (!isSame(writing.before, after)) marks.remember({ removed: { pins: writing.before }, added: { pins: after } });
    return isBlank(pin) ? [pin] : [];
  }

  function close() {
    setClosed(writing && { id: writing.id });
    setWriting(null);
  }

  return {
    pin,
    open(next: Pin) {
      if (next.id === pin?.id) return;
      const before = marks.pins.filter(({ id }) => id === next.id);
      const blank = settle();
      const changes = before.length === 0 || blank.length > 0;
      if (!changes || marks.apply({ removed: { pins: blank }, added: { pins: [next] } }))
        setWriting({ id: next.id, before });
    },
    type: (text: string) => pin && marks.apply({ added: { pins: [{ ...pin, text }] } }),
    finish() {
      const blank = settle();
      if (blank.length > 0) marks.apply({ removed: { pins: blank } });
      close();
    },
    cancel() {
      if (writing && pin) marks.apply({ removed: { pins: [pin] }, added: { pins: writing.before } });
      close();
    },
  };
}
