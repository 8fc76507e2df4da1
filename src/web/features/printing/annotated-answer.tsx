import { clsx } from 'clsx';
import { Fragment } from 'react';
import { type Segment, segmentText } from '../../shared/evaluation/segments.ts';
import type { PenNote } from '../../shared/evaluation/standing-result.ts';
import { type Line, marginRows } from './margin-rows.ts';

/** Told apart by shape, for a black and white printer. */
const LINES = {
  praise: { look: 'underline decoration-double', name: '잘한 곳' },
  replace: { look: 'line-through', name: '바꿔 쓸 곳' },
  comment: { look: 'underline decoration-wavy', name: '살펴볼 곳' },
};
const PEN = 'decoration-1 decoration-pen underline-offset-[0.35em] [text-decoration-skip-ink:none]';

const lineOf = ({ praise, replacement }: PenNote) =>
  LINES[replacement !== null ? 'replace' : praise ? 'praise' : 'comment'];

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
  return marginRows(text, notes).map((row) => (
    <div key={row.lines[0]?.start} className="margin-row">
      <p>
        {row.lines.map((line) => (
          <MarkedLine key={line.start} text={text} line={line} segments={segments} />
        ))}
      </p>
      <div>
        {row.notes.map(({ number, label, replacement, comment }) => (
          <p key={number} role="note" className="break-inside-avoid whitespace-pre-wrap pt-[1.5mm]">
            <span className="pen-number">{number}</span>
            <strong>
              [{label}]{replacement !== null && ` → ${replacement || '(삭제)'}`}
            </strong>{' '}
            {comment}
          </p>
        ))}
      </div>
    </div>
  ));
}

function MarkedLine({ text, line, segments }: { text: string; line: Line; segments: Segment<PenNote>[] }) {
  const onLine = segments.filter(({ start, end }) => start < line.end && line.start < end);
  return (
    <span>
      {onLine.map(({ ranges, ...segment }) => {
        const start = Math.max(segment.start, line.start);
        const words = text.slice(start, Math.min(segment.end, line.end)).replace('\n', '');
        const beginning = ranges.filter((note) => note.start === start).sort((a, b) => a.number - b.number);
        return (
          <Fragment key={start}>
            {beginning.map(({ number }) => (
              <span key={number} className="pen-number">
                {number}
              </span>
            ))}
            {ranges[0] ? (
              <mark className={clsx('bg-transparent text-inherit', PEN, lineOf(ranges[0]).look)}>{words}</mark>
            ) : (
              words
            )}
          </Fragment>
        );
      })}
    </span>
  );
}
