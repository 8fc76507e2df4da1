import type { Roster, RosterStudent } from '../../contract/calls/rosters.ts';
import { UserError } from '../../contract/errors.ts';
import { LIMITS } from '../../contract/limits.ts';
import { hideResidentNumber } from '../../korean/resident-number.ts';
import { faultOf } from './check-row.ts';
import { type Columns, columnsByContent, columnsByHeader, looksLikeStudent, namesColumns, textAt } from './columns.ts';
import { withJoinedHeaders } from './headers.ts';
import { openTables } from './open-tables.ts';
import { classInGrade, classOfSheet, schoolClassOf, schoolNumberOf } from './school-class.ts';
import type { Row, Table } from './table.ts';

const NO_COLUMNS =
  "어느 열이 이름이고 학번인지 알 수 없습니다. 맨 윗줄에 '이름', '학번', '반'이라고 열 제목을 적어주세요.";
const MADE_NUMBERS = '학번 열이 없어 학년, 반, 번호로 학번을 만들었습니다. 3학년 1반 5번은 30105입니다.';
const CLASS_FROM_SHEET = '반 열이 없어 시트 이름을 반으로 썼습니다.';
const HIDDEN_SHEET = '숨겨진 시트입니다. 가져오려면 엑셀에서 숨기기를 취소하고 다시 저장해주세요.';
const SHOWN_CHARACTERS = 120;

interface Entry {
  row: number;
  sheet: string | undefined;
  student: RosterStudent;
  fault: string | undefined;
  /** What was worked out rather than read. */
  notes: string[];
}

/** A sheet as it is read. `name` is set only where a workbook has several, to tell them apart. */
interface Sheet extends Table {
  className: string | null;
}

function entryOf(row: Row, columns: Columns, sheet: Sheet, header?: Row): Entry {
  const { number, cells, hidden } = row;
  const usesSheet = columns.class === undefined && sheet.className !== null;
  const written = usesSheet ? (sheet.className ?? '') : textAt(row, columns.class);
  const school = schoolClassOf(textAt(row, columns.grade), written);
  const student = {
    name: textAt(row, columns.name),
    identity_number: columns.isSeat ? schoolNumberOf(school, textAt(row, columns.number)) : textAt(row, columns.number),
    // 3-1 alone stays as it is written: it may be a class that is already registered under that name.
    class_name: (columns.grade === undefined ? written : classInGrade(textAt(row, columns.grade), written)) || null,
  };
  // In a text file, a separator inside a value moves every later value along.
  const overflows = header && cells.slice(header.cells.length).some((cell) => cell?.text && !cell.kind);
  const faults = [
    hidden && '숨겨져 있거나 필터로 가려진 행입니다. 가져오려면 엑셀에서 보이게 한 뒤 다시 저장해주세요.',
    overflows && '열 제목보다 칸이 많습니다. 값 안에 쉼표 같은 구분 기호가 있는지 확인해주세요.',
    columns.isSeat && !student.identity_number && '학년, 반, 번호가 모두 숫자여야 학번을 만들 수 있습니다.',
  ];
  const fault = faults.find((one) => typeof one === 'string') ?? faultOf(student, cells[columns.number]);
  const notes = [columns.isSeat && MADE_NUMBERS, usesSheet && CLASS_FROM_SHEET].flatMap((note) => note || []);
  // A form's unused lines hold nothing but their running number.
  if (columns.isSeat && !student.name) student.identity_number = '';
  return { row: number, sheet: sheet.name, student, fault, notes };
}

/** Null where the table is not a roster. Rows above the first header are titles, and each header rules until the next. */
function entriesOf(sheet: Sheet): Entry[] | null {
  const rows = withJoinedHeaders(sheet.rows);
  const headers = rows.flatMap((row, at) => (namesColumns(row) ? { row, at } : []));
  if (headers.length === 0) {
    const columns = columnsByContent(rows);
    return columns && rows.map((row) => entryOf(row, columns, sheet));
  }
  return headers.flatMap((header, index) => {
    const body = rows.slice(header.at + 1, headers[index + 1]?.at);
    const columns = columnsByHeader(header.row, body, sheet.className);
    return body.map((row) => entryOf(row, columns, sheet, header.row));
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

/** Excel drops leading zeros, so 101 under the same name as 00101 is that student again. */
function rejectUnpadded(entries: Entry[]): void {
  const keyOf = ({ student }: Entry) => `${student.name} ${student.identity_number.replace(/^0+/, '')}`;
  const lengthOf = ({ student }: Entry) => student.identity_number.length;
  const sound = entries.filter(({ fault }) => !fault);
  const longest = new Map(sound.toSorted((a, b) => lengthOf(a) - lengthOf(b)).map((entry) => [keyOf(entry), entry]));
  for (const entry of sound) {
    const padded = longest.get(keyOf(entry)) ?? entry;
    if (padded === entry) continue;
    entry.fault = `${placeOf(padded)}과 이름이 같고 학번도 앞의 0만 다릅니다. 같은 학생으로 보고 그 행만 가져옵니다.`;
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
  const opened = openTables(bytes, fileName).filter(({ rows }) => rows.length > 0);
  const tables = opened
    .filter(({ hidden }) => !hidden)
    .map(({ name, rows }, _, all): Sheet => {
      const isOnly = all.length === 1;
      return { rows, name: isOnly ? undefined : name, className: classOfSheet(name ?? '', isOnly) };
    });
  if (tables.length === 0) throw new UserError('명단이 비어 있습니다. 학생이 적힌 엑셀이나 CSV 파일인지 확인해주세요.');
  const read = tables.map((table) => ({ table, entries: entriesOf(table) }));
  if (read.every(({ entries }) => !entries)) throw new UserError(NO_COLUMNS);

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
  rejectUnpadded(entries);
  const notes = [...new Set(entries.flatMap((entry) => entry.notes))];
  return {
    ...(notes.length > 0 && { notes }),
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
      ...opened
        .filter(({ hidden, rows }) => hidden && rows.some(looksLikeStudent))
        .map(({ name }) => ({ row: 1, text: `[${name}] 시트 전체`, reason: HIDDEN_SHEET })),
    ],
  };
}
