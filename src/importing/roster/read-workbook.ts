// Read from the XML, because the small .xlsx libraries drop number formats, and with them the zeros of 00123.
import { strFromU8, unzipSync } from 'fflate';
import { format, isDateFormat } from 'numfmt';
import { type Cell, hasText, type Row, type Table, tidy } from './table.ts';
import { elementsAt, parseXml, type XmlNode } from './xml.ts';

/** Far more than a roster has; a stray cell out at XFD must not make every row that wide. */
const MAX_COLUMNS = 200;
const BUILT_IN_DATE_FORMATS = /^(1[4-9]|2[0-27-9]|3[0-6]|4[5-7]|5[0-8])$/;

interface Lookups {
  strings: string[];
  /** The number format of each cell style. */
  formats: string[];
}

const stringOf = (item: XmlNode) =>
  [...elementsAt(item, 't'), ...elementsAt(item, 'r', 't')]
    .map(({ text }) => text.replace(/_x([\dA-F]{4})_/g, (_, code) => String.fromCharCode(Number.parseInt(code, 16))))
    .join('');

function formatsOf(styles: XmlNode): string[] {
  const custom = new Map(
    elementsAt(styles, 'numFmts', 'numFmt').map(({ attributes: a }) => [a.numFmtId, a.formatCode]),
  );
  return elementsAt(styles, 'cellXfs', 'xf').map(
    ({ attributes: { numFmtId = '0' } }) =>
      custom.get(numFmtId) ?? (BUILT_IN_DATE_FORMATS.test(numFmtId) ? 'yyyy-mm-dd' : 'General'),
  );
}

function numberCell(value: number, pattern = 'General'): Cell {
  const show = (code: string) => tidy(format(code, value, { throws: false }));
  if (isDateFormat(pattern)) return { kind: 'date', text: show('yyyy-mm-dd') };
  // Padding and fixed text (00000, 0"반") belong to the value; separators, decimals and exponents only dress it.
  const belongs = Number.isInteger(value) && /[0#]/.test(pattern) && !/[#0],[#0]|\.[0#]|E[+-]|%/i.test(pattern);
  return { kind: 'number', text: belongs ? show(pattern) : String(value) };
}

function cellOf(node: XmlNode, { strings, formats }: Lookups): Cell {
  const { t: type = 'n', s: style = '0' } = node.attributes;
  const value = elementsAt(node, 'v')[0]?.text ?? '';
  if (type === 'inlineStr') return { kind: 'text', text: tidy(elementsAt(node, 'is').map(stringOf).join('')) };
  if (value === '') return { text: '' };
  if (type === 'n') return numberCell(Number(value), formats[Number(style)]);
  return { kind: type === 'd' ? 'date' : 'text', text: tidy(type === 's' ? (strings[Number(value)] ?? '') : value) };
}

function placeOf(reference: string) {
  const letters = [...reference.replace(/\d/g, '')];
  const column = letters.reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0) - 1;
  return { column, row: Number(reference.replace(/\D/g, '')) };
}

/** A cell merged downwards, as a class's name often is, stands for each of its rows. */
function fillMergedCells(sheet: XmlNode, rows: Row[]): void {
  for (const { attributes } of elementsAt(sheet, 'mergeCells', 'mergeCell')) {
    const [from, to] = (attributes.ref ?? '').split(':').map(placeOf);
    if (!from || !to || from.row === to.row) continue;
    const [top, ...below] = rows.filter(({ number }) => number >= from.row && number <= to.row);
    const cell = top?.cells[from.column];
    if (cell) for (const { cells } of below) cells[from.column] = cell;
  }
}

const isHidden = ({ attributes: { hidden, ht, width } }: XmlNode) =>
  /^(?:1|true)$/.test(hidden ?? '') || Number(ht ?? width) === 0;

function rowsOf(sheet: XmlNode, lookups: Lookups): Row[] {
  const hiddenColumns = elementsAt(sheet, 'cols', 'col').filter(isHidden);
  const isHiddenColumn = (column: number) =>
    hiddenColumns.some(({ attributes: { min, max } }) => column + 1 >= Number(min) && column + 1 <= Number(max));
  let number = 0;
  const rows = elementsAt(sheet, 'sheetData', 'row')
    .map((row) => {
      number = Number(row.attributes.r ?? number + 1);
      const cells: Row['cells'] = [];
      for (const node of elementsAt(row, 'c')) {
        const column = node.attributes.r ? placeOf(node.attributes.r).column : cells.length;
        if (column < MAX_COLUMNS) cells[column] = { ...cellOf(node, lookups), hidden: isHiddenColumn(column) };
      }
      return { number, cells, hidden: isHidden(row) };
    })
    .filter(hasText);
  fillMergedCells(sheet, rows);
  return rows;
}

/** The sheets that hold anything, with each cell as Excel shows it. */
export function readWorkbook(bytes: Uint8Array): Table[] {
  const files = unzipSync(bytes, { filter: ({ name }) => /^xl\/.*\.(xml|rels)$/.test(name) });
  const read = (target: string | undefined) => {
    const file = target && files[target.startsWith('/') ? target.slice(1) : `xl/${target}`];
    return parseXml(file ? strFromU8(file) : '<none/>');
  };
  const links = elementsAt(read('_rels/workbook.xml.rels'), 'Relationship').map(({ attributes }) => attributes);
  const part = (type: string) => read(links.find(({ Type }) => Type?.endsWith(`/${type}`))?.Target);
  const lookups = {
    strings: elementsAt(part('sharedStrings'), 'si').map(stringOf),
    formats: formatsOf(part('styles')),
  };
  return elementsAt(read('workbook.xml'), 'sheets', 'sheet')
    .map(({ attributes: { name = '', id, state = 'visible' } }) => ({
      name: tidy(name),
      hidden: state !== 'visible',
      rows: rowsOf(read(links.find(({ Id }) => Id === id)?.Target), lookups),
    }))
    .filter(({ rows }) => rows.length > 0);
}
