import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import writeExcelFile from 'write-excel-file/node';
import { readRoster } from './read-roster.ts';

const FOLDER = new URL('../../../tests/fixtures/rosters/', import.meta.url);
const fixture = (name) => readFileSync(new URL(name, FOLDER));
const read = (text) => readRoster(Buffer.from(text));
const rowsOf = ({ students }) => students.map((student) => Object.values(student));

test.each(readdirSync(FOLDER).filter((name) => name !== 'expected.json'))(
  'reads the same students from %s',
  async (name) => {
    const students = JSON.parse(fixture('expected.json').toString());
    expect(await readRoster(fixture(name), name)).toEqual({ students, problems: [] });
  },
);

test.each([
  ['pasted cells, the first of them empty', '\t성 명\t학생 번호\t수강반\n\t김하늘\t007\t월요반\n'],
  ['another order and other columns', '번호;반;연락처;학번(필수);학생명\n1;월요반;010-0000-0000;007;김하늘'],
  ['a title with commas in it', '명단, 1학기, 논술\n\n이름|학번|반\n김하늘|007|월요반'],
  ['zeros guarded from Excel', 'Name,Student ID,Class\r김하늘,="007",월요반'],
  ['full-width digits and invisible characters', '이름,학번,반\n\u200b김하늘\u00a0,００７, "월요반"'],
  ['columns lined up with spaces', '이름    학번  반\n김하늘  007   월요반'],
  ['code fences', '```csv\n이름,학번,반\n김하늘,007,월요반\n```'],
  ['no header, where each column is plain', '1,월요반,007,김하늘'],
])('reads %s', async (_, text) => {
  const roster = await read(text);
  expect(rowsOf(roster)).toEqual([['김하늘', '007', '월요반']]);
  expect(roster.problems).toEqual([]);
});

test.each([
  ['김하늘,1.23E+11,', '뒷자리'],
  ['김하늘,03월 01일,', '날짜'],
  ['김하늘,Jan-07,', '날짜'],
  ['김하늘,30105.0,', '소수점'],
  ['김하늘,#N/A,', '오류 값'],
  ['김하늘,,월요반', '학번이 비어'],
  [',30105,월요반', '이름이 비어'],
  ['김?,30105,', '깨져'],
  ['합계,12,', '합계'],
  ['김,하늘,30105,월요반', '칸이 많습니다'],
])('rejects the row %s', async (row, reason) => {
  expect(await read(`이름,학번,반\n\n${row}`)).toMatchObject({
    students: [],
    problems: [{ row: 3, reason: expect.stringContaining(reason) }],
  });
});

test.each(['080101-3000000', '0801013000000', '080101 - 3******', '801013000006'])(
  '%s is refused and hidden',
  async (number) => {
    const roster = await read(`이름,학번\n김하늘,${number}\n이도윤,202710300001`);
    expect(rowsOf(roster)).toEqual([['이도윤', '202710300001', null]]);
    expect(roster.problems[0].reason).toContain('주민등록번호');
    expect(roster.problems[0].text).not.toMatch(/\d/);
  },
);

test('a repeated student counts once, and two names under one number are both rejected', async () => {
  const roster = await read('이름,학번\n김하늘,1\n김하늘,1\n이도윤,2\n박서아,2');
  expect(rowsOf(roster)).toEqual([['김하늘', '1', null]]);
  expect(roster.problems.map(({ row }) => row)).toEqual([3, 4, 5]);
});

test('a workbook gives every sheet, merged classes and long numbers, and rejects dates', async () => {
  const header = ['반', '이름', '학번'];
  const date = { value: new Date('2027-03-01'), type: Date, format: 'mm"월" dd"일"' };
  const sheets = [
    {
      sheet: '월',
      data: [header, [{ value: '월요반', rowSpan: 2 }, '김하늘', 202710300001], [null, '이도윤', '2027-03-02']],
    },
    { sheet: '토', data: [header, ['토요반', '박서아', { value: 7, format: '"A-"00' }], ['토요반', '최민준', date]] },
    { sheet: '메모', data: [['교재 주문']] },
    { sheet: '대기', data: [['정유나', 30105, 2027001]] },
  ];
  const roster = await readRoster(await writeExcelFile(sheets).toBuffer());
  expect(rowsOf(roster)).toEqual([
    ['김하늘', '202710300001', '월요반'],
    ['이도윤', '2027-03-02', '월요반'],
    ['박서아', 'A-07', '토요반'],
  ]);
  expect(roster.problems.map(({ text }) => text)).toEqual(['[토] 최민준, 2027-03-01, 토요반', '[대기] 시트 전체']);
});

const smallCase = (name) => readRoster(readFileSync(new URL(`../cases/${name}`, FOLDER)));
const workbook = async (sheets) =>
  writeExcelFile(Object.entries(sheets).map(([sheet, data]) => ({ sheet, data }))).toBuffer();
function edited(file, part, change) {
  const parts = unzipSync(file);
  return zipSync({ ...parts, [part]: strToU8(change(strFromU8(parts[part]))) });
}

test('a hidden row is left out, and reported', async () => {
  const roster = await smallCase('r-hidden-row.xlsx');
  expect(roster.students.map(({ name }) => name)).toEqual(['가학생', '다학생']);
  expect(roster.problems).toMatchObject([{ row: 3, reason: expect.stringContaining('숨겨져') }]);
});

test('a hidden sheet is reported, and a hidden column gives way to a visible one', async () => {
  const file = await workbook({
    올해: [
      ['이름', '학번', '반', '반'],
      ['김하늘', '101', '작년반', '올해반'],
    ],
    작년: [['이도윤', '102']],
  });
  const noSheet = edited(file, 'xl/workbook.xml', (xml) => xml.replace('name="작년"', 'name="작년" state="hidden"'));
  const columns = '<cols><col min="3" max="3" hidden="1"/></cols><sheetData>';
  const roster = await readRoster(
    edited(noSheet, 'xl/worksheets/sheet1.xml', (xml) => xml.replace('<sheetData>', columns)),
  );
  expect(rowsOf(roster)).toEqual([['김하늘', '101', '올해반']]);
  expect(roster.problems).toMatchObject([{ text: '[작년] 시트 전체', reason: expect.stringContaining('숨겨진 시트') }]);
});

test('a header of two rows, with merged cells', async () => {
  expect(rowsOf(await smallCase('r-two-row-header.xlsx'))).toEqual([
    ['가학생', '1001', '월요반'],
    ['나학생', '1002', '토요반'],
  ]);
});

test.each([
  ['the guardian first', '반,보호자,,학생,\n,이름,연락처,이름,학번\n월요반,김바다,010-0000-0000,김하늘,007'],
  ['headings in either row', '학번,학생,,반\n,이름,연락처,\n007,김하늘,010-0000-0000,월요반'],
  ['a heading cut in two', '학생,,수강\n성명,번호,반\n김하늘,007,월요반'],
  ['only other columns divided', '이름,학번,반,연락처,\n,,,학생,보호자\n김하늘,007,월요반,010-0000-0000,010-0000-0001'],
])('reads a header of two rows with %s', async (_, text) => {
  const roster = await read(text);
  expect([rowsOf(roster), roster.problems]).toEqual([[['김하늘', '007', '월요반']], []]);
});

test('a numbered class is told apart by its grade, and a named one is not', async () => {
  expect((await smallCase('r-grade-class-id.csv')).students.map((one) => one.class_name)).toEqual([
    '3학년 1반',
    '2학년 1반',
  ]);
  const { students } = await read('학년,반,학번,이름\n3학년,02반,1,김하늘\n고2,1,2,이도윤\n2,월요반,3,박서아');
  expect(students.map((one) => one.class_name)).toEqual(['3학년 2반', '고2 1반', '월요반']);
});

test('a school’s roster with no 학번 gets one from 학년, 반 and 번호', async () => {
  const roster = await read('No,학년,반,번호,성명\n1,3,1,5,김하늘\n2,2,11,12,이도윤\n3,2,11,,박서아\n4,2,11,14,');
  expect(rowsOf(roster)).toEqual([
    ['김하늘', '30105', '3학년 1반'],
    ['이도윤', '21112', '2학년 11반'],
  ]);
  expect(roster.problems.map(({ row }) => row)).toEqual([4]);
  expect(roster.notes).toEqual([expect.stringContaining('학번을 만들었습니다')]);
});

test('a sheet’s name is the class where no column gives one, unless it names no class', async () => {
  const sheet = (heading, name, number) => [
    ['이름', heading],
    [name, number],
  ];
  const several = await workbook({
    '월요반 명단': sheet('학번', '김하늘', '101'),
    '3학년 2반': sheet('번호', '이도윤', 7),
    Sheet3: sheet('학번', '박서아', '103'),
  });
  expect(rowsOf(await readRoster(several))).toEqual([
    ['김하늘', '101', '월요반'],
    ['이도윤', '30207', '3학년 2반'],
    ['박서아', '103', null],
  ]);
  for (const [name, className] of [
    ['토요반', '토요반'],
    ['2027 겨울', null],
  ]) {
    const { students } = await readRoster(await workbook({ [name]: sheet('학번', '김하늘', '101') }));
    expect(students[0].class_name).toBe(className);
  }
});

test('a grade tells apart classes that are a letter or a number, but not one with a name', async () => {
  const { students } = await read(
    '학년,학반,학번,이름\n3,A반,1,김하늘\n고2,A,2,이도윤\nN수,1,3,박서아\n3,월요반,4,최유나',
  );
  expect(students.map(({ class_name }) => class_name)).toEqual(['3학년 A반', '고2 A반', 'N수 1반', '월요반']);
});

test('101 and 00101 under one name are one student', async () => {
  const roster = await read('이름,학번\n김하늘,101\n김하늘,00101');
  expect(rowsOf(roster)).toEqual([['김하늘', '00101', null]]);
  expect(roster.problems).toMatchObject([{ row: 2, reason: expect.stringContaining('앞의 0만') }]);
});

const compoundFile = (stream) =>
  Buffer.concat([Buffer.from('d0cf11e0a1b11ae1', 'hex'), Buffer.from(`${stream}\0`, 'utf16le')]);

test.each([
  ['비어 있습니다', ''],
  ['학생이 없습니다', '이름,학번'],
  ['어느 열이', '김하늘,30105,2027001'],
  ['순번인지', '번호,이름\n1,김하늘'],
  ['둘 이상', '이름,학번,이름,학번\n김하늘,1,이도윤,2'],
  ['2행의 큰따옴표', '이름,학번\n"김하늘,1\n이도윤,2'],
  ['5,000명까지', `이름,학번\n${'김하늘,1\n'.repeat(5001)}`],
  ['(.xls)', compoundFile('Workbook')],
  ['암호', compoundFile('EncryptedPackage')],
  ['손상', fixture('number-format.xlsx').subarray(0, 2000)],
])('refuses a whole file, saying "%s"', async (message, content) => {
  await expect(read(content)).rejects.toThrow(message);
});

test('any students come back as written, whatever the separator and the order of columns', async () => {
  const student = fc.record({
    name: fc.stringMatching(/^김[가-힣]{2}(, "Jr")?$/),
    identity_number: fc.stringMatching(/^\d{1,8}$/),
    class_name: fc.constantFrom('월요반', '고3; 심화', null),
  });
  const students = fc.uniqueArray(student, { minLength: 1, selector: (one) => one.identity_number });
  const fields = fc.shuffledSubarray(['name', 'identity_number', 'class_name'], { minLength: 3 });
  const property = fc.asyncProperty(
    students,
    fields,
    fc.constantFrom(',', ';', '\t'),
    async (list, order, separator) => {
      const lines = [
        order,
        ...list.map((one) => order.map((field) => `"${(one[field] ?? '').replaceAll('"', '""')}"`)),
      ];
      expect(await read(lines.map((line) => line.join(separator)).join('\r\n'))).toEqual({
        students: list,
        problems: [],
      });
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 50 });
});
