import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { startModelServer } from '../support/model-server.ts';
import { runNonsul } from '../support/process.ts';
import { SHORT_QUESTION, SOLUTION, WORKED_QUESTION } from '../support/question-kinds.ts';

// Should the reader be fetched after all, this refuses it.
const model = await startModelServer();
afterAll(() => model.close());

const folder = mkdtempSync(join(tmpdir(), 'nonsul-mark-'));
afterAll(() => rmSync(folder, { recursive: true }));

const row = (id, text) => JSON.stringify({ id, text });
const ESSAY = row('essay', '교복은 자율화해야 한다. 옷차림도 표현의 자유에 속하기 때문이다.');

function mark(...rows: string[]) {
  const [question, answers] = [join(folder, 'question.json'), join(folder, 'answers.jsonl')];
  writeFileSync(question, JSON.stringify({ title: '교복', instruction: '교복 자율화에 대한 자신의 견해를 쓰시오.' }));
  writeFileSync(answers, rows.join('\n'));
  return runNonsul(['mark', question, answers], { NONSUL_JUDGE: 'rules' });
}

test('the built command prints one JSON line for each answer, and nothing else', async () => {
  const { status, stdout, stderr } = await mark(ESSAY, row('blank', ''));
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  const lines = stdout.trimEnd().split('\n');
  const results = lines.map((line) => JSON.parse(line));
  expect(results.map(({ id }) => id)).toEqual(['essay', 'blank']);
  expect(results[0].evaluation.total_score).toBeGreaterThan(results[1].evaluation.total_score);
});

test.each([
  [SHORT_QUESTION, '역설법입니다.\n0.75', { evaluation: { total_score: 100 } }],
  [WORKED_QUESTION, SOLUTION, { evaluation: null, reason: expect.stringContaining('수리논술') }],
])('a $kind question needs no reader', async (content, text, expected) => {
  const [question, answers, models] = ['kind.json', 'kind.jsonl', 'models'].map((name) => join(folder, name));
  writeFileSync(question, JSON.stringify(content));
  writeFileSync(answers, row(1, text));
  const env = { NONSUL_JUDGE: 'reader', NONSUL_MODEL_DIR: models, NONSUL_MODEL_MIRROR: model.baseUrl };
  const { status, stdout, stderr } = await runNonsul(['mark', question, answers], env);
  expect({ status, stderr, hasModel: existsSync(models) }).toEqual({ status: 0, stderr: '', hasModel: false });
  expect(JSON.parse(stdout)).toMatchObject(expected);
});

test('a bad row ends it with status 1, one sentence and no half output', async () => {
  expect(await mark(ESSAY, '{')).toEqual({
    status: 1,
    stdout: '',
    stderr: `${join(folder, 'answers.jsonl')} 2번째 줄: 올바른 JSON이 아닙니다.\n`,
  });
});
