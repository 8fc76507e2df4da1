import type { ImportWarning } from '../../contract/paper-draft.ts';
import { UNREADABLE_GLYPH } from '../../korean/unreadable-glyphs.ts';
import type { SourceDocument, SourceLine } from '../text/source.ts';

/** A paragraph, or a table whose cells hold further pieces. */
export type Piece = { page: number | null } & ({ text: string } | { rows: Piece[][][] });

/** Unicode's noncharacters, which no document holds, carry what a parser would otherwise drop. */
export const SIGN = {
  underline: '\ufdd0',
  endUnderline: '\ufdd1',
  dollar: '\ufdd2',
  figure: '\ufdd3',
  formula: '\ufdd4',
  overlap: '\ufdd5',
  /** In a page's header or footer. */
  margin: '\ufdd6',
} as const;

const OVERLAP_LOST = '겹쳐 쓴 글자(원 문자 등)를 가져오지 못했습니다. [겹친 글자] 자리에 직접 입력해 주세요.';

/** A longer cell holds a passage, so its table is only the page's layout. */
const LONGEST_DATA_CELL = 250;
const QUOTED_CHARACTERS = 20;

const textOf = (cell: Piece[]) => cell.map((piece) => ('text' in piece ? piece.text : '')).join(' ');

function isData(rows: Piece[][][]): boolean {
  const isPlain = (cell: Piece[]) => cell.every((piece) => 'text' in piece) && textOf(cell).length <= LONGEST_DATA_CELL;
  const filledCells = (row: Piece[][]) => row.filter((cell) => textOf(cell).trim()).length;
  return rows.length > 1 && rows.some((row) => filledCells(row) > 1) && rows.flat().every(isPlain);
}

function pipeRows(rows: Piece[][][]): string[] {
  const columns = Array.from({ length: rows.reduce((most, row) => Math.max(most, row.length), 0) });
  const cellText = (cell: Piece[] = []) => textOf(cell).replace(/\s+/g, ' ').trim().replaceAll('|', '\\|');
  const lines = rows.map((row) => `| ${columns.map((_, at) => cellText(row[at])).join(' | ')} |`);
  return lines.toSpliced(1, 0, `|${' --- |'.repeat(columns.length)}`);
}

const withMarkup = (text: string) =>
  text
    .replace(/\ufdd1\ufdd0/g, '')
    .replace(/\ufdd0([^\ufdd0\ufdd1]*)\ufdd1/g, (_, words: string) =>
      words.replace(/\S(?:[^\n]*\S)?/g, (line) => `<u>${line}</u>`),
    )
    .replace(/[\ufdd0\ufdd1\ufdd6]/g, '')
    .replaceAll(SIGN.dollar, '$');

const isExhibit = (cell: Piece[]) => cell.some((piece) => 'rows' in piece || piece.text.includes(SIGN.figure));

/** A layout table's cells in reading order. Exhibits side by side are read down, each with its caption. */
function inReadingOrder(rows: Piece[][][]): Piece[] {
  const shown = rows.filter((row) => row.some(isExhibit));
  const [exhibits = []] = shown;
  if (shown.length !== 1 || exhibits.filter(isExhibit).length < 2) return rows.flat(2);
  const width = Math.max(...rows.map((row) => row.length));
  return Array.from({ length: width }, (_, column) => rows.flatMap((row) => row[column] ?? [])).flat();
}

function linesOf(piece: Piece): SourceLine[] {
  if ('rows' in piece && !isData(piece.rows)) return inReadingOrder(piece.rows).flatMap(linesOf);
  const texts =
    'rows' in piece ? ['', ...pipeRows(piece.rows).map(withMarkup), ''] : withMarkup(piece.text).split('\n');
  return texts.map((text) => ({ text, page: piece.page }));
}

const wordsOf = (text: string) =>
  text
    .replace(/<\/?u>|[\ufdd0-\ufdef|]|---/g, '')
    .replace(UNREADABLE_GLYPH, '')
    .replace(/\s+/g, ' ')
    .trim();

function placeOf(page: number | null, textBefore: string): string {
  const words = [...wordsOf(textBefore)].slice(-QUOTED_CHARACTERS).join('').trim();
  return `${page ? `${page}쪽, ` : ''}${words ? `“${words}” 뒤` : '문서 첫머리'}`;
}

/** Lays the pieces out as lines. `splitPaper` warns of each `[그림]` and `[수식]`, as it knows their passage. */
export function sourceFromPieces(pieces: Piece[], warnings: ImportWarning[] = []): SourceDocument {
  const overlaps: ImportWarning[] = [];
  let earlier = '';
  const lines = pieces.flatMap(linesOf).map(({ text, page }) => {
    const at = text.indexOf(SIGN.overlap);
    if (at >= 0) overlaps.push({ message: OVERLAP_LOST, place: placeOf(page, earlier + text.slice(0, at)) });
    if (wordsOf(text)) earlier = `${text} `;
    const shown = text.replaceAll(SIGN.figure, '[그림]').replaceAll(SIGN.formula, '[수식]');
    return { text: shown.replaceAll(SIGN.overlap, '[겹친 글자]'), page };
  });
  return { lines, warnings: [...warnings, ...overlaps] };
}
