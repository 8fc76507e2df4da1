import { Eraser, Hand, Highlighter, MessageSquarePlus, PenLine, Pointer, Redo2, Undo2 } from 'lucide-react';
import { useEffect, useEffectEvent, useState } from 'react';
import { IconButton } from '../../../ui/button.tsx';
import { useDeskKeys } from '../use-desk-keys.ts';
import type { Marks } from './use-page-marks.ts';

const TOOLS = [
  { value: 'pen', label: '펜', icon: PenLine, key: 'D' },
  { value: 'highlighter', label: '형광펜', icon: Highlighter, key: 'L' },
  { value: 'eraser', label: '지우개', icon: Eraser, key: 'E' },
  { value: 'pin', label: '메모 붙이기', icon: MessageSquarePlus, key: null },
  { value: 'hand', label: '끌어서 넘기기', icon: Hand, key: 'V' },
] as const;
export type Tool = (typeof TOOLS)[number]['value'];

/** Whether a finger draws. It does until a stylus is `seen`, and after that only if the teacher says so. */
type Finger = { seen: boolean; draws: boolean };

/** Outlives one answer's desk, so that a palm cannot draw on the next before the stylus has come down. */
let finger: Finger = { seen: false, draws: true };

export function usePenTools() {
  const [tool, setTool] = useState<Tool>('pen');
  const [shown, setShown] = useState(finger);
  function setFingerDraws(draws: boolean) {
    finger = { seen: true, draws };
    setShown(finger);
  }
  return { tool, setTool, finger: shown, setFingerDraws };
}

const PRESSED = 'aria-pressed:border-pen-line aria-pressed:bg-pen-soft aria-pressed:text-pen! pointer-coarse:size-10';

interface PenToolsProps {
  tools: ReturnType<typeof usePenTools>;
  marks: Marks;
  /** Whether the pages are on show, and so have the keys. */
  active: boolean;
}

export function PenTools({ tools: { tool, setTool, finger, setFingerDraws }, marks, active }: PenToolsProps) {
  const keys = TOOLS.flatMap(({ value, key }) => (key ? [[`Key${key}`, () => setTool(value)]] : []));
  useDeskKeys(active ? Object.fromEntries(keys) : {});

  const undoByKey = useEffectEvent((event: KeyboardEvent) => {
    if (!active || event.code !== 'KeyZ' || !(event.ctrlKey || event.metaKey)) return;
    if (event.target instanceof Element && event.target.closest('input, textarea, [role=dialog]')) return;
    event.preventDefault();
    (event.shiftKey ? marks.redo : marks.undo)?.();
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent) => undoByKey(event);
    addEventListener('keydown', listener);
    return () => removeEventListener('keydown', listener);
  }, []);

  return (
    <fieldset aria-label="펜 도구" className="flex min-w-0 flex-wrap items-center gap-0.5">
      {TOOLS.map(({ value, label, icon, key }) => (
        <IconButton
          key={value}
          size="sm"
          icon={icon}
          label={label}
          title={`${label} (${key ?? 'C'})`}
          aria-pressed={tool === value}
          className={PRESSED}
          onClick={() => setTool(value)}
        />
      ))}
      <IconButton
        size="sm"
        icon={Undo2}
        label="실행 취소"
        disabled={!marks.undo}
        className={PRESSED}
        onClick={marks.undo}
      />
      <IconButton
        size="sm"
        icon={Redo2}
        label="다시 실행"
        disabled={!marks.redo}
        className={PRESSED}
        onClick={marks.redo}
      />
      {finger.seen && (
        <IconButton
          size="sm"
          icon={Pointer}
          label="손가락으로도 쓰기"
          aria-pressed={finger.draws}
          className={PRESSED}
          onClick={() => setFingerDraws(!finger.draws)}
        />
      )}
    </fieldset>
  );
}
