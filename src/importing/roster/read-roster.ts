import type { Roster, RosterStudent } from '../../contract/calls/rosters.ts';
import { UserError } from '../../contract/errors.ts';
import { LIMITS } from '../../contract/limits.ts';
import { hideResidentNumber } from '../../korean/resident-number.ts';
import { faultOf } from './check-row.ts';
import { type Columns, columnsByContent, columnsByHeader, looksLikeStudent, namesColumns } from './columns.ts';
import { openTables } from './open-tables.ts';
import type { Row, Table } from './table.ts';

const NO_COLUMNS =
  "어느 열이 이름이고 학번인지 알 수 없습니다. 맨 윗줄에 '이름', '학번', '반'이라고 열 제목을 적어주세요.";
const SHOWN_CHARACTERS = 120;

interface Entry {
  row: number;
  sheet: string | undefined;
  student: RosterStudent;
  fault: string | undefined;
}

function entryOf({ number, cells }: Row, columns: Columns, sheet: string | undefined, header?: Row): Entry {
  const textAt = (column: number | undefined) => (column === undefined ? '' : (cells[column]?.text ?? ''));
  const student = {
    name: textAt(columns.name),
    identity_number: textAt(columns.number),
    class_name: textAt(columns.class) || null,
  };
  // In a text file, a separator inside a value moves every later value along.
  const overflows = header && cells.slice(header.cells.length).some((cell) => cell?.text && !cell.kind);
  const fault = overflows
    ? '열 제목보다 칸이 많습니다. 값 안에 쉼표 같은 구분 기호가 있는지 확인해주세요.'
    : faultOf(student, cells[columns.number]);
  return { row: number, sheet, student, fault };
}

/** Null where the table is not a roster. Rows above the first header are titles, and each header rules until the next. */
function entriesOf({ name, rows }: Table): Entry[] | null {
  const headers = rows.flatMap((row, at) => (namesColumns(row) ? { row, at } : []));
  if (headers.length === 0) {
    const columns = columnsByContent(rows);
    return columns && rows.map((row) => entryOf(row, columns, name));
  }
  return headers.flatMap((header, index) => {
    const body = rows.slice(header.at + 1, headers[index + 1]?.at);
    const columns = columnsByHeader(header.row, body);
    return body.map((row) => entryOf(row, columns, name, header.row));
  });
}

const placeOf = ({ sheet, row }: Entry) => (sheet ? `'${sheet}' 시트 ${row}행` : `${row}행`);

/** A student listed twice counts once. Of two names under one number neither is taken, since either may be the slip. */
function rejectRepeats(entries: Entry[]): void {
  const byNumber = new Map<string, Entry[]>();
  for (const entry of entries.filter(({ fault }) => !fault)) {
    const group = byNumber.get(entry.student.identity_number);
    if (group) group.push(entry);
    else byNumber.set(entry.student.identity_number, [entry]);
  }
  for (const [first, ...repeats] of byNumber.values()) {
    if (!first) continue;
    const rival = repeats.find(({ student }) => student.name !== first.student.name);
    const clash = (other: Entry) => `${placeOf(other)}에도 같은 학번이 있는데, 이 학번에 적힌 이름이 서로 다릅니다.`;
    if (rival) first.fault = clash(rival);
    for (const entry of repeats) {
      entry.fault = rival ? clash(first) : `${placeOf(first)}과 같은 학생이어서 그 행만 가져옵니다.`;
    }
  }
}

/** Only the three columns that were read: the others may hold phone numbers and addresses. */
function shownText({ sheet, student }: Entry): string {
  const values = [student.name, student.identity_number, student.class_name].flatMap((value) => value || []);
  const text = values.map(hideResidentNumber).join(', ').slice(0, SHOWN_CHARACTERS).toWellFormed();
  return sheet ? `[${sheet}] ${text}` : text;
}

/** Reads .xlsx, CSV or pasted cells. A row that cannot be used is a problem; a file that cannot be is a `UserError`. */
export async function readRoster(bytes: Uint8Array, fileName = ''): Promise<Roster> {
  const tables = openTables(bytes, fileName).filter(({ rows }) => rows.length > 0);
  if (tables.length === 0) throw new UserError('명단이 비어 있습니다. 학생이 적힌 엑셀이나 CSV 파일인지 확인해주세요.');
  const read = tables.map((table) => ({ table, entries: entriesOf(table) }));
  if (read.every(({ entries }) => !entries)) throw new UserError(NO_COLUMNS);

  // A form's unused lines hold nothing but their running number.
  const entries = read
    .flatMap(({ entries }) => entries ?? [])
    .filter(({ student }) => student.name || student.identity_number);
  if (entries.length === 0)
    throw new UserError('열 제목만 있고 학생이 없습니다. 제목 아래에 한 줄에 한 명씩 적어주세요.');
  if (entries.length > LIMITS.studentsPerRequest) {
    throw new UserError(
      `한 번에 ${LIMITS.studentsPerRequest.toLocaleString('ko-KR')}명까지 가져올 수 있습니다. 명단을 나누어주세요.`,
    );
  }
  rejectRepeats(entries);
  return {
    students: entries.flatMap(({ student, fault }) => (fault ? [] : student)),
    problems: [
      ...entries.flatMap((entry) =>
        entry.fault ? { row: entry.row, text: shownText(entry), reason: entry.fault } : [],
      ),
      // A sheet of notes is passed over in silence, but not one that may hold students.
      ...read.flatMap(({ table, entries }) =>
        entries || !table.rows.some(looksLikeStudent)
          ? []
          : { row: 1, text: `[${table.name}] 시트 전체`, reason: NO_COLUMNS },
      ),
    ],
  };
}
