import { clsx } from 'clsx';
import { Highlighter } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import type { PointResult, Span } from '../../../contract/evaluation.ts';
import { FormulaText } from '../../ui/formula-text.tsx';
import type { Spotlight } from './spotlight.ts';
import { VerdictMark } from './verdict-mark.tsx';

interface PointRowProps extends ComponentProps<'li'> {
  point: Pick<PointResult, 'id' | 'text' | 'verdict' | 'evidence' | 'note'>;
  /** With it, a tap on the student's sentence lights that in the answer. */
  spotlight?: Spotlight;
  /** In place of the verdict's mark. */
  mark?: ReactNode;
  /** Beside the mark, in small print. */
  aside?: ReactNode;
}

/** One key point as a list item: its verdict, its words, the student's own sentences, then `children`. */
export function PointRow({ point, spotlight, mark, aside, className, children, ...props }: PointRowProps) {
  const { id, text, verdict, evidence, note } = point;
  return (
    <li data-verdict={verdict} className={clsx('space-y-2 py-3.5', className)} {...props}>
      <div className="flex flex-wrap items-center gap-x-2 gap-y-1 text-ink-muted text-xs">
        {mark ?? <VerdictMark verdict={verdict} />} {aside}
      </div>
      <p className="font-medium leading-relaxed">
        <FormulaText text={text} />
      </p>
      <Evidence id={`point-${id}`} label={text} spans={evidence} spotlight={spotlight} />
      {note && (
        <p className="text-ink-soft text-sm">
          <FormulaText text={note} />
        </p>
      )}
      {children}
    </li>
  );
}

interface EvidenceProps {
  id: string;
  /** What the sentences are evidence of. */
  label: string;
  spans: readonly Span[];
  spotlight?: Spotlight;
}

const QUOTE = 'flex w-full gap-2 border-line-strong border-l-2 py-1 pr-1 pl-3 text-left text-ink-soft text-sm';

/** The student's own sentences. Where a tap shows them in the answer, two lines of each are enough here. */
export function Evidence({ id, label, spans, spotlight }: EvidenceProps) {
  if (spans.length === 0) return null;
  const quotes = (
    <span className="min-w-0 flex-1 space-y-1">
      {spans.map(({ start, quote }) => (
        <q key={start} className={spotlight ? 'line-clamp-2' : 'block'}>
          <FormulaText text={quote} />
        </q>
      ))}
    </span>
  );
  if (!spotlight) return <p className={QUOTE}>{quotes}</p>;
  return (
    <button
      type="button"
      title="답안에서 보기"
      aria-pressed={spotlight.spot?.id === id}
      className={clsx(
        QUOTE,
        'rounded-r-md hover:bg-paper aria-pressed:border-warning-fill aria-pressed:bg-highlight/60',
      )}
      onClick={(event) => spotlight.toggle({ id, label, spans, origin: event.currentTarget })}
    >
      {quotes}
      <span className="sr-only">답안에서 보기</span>
      <Highlighter aria-hidden className="mt-1 size-4 shrink-0 text-ink-muted" />
    </button>
  );
}
