// The built command at its most talkative, through everything that handles an essay or a secret.
import { sql } from 'drizzle-orm';
import { expect, onTestFinished, test, vi } from 'vitest';
import { readConfig } from '../../src/server/platform/config.ts';
import { openDatabase } from '../../src/server/platform/db/open.ts';
import { createLog } from '../../src/server/platform/log.ts';
import { TEST_SETTINGS } from '../support/app.ts';
import { createClient, logIn, must, PASSWORD } from '../support/client.ts';
import { providerForThisFile } from '../support/login-provider.ts';
import { postgresUrl } from '../support/machine.ts';
import { MODEL_KEY, startModelServer } from '../support/model-server.ts';
import { serveNonsul } from '../support/process.ts';
import { createStorage } from '../support/storage.ts';

const provider = providerForThisFile();

const ESSAY = '자유는 간섭이 없는 상태라고 생각한다. 그러나 여건이 없는 선택은 빈말이다.';
const WRONG_PASSWORD = 'a-wrong-password';

/** On PostgreSQL where there is one, for the sake of its password. */
async function storageWithTraps() {
  const storage = await createStorage(Boolean(postgresUrl));
  onTestFinished(storage.remove);
  const database = await openDatabase(readConfig(storage.env), createLog('silent'));
  // The first failure quotes the essay in its message, and the second in its detail.
  await database.db.execute(sql`
    alter table answers
      add check (case when content like '형식%' then content::int > 0 else true end),
      add check (content not like '제약%')`);
  await database.close();
  if (!postgresUrl) return { env: storage.env, passwords: [] };
  const url = new URL(storage.env.DATABASE_URL);
  url.password ||= 'a-database-password';
  // A password such as `postgres` is also a word of any stack trace.
  return {
    env: { DATABASE_URL: url.href },
    passwords: [url.password.length > 10 ? url.password : `:${url.password}@`],
  };
}

test('every line is JSON, and none holds an essay or a secret', async () => {
  const [storage, model] = await Promise.all([storageWithTraps(), startModelServer()]);
  onTestFinished(model.close);
  const server = await serveNonsul({
    ...TEST_SETTINGS,
    ...storage.env,
    ...model.env(),
    ...provider.settings('kakao'),
    NONSUL_JUDGE: 'llm',
    NONSUL_LOG_LEVEL: 'debug',
  });
  onTestFinished(async () => void (await server.stop('SIGKILL')));

  const student = createClient(server.url);
  expect((await student.post('/auth/login', { username: WRONG_PASSWORD, password: WRONG_PASSWORD })).status).toBe(401);
  expect((await student.post('/auth/login', `{"password": ${WRONG_PASSWORD}}`)).status).toBe(422);
  const teacher = await logIn(server.url);
  const { id: studentId } = await must(teacher.post('/users', { name: '김민지', identity_number: '1' }));
  const period = { first_day: '2026-03-01', last_day: '2026-03-31' };
  const [, reportCode] = (await must(teacher.post(`/users/${studentId}/parent-links`, period))).url.split('#');
  await must(student.post('/parent-report', { code: reportCode }));
  const invite = await must(teacher.post(`/users/${studentId}/invite`));
  await (await fetch(invite.url)).text();
  expect((await student.get(`/auth/invites/${invite.code}/nothing`)).status).toBe(404);
  expect((await student.get(`/auth/invites/${invite.code}%zz`)).status).toBe(400);
  await must(student.post(`/auth/invites/${invite.code}`, { username: 'minji', password: PASSWORD }));

  const visitor = createClient(server.url);
  const callbacks = [];
  for (const [nonce, status] of [
    [{ nonce: 'another' }, 400],
    [{}, 200],
  ] as const) {
    provider.claims = { sub: 'someone', ...nonce };
    const { authorization_url } = await must(visitor.post('/users/social/start', { provider: 'kakao' }));
    const callback = await provider.consent(authorization_url);
    await (await fetch(`${server.url}/login/kakao/callback?${new URLSearchParams(callback)}`)).text();
    expect((await visitor.post('/users/social/auth', { provider: 'kakao', ...callback })).status).toBe(status);
    callbacks.push(callback.code, callback.state);
  }

  const questions = [{ title: '자유', instruction: '자유에 관한 생각을 쓰시오.' }];
  const paper = await must(
    teacher.post('/exam-papers/whole', { university_id: 1, title: '논술', year: 2026, questions }),
  );
  const [{ id: question_id }] = (await must(teacher.get(`/exam-papers/${paper.id}/questions`))).items;
  const path = `/assessments/${(await must(student.post('/assessments', { exam_paper_id: paper.id }))).id}`;
  const submit = (content) => student.post(`${path}/submit`, { answers: [{ question_id, content }] });
  await must(student.put(`${path}/drafts/${question_id}`, { content: ESSAY, version: 0 }));
  expect((await submit(`형식 ${ESSAY}\n    at ${ESSAY}`)).status).toBe(500);
  expect((await submit(`제약 ${ESSAY}`)).status).toBe(500);

  model.fallback = { status: 401, error: { message: `${MODEL_KEY} may not send ${ESSAY}` } };
  const [{ review_id }] = (await must(submit(ESSAY))).answers;
  const marking = async () => (await must(teacher.get(`/reviews/${review_id}`))).marking;
  await vi.waitFor(async () => expect(JSON.stringify(await marking())).toContain('HTTP 401'), {
    timeout: 60_000,
    interval: 100,
  });
  model.fallback = { text: `{"comment": ${ESSAY}` };
  const evaluated = await must(teacher.post('/evaluation/evaluate', { question_id, student_answer: ESSAY }));
  expect(evaluated.success).toBe(false);

  const { stderr } = await server.stop();
  const lines = stderr
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(lines.map(({ req }) => req?.route)).toContain('/api/v1/auth/invites/:code');
  expect(lines.map(({ msg }) => msg)).toContain('social login failed');
  expect(lines.filter(({ msg }) => msg === 'request failed').map(({ err }) => err.code)).toEqual(['22P02', '23514']);
  const cookies = [teacher, student, visitor].flatMap((client) => [...client.cookies.values()]);
  const secrets = [PASSWORD, WRONG_PASSWORD, invite.code, reportCode, MODEL_KEY, 'kakao-secret', ...storage.passwords];
  const personal = ['간섭이 없는', '빈말', '김민지'];
  expect([...secrets, ...cookies, ...callbacks, ...personal].filter((text) => stderr.includes(text))).toEqual([]);
});
