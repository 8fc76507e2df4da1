const LINE_EMS = 32.5;
const NUMBER_EMS = 1.5;
const NOTE_EMS = 19;
/** A line of a note, as a share of a line of the answer. */
const NOTE_LINE = 0.6;
/** A row stays on one page, so a long one would leave a gap above it. */
const MOST_LINES_IN_ROW = 8;

interface Note {
  start: number;
  comment: string;
  replacement: string | null;
}

export interface Line {
  start: number;
  end: number;
}

/** Errs on the wide side. A line that is still too long wraps on the page, and nothing is clipped. */
function emsOf(text: string): number {
  let ems = 0;
  for (const character of text) {
    if (/[ .,()'!:;]/.test(character)) ems += 0.33;
    else if (/[a-z0-9]/.test(character)) ems += 0.6;
    else ems += /[가-힣]/.test(character) ? 0.93 : 1;
  }
  return ems;
}

/** Breaks between words, and inside one only if it is longer than a line. */
function breakLines(text: string, notes: readonly Note[]): Line[] {
  const lines: Line[] = [];
  let [start, used] = [0, 0];
  for (const { 0: word, index } of text.matchAll(/\n|[^\n][^\s]{0,23}?(?:[^\S\n]{1,8}|(?=\n)|$)|[^\n]{1,24}/gu)) {
    const numbers = notes.filter((note) => index <= note.start && note.start < index + word.length).length;
    const ems = emsOf(word) + numbers * NUMBER_EMS;
    if (word === '\n') {
      lines.push({ start, end: index + 1 });
      [start, used] = [index + 1, 0];
    } else if (used > 0 && used + ems > LINE_EMS) {
      lines.push({ start, end: index });
      [start, used] = [index, ems];
    } else used += ems;
  }
  return start < text.length ? [...lines, { start, end: text.length }] : lines;
}

const heightOf = ({ comment, replacement }: Note) =>
  (1.4 + Math.ceil(emsOf(comment + (replacement ?? '')) / NOTE_EMS)) * NOTE_LINE;

/**
 * Cuts an answer into rows of lines, each with the notes that begin on its first line. Set as rows of a grid, notes
 * cannot overlap or drift: where they need more room than their lines give, the text waits for them.
 */
export function marginRows<N extends Note>(text: string, notes: readonly N[]) {
  const rows: { lines: Line[]; notes: N[] }[] = [];
  let room = 0;
  for (const line of breakLines(text, notes)) {
    const own = notes.filter(({ start }) => line.start <= start && start < line.end);
    const last = rows.at(-1);
    if (last && own.length === 0 && last.lines.length < room) {
      last.lines.push(line);
    } else {
      rows.push({ lines: [line], notes: own });
      room = Math.min(
        MOST_LINES_IN_ROW,
        own.reduce((height, note) => height + heightOf(note), 0),
      );
    }
  }
  return rows;
}
