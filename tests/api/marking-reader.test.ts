// The reader as the standing judge when its model cannot be had. The mirror is on loopback and has no files.

import { once } from 'node:events';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test, vi } from 'vitest';
import { openCommandJudge } from '../../src/cli/command-judge.ts';
import { readQuestionFile } from '../../src/cli/mark-files.ts';
import { must } from '../support/client.ts';
import { ESSAY, setUpCoursework } from '../support/coursework.ts';
import { WAIT_MS } from '../support/machine.ts';

let held = [];
let refusals = 0;
function refuse(response) {
  refusals += 1;
  response.writeHead(403).end();
}
const mirror = createServer((_request, response) => (held ? held.push(response) : refuse(response)));
await once(mirror.listen(0, '127.0.0.1'), 'listening');
const folder = await mkdtemp(join(tmpdir(), 'nonsul-model-'));
const terminal = vi.spyOn(console, 'error').mockImplementation(() => {});
vi.spyOn(process.stderr, 'write').mockReturnValue(true);
afterAll(async () => {
  mirror.close().closeAllConnections();
  await rm(folder, { recursive: true });
});

const env = {
  NONSUL_JUDGE: '',
  NONSUL_MODEL_DIR: folder,
  NONSUL_MODEL_MIRROR: `http://127.0.0.1:${mirror.address().port}`,
};
const course = setUpCoursework(env);
const { app } = course;

const eventually = (path, expected) =>
  vi.waitFor(
    async () => {
      const body = await must(app.teacher.get(path));
      expect(body).toMatchObject(expected);
      return body;
    },
    { timeout: WAIT_MS, interval: 150 },
  );
const submit = async () => `/reviews/${(await must((await course.exam()).submit(ESSAY))).answers[0].review_id}`;
const BY_RULES = { ai_evaluation: { judge: { kind: 'rules' } } };

test("answers wait during the download, also over a restart, and keep the rules' result when it fails", async () => {
  const review = await submit();
  const waiting = { ...BY_RULES, marking: { state: 'queued', judge: 'reader', queue_position: 1 } };
  await eventually(review, waiting);
  await app.restart();
  await eventually('/marking/status', { judge: 'reader', backlog: 1, reader: { state: 'preparing' } });
  await eventually(review, waiting);

  for (const response of held) refuse(response);
  held = null;
  const { reader } = await eventually('/marking/status', { backlog: 0, reader: { state: 'unavailable' } });
  expect(reader.reason).toContain('403');
  expect(terminal).toHaveBeenCalledWith(expect.stringContaining(reader.reason));

  const before = refusals;
  for (const path of [review, await submit()]) {
    await eventually(path, { ...BY_RULES, marking: { state: 'skipped', error: reader.reason } });
  }
  expect(refusals).toBe(before);
  await eventually('/dashboard', { failed: { total: 0 } });
});

test('a text marked on request falls back to the rules', async () => {
  const body = { question_id: (await course.paper()).questionIds[0], student_answer: ESSAY };
  expect((await must(app.teacher.post('/evaluation/evaluate', body))).data.judge.kind).toBe('rules');
});

test('a teacher can try the download again', async () => {
  const before = refusals;
  expect((await must(app.teacher.post('/marking/retry-reader'))).reader.state).toBe('preparing');
  await eventually('/marking/status', { reader: { state: 'unavailable' } });
  expect(refusals).toBeGreaterThan(before);
});

test('a command marks by the rules and says why', async () => {
  await writeFile(join(folder, 'question.json'), JSON.stringify({ title: '자유', instruction: '자유를 논하시오.' }));
  const question = await readQuestionFile(join(folder, 'question.json'));
  terminal.mockClear();
  const judge = await openCommandJudge(env);
  expect((await judge.mark(question, ESSAY)).judge.kind).toBe('rules');
  await judge.close();
  expect(terminal).toHaveBeenCalledExactlyOnceWith(expect.stringContaining('403'));
});

test('an answer that waits for the reader is finished when the server comes back on the rules', async () => {
  held = [];
  await must(app.teacher.post('/marking/retry-reader'));
  const review = await submit();
  await eventually(review, { marking: { state: 'queued', judge: 'reader' } });
  await app.restart({ NONSUL_JUDGE: 'rules' });
  await eventually(review, { ...BY_RULES, marking: { state: 'done', judge: 'rules' } });
});
