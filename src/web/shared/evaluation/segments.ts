import type { Span } from '../../../contract/evaluation.ts';

export interface Segment<Range> {
  start: number;
  end: number;
  text: string;
  /** The ranges that lie over this segment, narrowest first. */
  ranges: Range[];
}

/**
 * Cuts a text wherever a range starts or ends, so that overlapping ranges can be drawn without nesting.
 * A range whose quote is not at its place is left out: marking other words would mislead.
 * Each of `uncut`, such as a formula, is one segment, with every range that touches it.
 */
export function segmentText<Range extends Span>(
  text: string,
  ranges: readonly Range[],
  uncut: readonly Span[] = [],
): Segment<Range>[] {
  const anchored = ranges
    .filter(
      ({ start, end, quote }) => start >= 0 && start < end && end <= text.length && text.slice(start, end) === quote,
    )
    .toSorted((a, b) => a.quote.length - b.quote.length);
  const cuts = [...new Set([0, text.length, ...[...anchored, ...uncut].flatMap(({ start, end }) => [start, end])])]
    .filter((at) => !uncut.some(({ start, end }) => start < at && at < end))
    .sort((a, b) => a - b);
  return cuts.slice(1).map((end, index) => {
    const start = cuts[index] ?? 0;
    const over = anchored.filter((range) => range.start < end && start < range.end);
    return { start, end, text: text.slice(start, end), ranges: over };
  });
}
