import { splitSentences } from '../../../korean/sentences.ts';
import type { Stretch } from '../../shared/notes/note-edits.ts';

export type TextUnit = 'sentence' | 'word';

/** Words leave out the punctuation around them, which a correction seldom means to cover. */
function unitsOf(text: string, unit: TextUnit): Stretch[] {
  if (unit === 'sentence') return splitSentences(text);
  return Array.from(text.matchAll(/[^\s\p{P}](?:\S*[^\s\p{P}])?/gu), ({ index, 0: word }) => ({
    start: index,
    end: index + word.length,
  }));
}

interface Move {
  unit: TextUnit;
  forward: boolean;
  /** Moves the selection's end and keeps its start. */
  extend: boolean;
}

/** The selection after an arrow key. At either end of the text it stays as it is. */
export function moveCursor(text: string, from: Stretch | null, { unit, forward, extend }: Move): Stretch | null {
  const units = unitsOf(text, unit);
  const target = from ? neighbour(units, from, forward, extend) : units.at(forward ? 0 : -1);
  if (!target) return from;
  return { start: extend && from ? from.start : target.start, end: target.end };
}

function neighbour(units: Stretch[], from: Stretch, forward: boolean, extend: boolean) {
  if (extend) {
    return forward
      ? units.find(({ end }) => end > from.end)
      : units.findLast(({ end }) => end > from.start && end < from.end);
  }
  if (!forward) return units.findLast(({ start }) => start < from.start);
  // From a whole sentence, the first step by word goes to its own first word.
  return units.find(({ start, end }) => start > from.start || (start === from.start && end < from.end));
}
