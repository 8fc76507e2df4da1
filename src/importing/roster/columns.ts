import { UserError } from '../../contract/errors.ts';
import { schoolClassOf } from './school-class.ts';
import type { Row } from './table.ts';

export interface Columns {
  name: number;
  number: number;
  class: number | undefined;
  grade?: number | undefined;
  /** `number` counts within the class, so the 학번 is made from 학년, 반 and that. */
  isSeat?: boolean;
}

// Best first: a sheet with both 학번 and 수험번호 means 학번.
const HEADINGS = {
  name: '이름 성명 학생이름 학생명 학생성명 수강생명 수강생이름 원생명 원생이름 성함 name studentname fullname 학생 수강생',
  number:
    '학번 학생번호 원생번호 수강생번호 수강번호 회원번호 관리번호 등록번호 수험번호 학생코드 학생id identitynumber studentnumber studentno studentid',
  class: '반 반명 반이름 수강반 소속반 분반 학급 학반 클래스 학년반 classname class 강좌명 강좌',
  grade: '학년 grade',
};
/** These head a count of the rows as often as a student number. */
const VAGUE_NUMBER_HEADINGS = '출석번호 번호 번 id no number';
const SEAT_HEADINGS = '출석번호 번호 번';

export const HEADING_WORDS = new Set([...Object.values(HEADINGS), VAGUE_NUMBER_HEADINGS].join(' ').split(' '));

export const headingOf = (text = '') =>
  text
    .toLowerCase()
    .replace(/\(.*?\)|\[.*?\]/g, '')
    .replace(/[^\p{L}\p{N}]/gu, '');

export const textAt = ({ cells }: Row, column: number | undefined) =>
  column === undefined ? '' : (cells[column]?.text ?? '');

const valuesOf = (rows: Row[], column: number) => rows.flatMap(({ cells }) => cells[column]?.text || []);
const isRowCount = (values: string[]) => values.some((value) => /^\d{1,2}$/.test(value));

function columnHeaded(row: Row, headings: string): number | undefined {
  // A hidden column counts only where no visible one has such a heading.
  for (const hidden of [false, true]) {
    const labels = Array.from(row.cells, (cell) => (!!cell?.hidden === hidden ? headingOf(cell?.text) : ''));
    const best = headings.split(' ').find((heading) => labels.includes(heading));
    if (best) return labels.indexOf(best);
  }
}

export const namesColumns = (row: Row) =>
  columnHeaded(row, HEADINGS.name) !== undefined &&
  columnHeaded(row, `${HEADINGS.number} ${VAGUE_NUMBER_HEADINGS}`) !== undefined;

/** The columns that a header row names, given the rows under it. */
export function columnsByHeader(header: Row, rows: Row[], sheetClass: string | null): Columns {
  const name = columnHeaded(header, HEADINGS.name);
  const vague = columnHeaded(header, VAGUE_NUMBER_HEADINGS);
  const [grade, inClass] = [columnHeaded(header, HEADINGS.grade), columnHeaded(header, HEADINGS.class)];
  const stated =
    columnHeaded(header, HEADINGS.number) ??
    (vague === undefined || isRowCount(valuesOf(rows, vague)) ? undefined : vague);
  const isSchool = rows.some((row) => schoolClassOf(textAt(row, grade), textAt(row, inClass) || (sheetClass ?? '')));
  const number = stated ?? (isSchool ? columnHeaded(header, SEAT_HEADINGS) : undefined);
  if (name === undefined || number === undefined) {
    throw new UserError(
      `${header.number}행의 '번호'가 학번인지 순번인지 알 수 없습니다. 학번이 든 열의 제목을 '학번'으로 적어주세요.`,
    );
  }
  const columns = { name, number, class: inClass };
  for (const column of Object.values(columns)) {
    const label = column === undefined ? undefined : header.cells[column]?.text;
    if (label && header.cells.filter((cell) => cell?.text === label && !cell.hidden).length > 1) {
      throw new UserError(`${header.number}행에 '${label}' 열이 둘 이상 있습니다. 하나만 남기고 다시 가져와주세요.`);
    }
  }
  return { ...columns, grade, isSeat: stated === undefined };
}

const LOOKS = {
  name: /^[가-힣]{1,4}(?<!반)[A-Z]?$/,
  number: /^(?!01\d-?\d{3,4}-?\d{4}$)[A-Za-z-]*\d[A-Za-z\d-]*$/,
  class: /반$/,
};

export const looksLikeStudent = ({ cells }: Row) =>
  [LOOKS.name, LOOKS.number].every((look) => cells.some((cell) => look.test(cell?.text ?? '')));

/** With no header: the columns by what they hold, and null unless every column has one plain meaning. */
export function columnsByContent(rows: Row[]): Columns | null {
  const width = rows.reduce((most, { cells }) => Math.max(most, cells.length), 0);
  const found: Partial<Columns> = {};
  for (let column = 0; column < width; column++) {
    const values = valuesOf(rows, column);
    const countsRows = values.every((value, at) => value === String(at + 1));
    if (countsRows) continue;
    const fits = (field: keyof typeof LOOKS) =>
      values.filter((value) => LOOKS[field].test(value)).length > values.length / 2;
    const field = (['class', 'number', 'name'] as const).find(fits);
    if (!field || field in found) return null;
    found[field] = column;
  }
  const { name, number } = found;
  return name === undefined || number === undefined ? null : { name, number, class: found.class };
}
