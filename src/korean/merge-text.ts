import { diffWords } from './word-diff.ts';

export type Side = 'mine' | 'theirs';

/** One side put `text` in place of the base's `start` to `end`. */
interface Edit {
  side: Side;
  start: number;
  end: number;
  text: string;
}

function editsOf(side: Side, base: string, edited: string): Edit[] {
  const edits: Edit[] = [];
  let at = 0;
  for (const { kind, text } of diffWords(base, edited).changes) {
    const start = at;
    if (kind !== 'added') at += text.length;
    if (kind !== 'kept') edits.push({ side, start, end: at, text: kind === 'added' ? text : '' });
  }
  return edits;
}

/** Edits that touch form one stretch: a word changed beside the other side's change may no longer fit it. */
function stretchesOf(edits: Edit[]) {
  const stretches: { start: number; end: number; edits: Edit[] }[] = [];
  for (const edit of edits.toSorted((a, b) => a.start - b.start)) {
    const last = stretches.at(-1);
    if (last && edit.start <= last.end) {
      last.end = Math.max(last.end, edit.end);
      last.edits.push(edit);
    } else stretches.push({ start: edit.start, end: edit.end, edits: [edit] });
  }
  return stretches;
}

/** Both wrote on from the same place and one got further, as when a save's reply is lost and the typing goes on. */
const continues = (longer: string, shorter: string, was: string) =>
  shorter.startsWith(was) && longer.startsWith(shorter) && /\s/.test(longer);

/** Applies both sides' edits to `base`. Where they changed the same words differently, `keep` decides. */
export function mergeText(base: string, mine: string, theirs: string, keep: Side = 'mine') {
  let text = '';
  let copiedTo = 0;
  let overlapped = false;
  for (const { start, end, edits } of stretchesOf([
    ...editsOf('mine', base, mine),
    ...editsOf('theirs', base, theirs),
  ])) {
    function asLeftBy(side: Side) {
      let [written, at] = ['', start];
      for (const edit of edits.filter((edit) => edit.side === side)) {
        written += base.slice(at, edit.start) + edit.text;
        at = edit.end;
      }
      return written + base.slice(at, end);
    }
    const [was, my, their] = [base.slice(start, end), asLeftBy('mine'), asLeftBy('theirs')];
    text += base.slice(copiedTo, start);
    copiedTo = end;
    if (my === was || my === their || continues(their, my, was)) text += their;
    else if (their === was || continues(my, their, was)) text += my;
    else {
      overlapped = true;
      text += keep === 'mine' ? my : their;
    }
  }
  return { text: text + base.slice(copiedTo), overlapped };
}
