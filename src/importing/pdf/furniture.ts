import { opensBlock } from '../text/headings.ts';
import type { Row } from './geometry.ts';

export interface LaidOutPage {
  height: number;
  columns: Row[][];
}

const PAGE_NUMBER = /^[-–—―<([\s]*\d{1,3}(?:\s*\/\s*\d{1,3})?\s*(?:쪽|면|페이지)?[-–—―>)\]\s]*끝?$/;
const MARGIN = 0.14;

/** Drops page numbers, and headers and footers that repeat. The first page keeps its header, which names the paper. */
export function dropFurniture(pages: LaidOutPage[]): Row[][][] {
  const inMargin = (row: Row, height: number) => row.baseline < height * MARGIN || row.baseline > height * (1 - MARGIN);
  const margins = pages.map(({ columns, height }) => columns.flat().filter((row) => inMargin(row, height)));
  const shape = (row: Row) => row.text.replace(/[\d\s]/g, '');
  const repeats = (row: Row) =>
    margins.filter((rows) =>
      rows.some((other) => Math.abs(other.baseline - row.baseline) < 3 && shape(other) === shape(row)),
    ).length >= Math.max(2, pages.length * 0.4);
  return pages.map(({ columns, height }, index) => {
    const isFurniture = (row: Row) => {
      if (!inMargin(row, height)) return false;
      if (PAGE_NUMBER.test(row.text)) return true;
      const namesPaper = index === 0 && row.kind === 'text' && row.baseline < height / 2;
      return !namesPaper && !opensBlock(row.text) && repeats(row);
    };
    return columns.map((rows) => rows.filter((row) => !isFurniture(row)));
  });
}
