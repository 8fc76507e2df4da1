import { LIMITS } from './limits.ts';
import type { Passage } from './question.ts';

/** A stretch of the passage with this key: offsets into its source, and the source between them. */
export interface Highlight {
  passage: string;
  start: number;
  end: number;
  quote: string;
}

export const TOO_MANY_HIGHLIGHTS = `형광펜은 한 문제에 ${LIMITS.highlightsPerQuestion}곳, 모두 합쳐 ${LIMITS.highlightedCharacters.toLocaleString('ko-KR')}자까지 칠할 수 있습니다.`;

export const fitsHighlightLimits = (highlights: readonly Highlight[]) =>
  highlights.length <= LIMITS.highlightsPerQuestion &&
  highlights.reduce((sum, { quote }) => sum + quote.length, 0) <= LIMITS.highlightedCharacters;

/** Whether the highlighted words are still at their place. After an edit, other words may be there. */
export const liesOn = ({ passage, start, end, quote }: Highlight, { key, content }: Passage) =>
  passage === key && start < end && end <= content.length && content.slice(start, end) === quote;

export const anchoredHighlights = (highlights: readonly Highlight[], passages: readonly Passage[]) =>
  highlights.filter((highlight) => passages.some((passage) => liesOn(highlight, passage)));
