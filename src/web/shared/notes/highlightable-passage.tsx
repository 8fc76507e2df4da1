import { Eraser, Highlighter } from 'lucide-react';
import { type KeyboardEvent, useEffect, useRef, useState } from 'react';
import type { Highlight } from '../../../contract/highlights.ts';
import { liesOn } from '../../../contract/highlights.ts';
import type { Passage } from '../../../contract/question.ts';
import type { Inline } from '../../../korean/markup.ts';
import { splitSentences } from '../../../korean/sentences.ts';
import { Button } from '../../ui/button.tsx';
import { RichText } from '../../ui/rich-text.tsx';
import { passageLabel } from '../paper/question-sheet.tsx';
import { erase, paint, type Stretch } from './note-edits.ts';
import { type PassageSelection, readSelection, selectStretch } from './passage-selection.ts';

const TOOLS_WIDTH = 200;

interface HighlightablePassageProps {
  passage: Passage;
  /** All of the question's highlights. */
  highlights: readonly Highlight[];
  helpId: string;
  /** Left out, the highlights only show. */
  onChange?: (highlights: Highlight[]) => void;
}

export function HighlightablePassage({ passage, highlights, helpId, onChange }: HighlightablePassageProps) {
  const root = useRef<HTMLDivElement>(null);
  const tools = useRef<HTMLDivElement>(null);
  /** The sentence that the arrow keys last reached. */
  const reached = useRef<Stretch>({ start: 0, end: 0 });
  const [selected, setSelected] = useState<(PassageSelection & { top: number; left: number }) | null>(null);
  const [announcement, setAnnouncement] = useState('');
  const own = highlights.filter((highlight) => liesOn(highlight, passage));
  const editable = onChange !== undefined;

  useEffect(() => {
    if (!editable) return;
    let dragging = false;
    function follow() {
      const selection = root.current && !dragging && readSelection(root.current);
      if (!root.current || !selection) return setSelected(null);
      const box = root.current.getBoundingClientRect();
      const left = Math.min(selection.rect.right - box.left - TOOLS_WIDTH / 3, box.width - TOOLS_WIDTH);
      setSelected({ ...selection, top: selection.rect.bottom - box.top, left: Math.max(left, 0) });
    }
    // Buttons that came up under a dragging mouse would catch the selection.
    function press({ pointerType, target }: PointerEvent) {
      dragging = pointerType === 'mouse' && !(target instanceof Node && tools.current?.contains(target));
    }
    function release() {
      dragging = false;
      follow();
    }
    const listening = new AbortController();
    document.addEventListener('selectionchange', follow, listening);
    document.addEventListener('pointerdown', press, listening);
    document.addEventListener('pointerup', release, listening);
    document.addEventListener('pointercancel', release, listening);
    return () => listening.abort();
  }, [editable]);

  function apply(edit: typeof paint, stretch: Stretch) {
    onChange?.(edit(highlights, passage, stretch));
    setAnnouncement(edit === paint ? '형광펜을 칠했습니다.' : '형광펜을 지웠습니다.');
    if (tools.current?.contains(document.activeElement)) root.current?.focus({ preventScroll: true });
    getSelection()?.removeAllRanges();
  }

  function step(element: HTMLElement, forward: boolean) {
    const sentences = splitSentences(passage.content);
    const { start, end } = readSelection(element) ?? reached.current;
    const ahead = forward ? sentences.filter((s) => s.start >= end) : sentences.filter((s) => s.end <= start).reverse();
    const sentence = ahead.find((candidate) => selectStretch(element, candidate));
    if (!sentence) return;
    reached.current = sentence;
    setAnnouncement(getSelection()?.toString() ?? '');
    requestAnimationFrame(() => requestAnimationFrame(() => tools.current?.scrollIntoView({ block: 'nearest' })));
  }

  function onKeyDown(event: KeyboardEvent<HTMLElement>) {
    const { key, currentTarget } = event;
    if (event.target !== currentTarget || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
    const selection = readSelection(currentTarget);
    if (key === 'ArrowRight' || key === 'ArrowLeft') step(currentTarget, key === 'ArrowRight');
    else if (key === 'Enter' && selection) apply(selection.painted === 'all' ? erase : paint, selection);
    else if (key === 'Escape' && selection) getSelection()?.removeAllRanges();
    else return;
    event.preventDefault();
  }

  function selectWhole(highlight: Highlight) {
    if (editable && root.current && getSelection()?.isCollapsed) selectStretch(root.current, highlight);
  }

  return (
    <div
      ref={root}
      className="relative rounded-sm outline-offset-4"
      {...(editable && {
        role: 'group',
        tabIndex: 0,
        'aria-label': `제시문 ${passageLabel(passage.key)}`,
        'aria-describedby': helpId,
        onKeyDown,
      })}
    >
      <RichText
        text={passage.content}
        renderText={(inline) => <Pieces inline={inline} highlights={own} onPick={selectWhole} />}
      />
      {editable && selected && (
        // biome-ignore lint/a11y/noStaticElementInteractions: pressing here must not clear the selection
        <div
          ref={tools}
          style={{ top: selected.top, left: selected.left }}
          onMouseDown={(event) => event.preventDefault()}
          className="absolute z-10 mt-2 pointer-coarse:mt-7 flex animate-fade-in select-none scroll-my-24 rounded-xl border border-line-strong bg-surface p-1 shadow-raised"
        >
          {selected.painted !== 'all' && (
            <Button variant="ghost" size="sm" icon={Highlighter} onClick={() => apply(paint, selected)}>
              형광펜
            </Button>
          )}
          {selected.painted !== 'none' && (
            <Button variant="ghost" size="sm" icon={Eraser} onClick={() => apply(erase, selected)}>
              지우기
            </Button>
          )}
        </div>
      )}
      <span aria-live="polite" className="sr-only select-none">
        {announcement}
      </span>
    </div>
  );
}

interface PiecesProps {
  inline: Inline;
  highlights: readonly Highlight[];
  onPick: (highlight: Highlight) => void;
}

/** A run of text, cut wherever a highlight starts or ends. */
function Pieces({ inline: { start, text }, highlights, onPick }: PiecesProps) {
  const edges = highlights.flatMap((h) => [h.start, h.end]).filter((at) => start < at && at < start + text.length);
  const cuts = [...new Set([start, ...edges])].sort((a, b) => a - b);
  return cuts.map((from, index) => {
    const over = highlights.find((h) => h.start <= from && from < h.end);
    const Piece = over ? 'mark' : 'span';
    return (
      <Piece
        key={from}
        data-start={from}
        onClick={over && (() => onPick(over))}
        className={over && 'bg-highlight py-0.5 text-ink'}
      >
        {text.slice(from - start, (cuts[index + 1] ?? start + text.length) - start)}
      </Piece>
    );
  });
}
