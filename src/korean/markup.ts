/**
 * The little markup that passages and instructions know: `<u>…</u>`, pipe tables, `$$…$$` formulas and
 * `![설명](image:ID)` images. Anything else is text, since exam papers are full of `<가>`, `(가)~(다)` and `*`.
 * Each `start` is an offset into the source.
 */

export interface Inline {
  kind: 'text';
  start: number;
  text: string;
  underline: boolean;
}

/** What stands in a line without being its text. A formula that has the line to itself is `alone`. */
type Embed =
  | { kind: 'formula'; start: number; tex: string; alone: boolean; underline: boolean }
  | { kind: 'image'; start: number; id: string; description: string; underline: boolean };

export type Piece = Inline | Embed;

export interface TableCell {
  start: number;
  inlines: Piece[];
}

export type Block =
  | { kind: 'text'; start: number; inlines: Piece[] }
  | { kind: 'table'; start: number; header: TableCell[]; rows: TableCell[][] };

interface Slice {
  start: number;
  text: string;
}

const OPEN = '<u>';
// The body stops at the next opening tag, so an unclosed one shows as typed and the scan stays linear.
const UNDERLINE = /<u>((?:(?!<u>)[\s\S])*?)<\/u>/g;
const FORMULA = /\$\$([^$]{1,2000})\$\$/g;
const IMAGE = /!\[([^\]\n]{0,500})\]\(image:([\w-]{1,100})\)/g;
const EMBED = new RegExp(`${FORMULA.source}|${IMAGE.source}`, 'g');
const CELL_BORDER = /(?<!\\)\|/;
const RULE_CELL = /^:?-+:?$/;

export const imageMarker = (id: string, description: string) => `![${description}](image:${id})`;

export const imageIdsIn = (source: string) => Array.from(source.matchAll(IMAGE), ([, , id = '']) => id);

export const replaceImageIds = (source: string, newIds: ReadonlyMap<string, string>) =>
  source.replace(IMAGE, (_, description: string, id: string) => imageMarker(newIds.get(id) ?? id, description));

/** A space in place of each formula and image. */
export const withoutEmbeds = (source: string) => source.replace(EMBED, ' ');

function parseInlines({ start, text }: Slice): Piece[] {
  const pieces: Piece[] = [];
  const isLineEnd = (at: number) => (text[at] ?? '\n') === '\n';
  function addText(from: number, to: number, underline: boolean) {
    if (from < to) pieces.push({ kind: 'text', start: start + from, text: text.slice(from, to), underline });
  }
  function addStretch(from: number, to: number, underline: boolean) {
    let done = from;
    for (const { 0: whole, 1: tex, 2: description = '', 3: id = '', index } of text.slice(from, to).matchAll(EMBED)) {
      const at = from + index;
      addText(done, at, underline);
      done = at + whole.length;
      const place = { start: start + at, underline };
      if (tex) pieces.push({ kind: 'formula', ...place, tex, alone: isLineEnd(at - 1) && isLineEnd(done) });
      else pieces.push({ kind: 'image', ...place, id, description });
    }
    addText(done, to, underline);
  }
  let done = 0;
  for (const { 0: whole, 1: body = '', index } of text.matchAll(UNDERLINE)) {
    addStretch(done, index, false);
    addStretch(index + OPEN.length, index + OPEN.length + body.length, true);
    done = index + whole.length;
  }
  addStretch(done, text.length, false);
  return pieces;
}

/** Splits at a separator of one character, looked for in `searched`, which is as long as the text. */
function split({ start, text }: Slice, separator: string | RegExp, searched = text): Slice[] {
  let next = 0;
  return searched.split(separator).map(({ length }) => {
    const slice = { start: start + next, text: text.slice(next, next + length) };
    next += length + 1;
    return slice;
  });
}

/** The bar of `$$P(A|B)$$` is no border of a cell. */
const maskEmbeds = (text: string) => text.replace(EMBED, (embed) => '_'.repeat(embed.length));

const trim = ({ start, text }: Slice): Slice => ({
  start: start + text.length - text.trimStart().length,
  text: text.trim(),
});

/** The cells of a line that begins and ends with a pipe; none for any other line. */
function cellsOf(line: Slice | undefined): Slice[] {
  const parts = line ? split(line, CELL_BORDER, maskEmbeds(line.text)).map(trim) : [];
  return parts[0]?.text === '' && parts.at(-1)?.text === '' ? parts.slice(1, -1) : [];
}

function parseCell(cell: Slice): TableCell {
  const inlines = parseInlines(cell).map((piece) => {
    if (piece.kind === 'text') return { ...piece, text: piece.text.replaceAll('\\|', '|') };
    return piece.kind === 'formula' ? { ...piece, tex: piece.tex.replaceAll('\\|', '|'), alone: false } : piece;
  });
  return { start: cell.start, inlines };
}

/** A table needs a rule (`|---|`) under its header, so that a line such as `|x|` stays text. */
function tableAt(lines: Slice[], index: number) {
  const header = cellsOf(lines[index]);
  const rule = header.length ? cellsOf(lines[index + 1]) : [];
  if (rule.length === 0 || !rule.every((cell) => RULE_CELL.test(cell.text))) return null;
  const rows: TableCell[][] = [];
  for (;;) {
    const cells = cellsOf(lines[index + 2 + rows.length]);
    if (cells.length === 0) return { header: header.map(parseCell), rows };
    rows.push(cells.map(parseCell));
  }
}

/** Blank lines inside a text block are kept; those at its ends are dropped. */
function textBlocks(lines: Slice[]): Block[] {
  const hasText = (line: Slice) => line.text.trim() !== '';
  const kept = lines.slice(lines.findIndex(hasText), lines.findLastIndex(hasText) + 1);
  if (!kept[0]) return [];
  const { start } = kept[0];
  return [{ kind: 'text', start, inlines: parseInlines({ start, text: kept.map((line) => line.text).join('\n') }) }];
}

export function parseMarkup(source: string): Block[] {
  const lines = split({ start: 0, text: source }, '\n');
  const blocks: Block[] = [];
  let textFrom = 0;
  for (const [index, line] of lines.entries()) {
    const table = index >= textFrom && tableAt(lines, index);
    if (!table) continue;
    blocks.push(...textBlocks(lines.slice(textFrom, index)), { kind: 'table', start: line.start, ...table });
    textFrom = index + 2 + table.rows.length;
  }
  return [...blocks, ...textBlocks(lines.slice(textFrom))];
}

function wordsOf(piece: Piece): string {
  if (piece.kind === 'image') return `[${piece.description || '그림'}]`;
  return piece.kind === 'formula' ? piece.tex : piece.text;
}

/** The words without their markup, for previews. A table row becomes a line of cells parted by tabs. */
export function plainText(source: string): string {
  const words = ({ inlines }: { inlines: Piece[] }) => inlines.map(wordsOf).join('');
  return parseMarkup(source)
    .flatMap((block) =>
      block.kind === 'text' ? words(block) : [block.header, ...block.rows].map((row) => row.map(words).join('\t')),
    )
    .join('\n');
}
