import { stripVTControlCharacters } from 'node:util';
import { normalizeText } from '../../korean/normalize.ts';

export interface Cell {
  text: string;
  /** What a workbook says the cell holds. A text file does not say. */
  kind?: 'text' | 'number' | 'date';
  /** Its column is hidden. */
  hidden?: boolean;
}

export interface Row {
  /** As Excel numbers it, from 1. */
  number: number;
  /** With holes where a workbook stores no cell. */
  cells: (Cell | undefined)[];
  /** Hidden by hand or by a filter. */
  hidden?: boolean;
}

export interface Table {
  /** The sheet's name, in a workbook. */
  name?: string | undefined;
  hidden?: boolean;
  /** Blank rows are left out. */
  rows: Row[];
}

/** One line, composed, with no invisible characters and with full-width letters and digits made plain. */
export const tidy = (text: string) =>
  normalizeText(stripVTControlCharacters(text))
    .replace(/[！-～]/g, (wide) => wide.normalize('NFKC'))
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .replace(/(?!\u200d\p{Extended_Pictographic})\p{Cf}/gu, '')
    .trim();

export const hasText = (row: Row) => row.cells.some((cell) => cell?.text);
