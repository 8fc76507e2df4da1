import { expect, test } from 'vitest';
import { lines, readDrawing, rule, text } from '../../../tests/support/pdf.ts';

const grid = (lefts: number[], rows: string[][], top = 600) =>
  rows.flatMap((row, at) => row.map((cell, column) => text(lefts[column], top - at * 18, cell))).join('');
const piped = ([header, ...body]: string[][]) =>
  [header, header.map(() => '---'), ...body].map((row) => `| ${row.join(' | ')} |`.replace(/ +/g, ' ')).join('\n');
const asLines = (rows: string[][]) => rows.map((row) => row.join(' ')).join('\n');
const warning = (words: string, opening: string) => ({
  message: expect.stringContaining(words),
  place: `1쪽, “${opening}”`,
});

const FIGURES = [
  ['', '작년', '올해'],
  ['어린이 책', '1,200권', '35.5%'],
  ['잡지', '80권', '-'],
  ['소설', '640권', '12%'],
];
const VIEWS = [
  ['관점', '주장'],
  ['개방론', '누구나 값을 치르지 않고 들어와야 한다'],
  ['부담론', '쓰는 사람이 나누어 낸다'],
];

test('columns of figures with no rules become a table, without the line under it', async () => {
  expect(await readDrawing(grid([50, 130, 220], FIGURES) + text(50, 528, '단위: 권'))).toEqual({
    text: `${piped(FIGURES)}\n\n단위: 권`,
    warnings: [warning('세로줄이 없는 표', '작년 올해')],
  });
});

test('a label and a unit above a table stay out of it, while (가) may name a row', async () => {
  const rows = [
    ['마을', '작년', '올해'],
    ['(가)', '12', '15'],
    ['(나)', '7', '9'],
  ];
  const { text } = await readDrawing(grid([50, 220], [['<자료 1>', '(단위: 명)']], 618) + grid([50, 130, 220], rows));
  expect(text).toBe(`<자료 1> (단위: 명)\n${piped(rows)}`);
});

test('columns of words between level rules become a table', async () => {
  const rules = [614, 594, 556].map((y) => rule(45, y, 360, y)).join('');
  expect((await readDrawing(grid([50, 130], VIEWS) + rules)).text).toBe(piped(VIEWS));
});

test('columns of words under the heading 구분 become a table', async () => {
  const rows = VIEWS.with(0, ['구분', '주장']);
  expect((await readDrawing(grid([50, 130], rows))).text).toBe(piped(rows));
});

test('verse set in feet keeps its lines, and is only pointed out', async () => {
  const verse = [
    ['바람이', '분다', '저 들에'],
    ['구름이', '간다', '저 산에'],
    ['강물이', '운다', '저 밑에'],
  ];
  expect(await readDrawing(grid([50, 110, 170], verse))).toEqual({
    text: asLines(verse),
    warnings: [warning('표일 수', '바람이 분다 저 들에')],
  });
});

test.each([
  [
    'a play',
    [
      ['사서', '오늘은 무슨 책을 찾으러 왔니?'],
      ['아이', '고래가 나오는 책이요.'],
      ['사서', '저쪽이란다.'],
    ],
  ],
  [
    'a list',
    [
      ['①', '30명'],
      ['②', '45명'],
      ['③', '60명'],
    ],
  ],
  [
    'the scales of a chart',
    [
      ['30', '3'],
      ['20', '2'],
      ['10', '1'],
    ],
  ],
])('%s is no table', async (_, rows) => {
  expect(await readDrawing(grid([50, 110], rows))).toEqual({ text: asLines(rows), warnings: [] });
});

const prose = (name: string) =>
  Array.from({ length: 6 }, (_, at) => `${name} 단의 ${at + 1}째 줄은 여기까지 온다${'요'.repeat(at % 2)}`);

test("a table in one of a page's two columns takes nothing from the verse beside it", async () => {
  const verse = ['바람이 분다', '문이 열린다', '아무도 없다', '밤이 깊다'];
  const left =
    grid(
      [50],
      prose('왼쪽').map((line) => [line]),
    ) + grid([50, 130, 220], FIGURES, 492);
  const { text } = await readDrawing(
    left +
      grid(
        [330],
        [...prose('오른쪽'), ...verse].map((line) => [line]),
      ),
  );
  expect(text).toContain(piped(FIGURES));
  expect(text.slice(text.indexOf('오른쪽'))).not.toMatch(/왼쪽|\|/);
  expect(text).toContain(verse.join('\n'));
});

test('a table across both columns stands between the text above and below it', async () => {
  const band = (top: number, name: string) =>
    lines(50, top, prose(`${name} 왼`)) + lines(330, top, prose(`${name} 오른`));
  const { text } = await readDrawing(band(600, '위') + grid([50, 200, 450], FIGURES, 480) + band(380, '밑'));
  expect(text).toContain(piped(FIGURES));
  expect([...new Set(text.match(/[위밑] (?:왼|오른)|잡지/g))]).toEqual([
    '위 왼',
    '위 오른',
    '잡지',
    '밑 왼',
    '밑 오른',
  ]);
});
