// The printed answer sheet, which the browser draws and the scanner reads. Lengths are millimetres on A4.
// Sheets that are already printed must stay readable: a new layout needs a new `PREFIX`.
import { MANUSCRIPT_COLUMNS } from '../korean/manuscript.ts';
import { LIMITS } from './limits.ts';
import type { QuestionContent } from './question.ts';

export type Point = readonly [x: number, y: number];

export const PAGE = { width: 210, height: 297 };
export const MARK_SIDE = 6;
export const MARK_CENTRES: readonly Point[] = [
  [12, 12],
  [198, 12],
  [198, 285],
  [12, 285],
];

/** The code is printed twice: both must be read to match a page, and one alone suggests a student. These are the top left corners. */
export const CODE_CORNERS = { head: [171, 19], foot: [21, 267] } satisfies Record<string, Point>;
export type CodePlace = keyof typeof CODE_CORNERS;
export const CODE_SIDE = 18;

export const GRID = { left: 17, top: 47, cell: 8.6, columns: MANUSCRIPT_COLUMNS, rows: 25 };
/** Where the answer is. Whatever says whose sheet it is lies above or below. */
export const BODY = { top: 44, bottom: 265 };

export const SHEET_STYLES = ['grid', 'ruled', 'blank'] as const;
export type SheetStyle = (typeof SHEET_STYLES)[number];

export interface SheetCode {
  /** 80 random bits in hexadecimal, which mean something only to the database that made them. */
  token: string;
  style: SheetStyle;
  place: CodePlace;
}

/** What is known of an image that is exactly one sheet. Only 원고지 has `cells`. */
export interface SheetFacts {
  cells: { written: number; with_spaces: number } | null;
}

const PREFIX = 'NS1';
const CODE = new RegExp(`^${PREFIX}([0-2])([HF])([0-9A-F]{20})$`);

export const writeSheetCode = ({ token, style, place }: SheetCode) =>
  `${PREFIX}${SHEET_STYLES.indexOf(style)}${place === 'head' ? 'H' : 'F'}${token}`;

export function readSheetCode(text: string): SheetCode | null {
  const [, styleIndex, place, token] = CODE.exec(text) ?? [];
  const style = SHEET_STYLES[Number(styleIndex)];
  return token && style ? { token, style, place: place === 'H' ? 'head' : 'foot' } : null;
}

const UNSTATED_LENGTH = 800;
/** Indents and the ends of paragraphs take cells too. */
const SPARE_ROWS = 3;
const CELLS_PER_LETTER_WITH_SPACES = 1.3;
const ROOM_ABOVE_A_MINIMUM = 1.5;

/** How many rows each page of a question's sheets has. */
export function rowsByPage({ kind, length }: Pick<QuestionContent, 'kind' | 'length'>): number[] {
  if (kind === 'short') return [GRID.rows];
  if (kind === 'worked') return [GRID.rows, GRID.rows];
  const longest = length?.max ?? (length?.min ? length.min * ROOM_ABOVE_A_MINIMUM : UNSTATED_LENGTH);
  const cells = longest * (length?.count_spaces === false ? CELLS_PER_LETTER_WITH_SPACES : 1);
  const rows = Math.min(Math.ceil(cells / GRID.columns) + SPARE_ROWS, GRID.rows * LIMITS.photosPerAnswer);
  return Array.from({ length: Math.ceil(rows / GRID.rows) }, (_, page) => Math.min(GRID.rows, rows - page * GRID.rows));
}
