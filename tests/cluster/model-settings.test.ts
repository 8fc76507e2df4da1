// A server and a worker of the built command, which share a PostgreSQL and a secret but no data folder.
import { expect, onTestFinished, test } from 'vitest';
import { TEST_SETTINGS } from '../support/app.ts';
import { addUser, logIn, must } from '../support/client.ts';
import { ESSAY } from '../support/coursework.ts';
import { MODEL_KEY, MODEL_NAME, startModelServer } from '../support/model-server.ts';
import { serveNonsul, startWorkerProcess } from '../support/process.ts';
import { ESSAY_QUESTION } from '../support/question-kinds.ts';
import { createStorage } from '../support/storage.ts';

test('a model saved on a server is used by a worker that was already running, and its key is in no log', async () => {
  const [storage, model] = await Promise.all([createStorage(true), startModelServer()]);
  const env = { ...TEST_SETTINGS, ...storage.env, NONSUL_JUDGE: 'llm', NONSUL_SECRET: 's'.repeat(32) };
  const [server, worker] = await Promise.all([
    serveNonsul({ ...env, NONSUL_LOG_LEVEL: 'debug' }, ['--no-worker']),
    startWorkerProcess({ ...env, NONSUL_DATA_DIR: `${storage.folder}/worker` }),
  ]);
  onTestFinished(async () => {
    await Promise.all([server.stop(), worker.stop(), model.close()]);
    await storage.remove();
  });

  const teacher = await logIn(server.url);
  await must(teacher.put('/settings/model', model.settings()));
  expect((await teacher.put('/settings/model', { ...model.settings(), model: 'unknown' })).status).toBe(422);
  const paper = await must(teacher.post('/exam-papers', { university_id: 1, title: '모의 논술', year: 2026 }));
  const question = await must(teacher.post('/questions', { ...ESSAY_QUESTION, examPaperId: paper.id }));
  const student = await addUser(server.url, teacher);
  const { answers } = await must(
    student.post('/submissions', { answers: [{ question_id: question.id, content: ESSAY }] }),
  );

  const judge = async () => (await must(teacher.get(`/reviews/${answers[0].review_id}`))).ai_evaluation?.judge.model;
  await expect.poll(judge, { timeout: 60_000 }).toBe(MODEL_NAME);
  expect(JSON.stringify([server.output, worker.output])).not.toContain(MODEL_KEY);
});
