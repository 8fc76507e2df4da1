import { type CharacterCounts, countCharacters } from './count.ts';

export const MANUSCRIPT_COLUMNS = 20;
/** What the margin has room for. A longer run of closing marks has to go on to the next line. */
export const MAX_HANGING_MARKS = 3;

interface ManuscriptCell {
  /** `pair` is a digit or lower-case letter, or two of them. An indent holds the spaces typed for it, if any. */
  kind: 'indent' | 'space' | 'letter' | 'pair' | 'opening' | 'closing';
  /** The source from `start` to `end`. */
  text: string;
  start: number;
  end: number;
}

export interface ManuscriptLine {
  cells: ManuscriptCell[];
  /** Closing marks that would have begun the next line, written in the margin. */
  hanging: ManuscriptCell[];
  /** Where the line's share of the source ends, with any spaces that took no cell. */
  end: number;
  /** The counts of the source up to `end`. These are characters, not cells. */
  counts: CharacterCounts;
}

type Row = Pick<ManuscriptLine, 'cells' | 'hanging'>;

const PARAGRAPH = /([^\r\n\u2028\u2029]*)(?:\r\n|[\r\n\u2028\u2029]|$)/g;
const SIMPLE_TEXT = /^[ -~가-힣‘’“”·…]*$/;
const INVISIBLE = /^\p{Default_Ignorable_Code_Point}+$/u;
const SPACE = /^\s+$/;
const OPENING = /^[\p{Ps}\p{Pi}]$/u;
const CLOSING = /^[\p{Pe}\p{Pf}.,!?:;。、，．！？]$/u;
const STRAIGHT_QUOTE = /^["']$/;
const HALF_WIDTH = /^[0-9a-z]$/;
const ONE_CELL = /^(?:\d\d|[a-z]{2}|[.,]["'’”])$/;
const STOP = /^[.,。、，．]$/;

const graphemes = new Intl.Segmenter('ko', { granularity: 'grapheme' });

const charactersOf = (text: string) =>
  SIMPLE_TEXT.test(text) ? text.split('') : Array.from(graphemes.segment(text), ({ segment }) => segment);

function kindOf(character: string, before: ManuscriptCell['kind'], openQuotes: Set<string>): ManuscriptCell['kind'] {
  if (SPACE.test(character)) return 'space';
  if (HALF_WIDTH.test(character)) return 'pair';
  if (OPENING.test(character)) return 'opening';
  if (CLOSING.test(character)) return 'closing';
  if (!STRAIGHT_QUOTE.test(character)) return 'letter';
  // A straight quote opens at the start of a word; elsewhere it closes, or is an apostrophe.
  const opens = before === 'indent' || before === 'space' || (before === 'opening' && !openQuotes.has(character));
  if (opens) openQuotes.add(character);
  else openQuotes.delete(character);
  return opens ? 'opening' : 'closing';
}

/** A paragraph's cells before it is broken into lines. */
function cellsOf(paragraph: string, offset: number): ManuscriptCell[] {
  let last: ManuscriptCell = { kind: 'indent', text: '', start: offset, end: offset };
  const cells = [last];
  const openQuotes = new Set<string>();
  let before = last.kind;
  let end = offset;
  for (const text of charactersOf(paragraph)) {
    const start = end;
    end += text.length;
    if (INVISIBLE.test(text)) continue;
    const kind = kindOf(text, before, openQuotes);
    before = kind;
    const adjoins = last.end === start;
    const joins = last.kind === 'indent' ? kind === 'space' : ONE_CELL.test(last.text + text);
    if (adjoins && joins) {
      last.text += text;
      last.end = end;
      continue;
    }
    // A full stop or comma leaves most of its cell empty, which stands for the space after it.
    if (kind === 'space' && (last.kind === 'indent' || (adjoins && STOP.test(last.text)))) continue;
    last = { kind, text, start, end };
    cells.push(last);
  }
  return cells.length > 1 ? cells : [];
}

const isWriting = ({ kind }: ManuscriptCell) => kind !== 'opening' && kind !== 'space' && kind !== 'indent';

/** Takes opening marks off the end of a full line, unless the line holds nothing else. */
function takeOpeningMarks({ cells, hanging }: Row): ManuscriptCell[] {
  const lastWriting = cells.findLastIndex(isWriting);
  if (lastWriting < 0 || hanging.length > 0) return [];
  const first = cells.findIndex(({ kind }, index) => index > lastWriting && kind === 'opening');
  return first < 0 ? [] : cells.splice(first);
}

function breakIntoRows(cells: ManuscriptCell[]): Row[] {
  let row: Row = { cells: [], hanging: [] };
  const rows = [row];
  for (const cell of cells) {
    if (row.cells.length < MANUSCRIPT_COLUMNS) row.cells.push(cell);
    else if (cell.kind === 'closing' && row.hanging.length < MAX_HANGING_MARKS) row.hanging.push(cell);
    else if (cell.kind !== 'space') {
      row = { cells: [...takeOpeningMarks(row), cell], hanging: [] };
      rows.push(row);
    }
  }
  return rows;
}

/** Lays a text out on 원고지. Every line break starts an indented paragraph, and a blank line stays a blank line. */
export function layOutManuscript(text: string): ManuscriptLine[] {
  const lines: ManuscriptLine[] = [];
  let counted = 0;
  let counts: CharacterCounts = { withSpaces: 0, withoutSpaces: 0 };
  for (const { 0: whole, 1: paragraph = '', index } of text.matchAll(PARAGRAPH)) {
    if (whole === '') break;
    const rows = breakIntoRows(cellsOf(paragraph, index));
    for (const [place, row] of rows.entries()) {
      const end = rows[place + 1]?.cells[0]?.start ?? index + whole.length;
      const added = countCharacters(text.slice(counted, end));
      counts = {
        withSpaces: counts.withSpaces + added.withSpaces,
        withoutSpaces: counts.withoutSpaces + added.withoutSpaces,
      };
      counted = end;
      lines.push({ ...row, end, counts });
    }
  }
  return lines;
}
