/**
 * The little markup that passages and instructions know: `<u>…</u>` and pipe tables. Anything else is text, since
 * exam papers are full of `<가>`, `(가)~(다)` and `*`. Each `start` is an offset into the source.
 * A further construct is one more `kind` of block or inline.
 */

export interface Inline {
  kind: 'text';
  start: number;
  text: string;
  underline: boolean;
}

export interface TableCell {
  start: number;
  inlines: Inline[];
}

export type Block =
  | { kind: 'text'; start: number; inlines: Inline[] }
  | { kind: 'table'; start: number; header: TableCell[]; rows: TableCell[][] };

interface Slice {
  start: number;
  text: string;
}

const OPEN = '<u>';
// The body stops at the next opening tag, so an unclosed one shows as typed and the scan stays linear.
const UNDERLINE = /<u>((?:(?!<u>)[\s\S])*?)<\/u>/g;
const CELL_BORDER = /(?<!\\)\|/;
const RULE_CELL = /^:?-+:?$/;

function parseInlines({ start, text }: Slice): Inline[] {
  const inlines: Inline[] = [];
  const add = (offset: number, part: string, underline: boolean) => {
    if (part) inlines.push({ kind: 'text', start: start + offset, text: part, underline });
  };
  let done = 0;
  for (const { 0: whole, 1: body = '', index } of text.matchAll(UNDERLINE)) {
    add(done, text.slice(done, index), false);
    add(index + OPEN.length, body, true);
    done = index + whole.length;
  }
  add(done, text.slice(done), false);
  return inlines;
}

/** Splits at a separator of one character. */
function split({ start, text }: Slice, separator: string | RegExp): Slice[] {
  let next = start;
  return text.split(separator).map((part) => {
    const slice = { start: next, text: part };
    next += part.length + 1;
    return slice;
  });
}

const trim = ({ start, text }: Slice): Slice => ({
  start: start + text.length - text.trimStart().length,
  text: text.trim(),
});

/** The cells of a line that begins and ends with a pipe; none for any other line. */
function cellsOf(line: Slice | undefined): Slice[] {
  const parts = line ? split(line, CELL_BORDER).map(trim) : [];
  return parts[0]?.text === '' && parts.at(-1)?.text === '' ? parts.slice(1, -1) : [];
}

function parseCell(cell: Slice): TableCell {
  const inlines = parseInlines(cell).map((inline) => ({ ...inline, text: inline.text.replaceAll('\\|', '|') }));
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

/** The words without their markup, for previews. A table row becomes a line of cells parted by tabs. */
export function plainText(source: string): string {
  const words = ({ inlines }: { inlines: Inline[] }) => inlines.map((inline) => inline.text).join('');
  return parseMarkup(source)
    .flatMap((block) =>
      block.kind === 'text' ? words(block) : [block.header, ...block.rows].map((row) => row.map(words).join('\t')),
    )
    .join('\n');
}
