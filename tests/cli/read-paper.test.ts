import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { docx, hangul, hwp, hwpx, PAPER_LINES, PAPER_QUESTION, word } from '../support/documents.ts';
import { runNonsul } from '../support/process.ts';

const folder = mkdtempSync(join(tmpdir(), 'nonsul-read-paper-'));
afterAll(() => rmSync(folder, { recursive: true }));

function readPaper(name: string, content?: string | Buffer) {
  if (content !== undefined) writeFileSync(join(folder, name), content);
  return runNonsul(['read-paper', join(folder, name)]);
}

test.each([
  ['기출.hwp', () => hwp(PAPER_LINES)],
  ['기출.hwpx', () => hwpx(PAPER_LINES.map((line) => hangul.paragraph(line)))],
  ['기출.docx', () => docx(PAPER_LINES.map((line) => word.paragraph(line)))],
])('%s is printed as JSON', async (name, build) => {
  const { status, stdout, stderr } = await readPaper(name, await build());
  expect([status, stderr]).toEqual([0, '']);
  expect(JSON.parse(stdout)).toMatchObject({ questions: [PAPER_QUESTION], warnings: [] });
});

test('what is not stated is null', async () => {
  const { stdout } = await readPaper('짧은.txt', `${PAPER_LINES[0]}\n[문제 1] (가)를 요약하시오.`);
  expect(JSON.parse(stdout).questions).toMatchObject([{ length: { min: null, max: null }, points: null }]);
});

test.each([
  ['없는.hwp', undefined, '찾을 수 없습니다'],
  ['빈.hwp', '', '빈 파일'],
  ['잠긴.hwp', hwp(PAPER_LINES, { password: true }), '암호'],
])('%s is refused in one line', async (name, content, cause) => {
  const { status, stdout, stderr } = await readPaper(name, content);
  expect([status, stdout]).toEqual([1, '']);
  expect(stderr.trim().split('\n')).toEqual([expect.stringContaining(cause)]);
});
