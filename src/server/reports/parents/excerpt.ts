import type { Annotation } from '../../../contract/teacher-marks.ts';
import { splitSentences } from '../../../korean/sentences.ts';

/** What its box on the one page holds. */
const MOST_CHARACTERS = 220;
const MOST_NOTES = 2;
const CUT = '… ';

/** The sentences round a teacher's note, praise if there is any, with the notes that lie in them. Null with no note. */
export function excerptOf(answer: string, annotations: readonly Annotation[]) {
  const notes = annotations
    .filter(({ text, replacement }) => text || replacement)
    .sort((a, b) => Number(b.kind === 'praise') - Number(a.kind === 'praise') || a.start - b.start);
  const [first] = notes;
  if (!first) return null;
  const sentences = splitSentences(answer);
  const opening = sentences.findLast((sentence) => sentence.start <= first.start)?.start ?? first.start;
  const start = first.end - opening <= MOST_CHARACTERS ? opening : first.start;
  const limit = start + MOST_CHARACTERS;
  const closing = sentences.findLast((sentence) => sentence.end >= first.end && sentence.end <= limit)?.end;
  // Never between the halves of a surrogate pair.
  const words = answer.slice(start, closing ?? limit).replace(/[\ud800-\udbff]$/, '');
  const end = start + words.length;
  const before = start > 0 ? CUT : '';
  const text = before + words.replaceAll('\n', ' ') + (answer.slice(end).trim() ? ' …' : '');
  const inside = notes.filter((note) => note === first || (note.start >= start && note.end <= end));
  return {
    text,
    notes: inside
      .slice(0, MOST_NOTES)
      .sort((a, b) => a.start - b.start)
      .map((note) => {
        const [from, to] = [note.start - start + before.length, Math.min(note.end, end) - start + before.length];
        return { ...note, start: from, end: to, quote: text.slice(from, to) };
      }),
  };
}
