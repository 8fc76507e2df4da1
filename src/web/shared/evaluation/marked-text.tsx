import { clsx } from 'clsx';
import { Popover } from 'radix-ui';
import { Fragment, useEffect, useRef, useState } from 'react';
import type { Span } from '../../../contract/evaluation.ts';
import { discClass, FINDING_KINDS, FindingNote, findingLabel, type NumberedFinding } from './finding-note.tsx';
import { segmentText } from './segments.ts';

interface MarkedTextProps {
  text: string;
  findings: readonly NumberedFinding[];
  /** Lit up, and scrolled into view. */
  lit?: readonly Span[];
}

const isFinding = (range: Span): range is NumberedFinding => 'number' in range;

/** An answer with the findings underlined in place. Its text content is exactly the answer. */
export function MarkedText({ text, findings, lit }: MarkedTextProps) {
  const paragraph = useRef<HTMLParagraphElement>(null);
  const [opened, setOpened] = useState<number | null>(null);
  const litRanges = (lit ?? []).map(({ start, end, quote }) => ({ start, end, quote }));

  useEffect(() => {
    if (lit) paragraph.current?.querySelector('mark')?.scrollIntoView({ block: 'nearest' });
  }, [lit]);

  return (
    <p ref={paragraph} className="reading leading-[2.1]">
      {segmentText<Span>(text, [...findings, ...litRanges]).map((segment) => {
        const over = segment.ranges.filter(isFinding);
        const [narrowest] = over;
        const isLit = segment.ranges.some((range) => (isFinding(range) ? range.number === opened : opened === null));
        const Piece = isLit ? 'mark' : 'span';
        return (
          <Fragment key={segment.start}>
            <Piece
              // A larger target for a finger; the keyboard has the numbered button.
              onClick={narrowest && (() => getSelection()?.toString() || setOpened(narrowest.number))}
              className={clsx(
                isLit && 'scroll-my-32 bg-highlight py-0.5 text-ink',
                narrowest && ['cursor-pointer underline underline-offset-[0.35em]', FINDING_KINDS[narrowest.kind].mark],
              )}
            >
              {segment.text}
            </Piece>
            {over
              .filter(({ end }) => end === segment.end)
              .map((finding) => (
                <FindingMarker
                  key={finding.number}
                  finding={finding}
                  open={opened === finding.number}
                  onOpenChange={(open) =>
                    setOpened((current) => {
                      if (open) return finding.number;
                      return current === finding.number ? null : current;
                    })
                  }
                />
              ))}
          </Fragment>
        );
      })}
    </p>
  );
}

interface FindingMarkerProps {
  finding: NumberedFinding;
  open: boolean;
  onOpenChange: (open: boolean) => void;
}

function FindingMarker({ finding, open, onOpenChange }: FindingMarkerProps) {
  return (
    <Popover.Root open={open} onOpenChange={onOpenChange}>
      <Popover.Trigger
        aria-label={findingLabel(finding)}
        data-number={finding.number}
        className={clsx(discClass(finding), 'mx-0.5 align-[0.45em]')}
      />
      <Popover.Portal>
        <Popover.Content
          aria-label={findingLabel(finding)}
          sideOffset={14}
          collisionPadding={12}
          className="z-30 w-[min(27rem,calc(100vw-1.5rem))] animate-fade-in rounded-xl border border-line-strong bg-surface p-4 shadow-raised outline-none"
        >
          <FindingNote finding={finding} />
        </Popover.Content>
      </Popover.Portal>
    </Popover.Root>
  );
}
