import { clsx } from 'clsx';
import { Fragment, type KeyboardEvent, type RefObject, useEffect } from 'react';
import type { Span } from '../../../contract/evaluation.ts';
import { segmentText } from '../../shared/evaluation/segments.ts';
import { readSelection, selectStretch } from '../../shared/notes/passage-selection.ts';
import { moveCursor, type TextUnit } from './text-cursor.ts';
import { discOf, type TextMark } from './text-marks.ts';

interface AnswerTextProps {
  ref: RefObject<HTMLDivElement | null>;
  text: string;
  marks: readonly TextMark[];
  /** Lit up, and scrolled into view. */
  lit: readonly Span[];
  /** Where the arrow keys go on from when nothing is selected. */
  resumeAt: Span | null;
  onOpen: (mark: TextMark) => void;
}

const ARROWS: Partial<Record<string, { unit: TextUnit; forward: boolean }>> = {
  ArrowDown: { unit: 'sentence', forward: true },
  ArrowUp: { unit: 'sentence', forward: false },
  ArrowRight: { unit: 'word', forward: true },
  ArrowLeft: { unit: 'word', forward: false },
};

const isMark = (range: Span): range is TextMark => 'number' in range;

/** The answer under the pen. Each piece knows its offset and the discs hold no text, so a selection maps exactly. */
export function AnswerText({ ref, text, marks, lit, resumeAt, onOpen }: AnswerTextProps) {
  const litFrom = lit[0]?.start;
  useEffect(() => {
    if (litFrom !== undefined) ref.current?.querySelector('mark')?.scrollIntoView({ block: 'nearest' });
  }, [litFrom, ref]);

  function moveSelection(event: KeyboardEvent<HTMLElement>) {
    const arrow = ARROWS[event.code];
    if (!arrow || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    const box = event.currentTarget;
    const next = moveCursor(text, readSelection(box) ?? resumeAt, { ...arrow, extend: event.shiftKey });
    if (next) selectStretch(box, next);
    const line = readSelection(box)?.rect;
    if (line) keepInView(box, line);
  }

  const ranges = [...marks, ...lit.map(({ start, end, quote }) => ({ start, end, quote }))];
  return (
    // biome-ignore lint/a11y/useSemanticElements: a text area cannot hold marks
    <div
      ref={ref}
      role="textbox"
      aria-readonly
      aria-multiline
      aria-label="학생 답안"
      tabIndex={0}
      onKeyDown={moveSelection}
      className="reading min-h-0 flex-1 overflow-y-auto px-4 py-3 outline-accent-line! -outline-offset-2 sm:px-5 lg:text-[1rem]"
    >
      {segmentText<Span>(text, ranges).map((segment) => {
        const over = segment.ranges.filter(isMark);
        const [narrowest] = over;
        const Piece = over.length < segment.ranges.length ? 'mark' : 'span';
        return (
          <Fragment key={segment.start}>
            <Piece
              data-start={segment.start}
              data-marked={narrowest?.number}
              // The keyboard reaches the same notes in the list under the text.
              onClick={narrowest && (() => getSelection()?.toString() || onOpen(narrowest))}
              className={clsx(
                Piece === 'mark' && 'scroll-my-16 bg-highlight! text-ink',
                narrowest && ['cursor-pointer underline underline-offset-[0.35em]', narrowest.line],
              )}
            >
              {segment.text}
            </Piece>
            {over
              .filter(({ end }) => end === segment.end)
              .map((mark) => (
                <span
                  key={mark.id}
                  aria-hidden
                  data-number={mark.number}
                  className={clsx(discOf(mark), 'mx-0.5 align-[0.4em]')}
                />
              ))}
          </Fragment>
        );
      })}
    </div>
  );
}

/** Leaves room under the line for the tools that appear there. */
function keepInView(box: HTMLElement, line: DOMRect) {
  const { top, bottom } = box.getBoundingClientRect();
  box.scrollBy(0, Math.min(0, line.top - top - 32) + Math.max(0, line.bottom - bottom + 56));
}
