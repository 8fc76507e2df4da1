import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { pictureOf, scanOf, sheetSvg, spoil } from '../../tests/support/scans.ts';
import { penInkOf, skewOf } from './handwriting.ts';
import { readScan } from './read-scan.ts';

const folder = mkdtempSync(join(tmpdir(), 'nonsul-test-'));
afterAll(() => rmSync(folder, { recursive: true }));

const token = '0123456789ABCDEF0123';
const neighbour = 'FEDCBA9876543210FEDC';
const covering = (x: number, y: number, side: number) =>
  `<rect x="${x}" y="${y}" width="${side}" height="${side}" fill="#fff"/>`;

async function read(jpeg: Promise<Buffer>) {
  writeFileSync(join(folder, 'page'), await jpeg);
  return (await readScan(join(folder, 'page'), 1)).page;
}

test.each([
  ['sideways and grey', {}, { turn: 92, grey: true }],
  ['photographed at an angle, upside down', {}, { lean: 0.25, turn: 187 }],
  ['in pencil', { ink: '#8a8a8a' }, { turn: -3 }],
  ['with a corner torn off', { over: covering(0, 0, 18) }, { lean: 0.1 }],
])('a sheet that is %s is straightened and its cells counted', async (_, sheet, spoiling) => {
  expect(await read(scanOf({ token, cells: 143, ...sheet }, spoiling))).toMatchObject({
    tokens: [token],
    sheet: { cells: { written: 143, with_spaces: 143 } },
    isBlank: false,
  });
});

test('a space between words counts, and an indent and dust do not', async () => {
  const over = `${covering(18, 48, 6.6)}${covering(18 + 5 * 8.6, 48, 6.6)}<circle cx="150" cy="240" r=".35"/>`;
  const { sheet } = await read(scanOf({ token, cells: 30, over }));
  expect(sheet.cells).toEqual({ written: 28, with_spaces: 29 });
});

test('a back through which the front shows is blank, as is an unused sheet, and one letter is not', async () => {
  const back = await pictureOf(sheetSvg({ token, cells: 400 }));
  expect(await read(spoil(await pictureOf(''), { back }))).toMatchObject({ tokens: [], isBlank: true });
  expect(await read(scanOf({ token, style: 'ruled' }, { grey: true, turn: 2 }))).toMatchObject({ isBlank: true });
  expect(await read(scanOf({ token, style: 'ruled', cells: 1 }))).toMatchObject({ isBlank: false });
});

test('the code of a sheet that lies underneath never names the one on top', async () => {
  const onTop = (top: string) => `<g transform="translate(0 42) scale(.85)">${sheetSvg({ token: top, cells: 50 })}</g>`;
  const both = await read(scanOf({ token: neighbour, over: onTop(token) }));
  expect(both).toMatchObject({ tokens: expect.arrayContaining([token, neighbour]), sheet: null });
  const unreadable = `<g transform="translate(0 42) scale(.85)">${covering(170, 18, 20)}${covering(20, 266, 20)}</g>`;
  for (const over of [onTop(''), onTop(token) + unreadable]) {
    expect(await read(scanOf({ token: neighbour, over }))).toMatchObject({ tokens: [neighbour], sheet: null });
  }
});

test('paper with no marks is levelled', async () => {
  const { picture, ...page } = await read(scanOf({ cells: 200 }, { turn: 3 }));
  expect(page).toEqual({ tokens: [], sheet: null, isBlank: false });
  expect(Math.abs(skewOf(penInkOf(picture, 6)))).toBeLessThan(0.005);
});
