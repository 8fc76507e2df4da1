import { HEADING_WORDS, headingOf, looksLikeStudent, namesColumns } from './columns.ts';
import type { Cell, Row } from './table.ts';

const SOMEONE_ELSE = /보호자|학부모|부모|어머니|아버지|담임|담당|강사|비상|형제|^[부모]$/;

const isHeading = (cell?: Cell) => HEADING_WORDS.has(headingOf(cell?.text));

/** A group's heading, such as 보호자, is written over the first of its columns. */
function joinRows(upper: Row, lower: Row): Row {
  const groupAt = (at: number) => upper.cells.slice(0, at + 1).findLast((cell) => cell?.text)?.text ?? '';
  const cells = Array.from({ length: Math.max(upper.cells.length, lower.cells.length) }, (_, at) => {
    const [above, own] = [upper.cells[at], lower.cells[at]];
    if (!own?.text) return above;
    const joined = { ...own, text: groupAt(at) + own.text };
    const isRepeated = lower.cells.filter((other) => other?.text === own.text).length > 1;
    return isHeading(joined) || (isRepeated && SOMEONE_ELSE.test(groupAt(at))) ? joined : own;
  });
  return { number: lower.number, cells };
}

/** The rows with each header of two rows made one. */
export function withJoinedHeaders(rows: Row[]): Row[] {
  const joined: Row[] = [];
  for (const row of rows) {
    const upper = joined.at(-1);
    const mayJoin = upper && row.cells.some(isHeading) && !looksLikeStudent(row) && !looksLikeStudent(upper);
    const header = mayJoin && upper.cells.filter((cell) => cell?.text).length > 1 ? joinRows(upper, row) : null;
    if (header && namesColumns(header)) joined.splice(-1, 1, header);
    else joined.push(row);
  }
  return joined;
}
