import type { Note } from '../../../contract/calls/notes.ts';
import type { Highlight } from '../../../contract/highlights.ts';
import { liesOn } from '../../../contract/highlights.ts';
import type { Passage } from '../../../contract/question.ts';

export type NoteContent = Pick<Note, 'outline' | 'highlights'>;
export type Stretch = Pick<Highlight, 'start' | 'end'>;

const identity = ({ passage, start, end, quote }: Highlight) => JSON.stringify([passage, start, end, quote]);

function without(highlights: readonly Highlight[], others: readonly Highlight[]) {
  const known = new Set(others.map(identity));
  return highlights.filter((highlight) => !known.has(identity(highlight)));
}

export const sameContent = (a: NoteContent, b: NoteContent) =>
  a.outline === b.outline && a.highlights.map(identity).join() === b.highlights.map(identity).join();

/** When both sides changed the outline, neither loses a line: the other side's new lines go under ours. */
function mergeOutlines(base: string, ours: string, theirs: string): string {
  if (ours === base) return theirs;
  const known = new Set([...base.split('\n'), ...ours.split('\n')]);
  const added = theirs.split('\n').filter((line) => line.trim() !== '' && !known.has(line));
  return (ours === '' ? added : [ours, ...added]).join('\n');
}

/** Joins what this tab and another did to the same note since `base`. */
export function mergeNotes(base: NoteContent, ours: NoteContent, theirs: NoteContent): NoteContent {
  const kept = without(theirs.highlights, without(base.highlights, ours.highlights));
  return {
    outline: mergeOutlines(base.outline, ours.outline, theirs.outline),
    highlights: [...kept, ...without(without(ours.highlights, base.highlights), kept)],
  };
}

const highlightOf = ({ key, content }: Passage, start: number, end: number): Highlight => ({
  passage: key,
  start,
  end,
  quote: content.slice(start, end),
});

/** Highlights a stretch, as one with any highlight that it touches. */
export function paint(highlights: readonly Highlight[], passage: Passage, stretch: Stretch): Highlight[] {
  const touched = highlights.filter((h) => liesOn(h, passage) && h.start <= stretch.end && stretch.start <= h.end);
  const start = Math.min(stretch.start, ...touched.map((h) => h.start));
  const end = Math.max(stretch.end, ...touched.map((h) => h.end));
  return [...without(highlights, touched), highlightOf(passage, start, end)];
}

/** Clears a stretch, and keeps what lies on either side of it. */
export function erase(highlights: readonly Highlight[], passage: Passage, { start, end }: Stretch): Highlight[] {
  return highlights.flatMap((h) =>
    liesOn(h, passage) && h.start < end && start < h.end
      ? [highlightOf(passage, h.start, start), highlightOf(passage, end, h.end)].filter(({ quote }) => quote !== '')
      : h,
  );
}
