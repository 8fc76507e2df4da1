import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Command } from 'commander';
import iconv from 'iconv-lite';
import { afterAll, afterEach, expect, test, vi } from 'vitest';
import { registerMark } from './mark.ts';

const folder = mkdtempSync(join(tmpdir(), 'nonsul-mark-'));
const QUESTION = JSON.stringify({ title: '교복', instruction: '교복 자율화에 대한 자신의 견해를 쓰시오.' });
const ANSWER = '교복은 자율화해야 한다. 옷차림도 표현의 자유에 속하기 때문이다.';
const row = (id, text) => JSON.stringify({ id, text });

afterEach(() => {
  vi.restoreAllMocks();
  vi.unstubAllEnvs();
});
afterAll(() => rmSync(folder, { recursive: true }));

async function run(name, answers, question = QUESTION) {
  vi.stubEnv('NONSUL_JUDGE', 'rules');
  writeFileSync(join(folder, 'question.json'), question);
  if (answers !== null) writeFileSync(join(folder, name), answers);
  const log = vi.spyOn(console, 'log').mockImplementation(() => {});
  const program = new Command();
  registerMark(program);
  await program.parseAsync(['mark', join(folder, 'question.json'), join(folder, name)], { from: 'user' });
  return log.mock.calls.map(([line]) => line);
}

test('prints a line for each answer, whatever the BOM, line ends and Hangul form', async () => {
  const printed = await run('a.jsonl', `\ufeff${row(1, ANSWER)}\r\n\r\n${row('b', ANSWER.normalize('NFD'))}\r\n`);
  const [first, second] = printed.map((line) => JSON.parse(line));
  expect([first.id, second.id]).toEqual([1, 'b']);
  expect(first.evaluation.total_score).toBeGreaterThanOrEqual(60);
  expect(second.evaluation.detailed_evaluation).toEqual(first.evaluation.detailed_evaluation);
});

test('prints a report for a CP949 text file', async () => {
  const [report] = await run('a.txt', iconv.encode(ANSWER, 'cp949'));
  expect(report).toContain('기본 자동 채점');
  expect(report).toMatch(/■ 채점 포인트\n- \[.+\] 교복 자율화에 대한/);
  expect(report).toContain(`띄어쓰기 포함 ${ANSWER.length}자입니다.`);
});

test.each([
  ['a.jsonl', `${row(1, ANSWER)}\n\n{`, QUESTION, '3번째 줄: 올바른 JSON이 아닙니다.'],
  ['a.jsonl', '{"id": 1}', QUESTION, '1번째 줄: text'],
  ['a.jsonl', row(1, '가'.repeat(20_001)), QUESTION, '20,000자를 넘어'],
  ['a.jsonl', '\n', QUESTION, '답안이 하나도 없습니다'],
  ['none.txt', null, QUESTION, '파일을 찾을 수 없습니다'],
  ['a.txt', ANSWER, '{"title": "교복"}', 'instruction'],
])('refuses bad input, case %#', async (name, answers, question, cause) => {
  await expect(run(name, answers, question)).rejects.toMatchObject({
    name: 'UserError',
    message: expect.stringContaining(cause),
  });
});
