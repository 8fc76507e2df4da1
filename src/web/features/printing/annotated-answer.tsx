import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { isOnParagraph, isRewrite } from '../../shared/evaluation/replacement.tsx';
import { type Segment, segmentText } from '../../shared/evaluation/segments.ts';
import type { PenNote } from '../../shared/evaluation/standing-result.ts';
import { FormulaText, formulasIn } from '../../ui/formula-text.tsx';
import { type Line, marginRows } from './margin-rows.ts';

/** Told apart by shape, for a black and white printer. */
const LINES = {
  praise: { look: 'underline decoration-double', name: '잘한 곳' },
  replace: { look: 'line-through', name: '바꿔 쓸 곳' },
  comment: { look: 'underline decoration-wavy', name: '살펴볼 곳' },
};
const PEN = 'decoration-1 decoration-pen underline-offset-[0.35em] [text-decoration-skip-ink:none]';

const lineOf = ({ kind, replacement }: PenNote) =>
  LINES[replacement !== null ? 'replace' : kind === 'praise' ? 'praise' : 'comment'];

export const PenLegend = () => (
  <span className="flex gap-3 font-normal text-[8pt] text-ink-soft">
    {Object.values(LINES).map(({ look, name }) => (
      <span key={name} className={clsx(PEN, look)}>
        {name}
      </span>
    ))}
  </span>
);

/** An answer with numbered marks, and each note in the margin beside the line on which its mark begins. */
export function AnnotatedAnswer({ text, notes }: { text: string; notes: readonly PenNote[] }) {
  const segments = segmentText(text, notes);
  return marginRows(text, notes.map(forMargin)).map((row) => (
    <div key={row.lines[0]?.start} className="margin-row">
      <p>
        {row.lines.map((line) => (
          <MarkedLine key={line.start} text={text} line={line} segments={segments} />
        ))}
      </p>
      <Notes notes={row.notes} />
    </div>
  ));
}

/** A typeset formula's width cannot be foretold, so a solution is one row with all its notes beside it. */
export function AnnotatedSolution({ text, notes }: { text: string; notes: readonly PenNote[] }) {
  return (
    <div className="margin-row break-inside-auto!">
      <p>
        {segmentText(text, notes, formulasIn(text)).map(({ start, text, ranges }) => (
          <MarkedWords key={start} beginning={ranges.filter((note) => note.start >= start)} ranges={ranges}>
            <FormulaText text={text} />
          </MarkedWords>
        ))}
      </p>
      <Notes notes={notes.map(forMargin)} />
    </div>
  );
}

/** A rewritten paragraph is too long for the margin, and is printed under the answer. */
const forMargin = (note: PenNote): PenNote =>
  isRewrite(note)
    ? { ...note, replacement: null, comment: `${note.comment} (고쳐 쓴 글은 답안 아래에 있습니다.)` }
    : note;

function Notes({ notes }: { notes: readonly PenNote[] }) {
  return (
    <div>
      {notes.map(({ number, label, replacement, comment }) => (
        <p key={number} role="note" className="break-inside-avoid whitespace-pre-wrap pt-[1.5mm]">
          <span className="pen-number">{number}</span>
          <strong>
            [{label}]<FormulaText text={replacement === null ? '' : ` → ${replacement || '(삭제)'}`} />
          </strong>{' '}
          <FormulaText text={comment} />
        </p>
      ))}
    </div>
  );
}

function MarkedLine({ text, line, segments }: { text: string; line: Line; segments: Segment<PenNote>[] }) {
  const onLine = segments.filter(({ start, end }) => start < line.end && line.start < end);
  return (
    <span className="margin-line">
      {onLine.map(({ ranges, ...segment }) => {
        const start = Math.max(segment.start, line.start);
        return (
          <MarkedWords key={start} beginning={ranges.filter((note) => note.start === start)} ranges={ranges}>
            {text.slice(start, Math.min(segment.end, line.end)).replace('\n', '')}
          </MarkedWords>
        );
      })}
    </span>
  );
}

interface MarkedWordsProps {
  /** The notes whose numbers stand before these words. */
  beginning: PenNote[];
  ranges: readonly PenNote[];
  children: ReactNode;
}

function MarkedWords({ beginning, ranges, children }: MarkedWordsProps) {
  const drawn = ranges.find((note) => !isOnParagraph(note));
  return (
    <>
      {beginning
        .toSorted((a, b) => a.number - b.number)
        .map(({ number }) => (
          <span key={number} className="pen-number">
            {number}
          </span>
        ))}
      {drawn ? (
        <mark className={clsx('bg-transparent text-inherit', PEN, lineOf(drawn).look)}>{children}</mark>
      ) : (
        children
      )}
    </>
  );
}
