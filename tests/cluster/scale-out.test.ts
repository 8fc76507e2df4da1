// Two servers and two workers of the built command on one PostgreSQL. A scripted model holds the workers in mid-job.
import { once } from 'node:events';
import { request } from 'node:http';
import { json } from 'node:stream/consumers';
import pg from 'pg';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import journal from '../../migrations/meta/_journal.json';
import { GUESS_LIMITS } from '../../src/server/people/guess-limit.ts';
import { TEST_SETTINGS } from '../support/app.ts';
import { addUser, createClient, logIn, must } from '../support/client.ts';
import { ESSAY } from '../support/coursework.ts';
import { startModelServer } from '../support/model-server.ts';
import { attachPhoto } from '../support/photos.ts';
import { serveNonsul, startWorkerProcess } from '../support/process.ts';
import { createStorage } from '../support/storage.ts';

const STUDENTS = 8;

let storage, model, env, database, teacher, paper, question;
let servers = [];
let workers = [];
const students = [];

const rows = async (statement) => (await database.query(statement)).rows;
const eventually = (check) => vi.waitFor(check, { timeout: 60_000, interval: 100 });
const modelIsAsked = (times) => eventually(() => expect(model.requests).toHaveLength(times));
const statusIs = (expected) =>
  eventually(async () => expect(await must(teacher.get('/marking/status'))).toMatchObject(expected));

/** The same browser, sent to this server. */
function at(server, { cookies }) {
  const client = createClient(server.url);
  for (const [name, value] of cookies) client.cookies.set(name, value);
  return client;
}

function holdModel() {
  let release;
  model.reset();
  model.fallback = { wait: new Promise((resolve) => (release = resolve)) };
  return release;
}

async function assign(settings = {}) {
  const student_ids = students.map(({ id }) => id);
  const { id } = await must(
    teacher.post('/assessments', { title: '평가', exam_paper_id: paper.id, student_ids, settings }),
  );
  return { id, path: `/assessments/${id}`, draft: `/assessments/${id}/drafts/${question.id}` };
}

const submit = (client, exam, content) =>
  client.post(`${exam.path}/submit`, { answers: [{ question_id: question.id, content }] });

beforeAll(async () => {
  [storage, model] = await Promise.all([createStorage(true), startModelServer()]);
  env = { ...TEST_SETTINGS, ...storage.env, ...model.env(), NONSUL_JUDGE: 'llm', NONSUL_LLM_CONCURRENCY: '1' };
  const two = (start) => Promise.all([start(), start()]);
  [servers, workers] = await Promise.all([
    two(() => serveNonsul(env, ['--no-worker'])),
    two(() => startWorkerProcess(env)),
  ]);
  database = new pg.Client(env.DATABASE_URL);
  await database.connect();

  // The second server is the one that lives on.
  teacher = await logIn(servers[1].url);
  paper = await must(teacher.post('/exam-papers', { university_id: 1, title: '모의 논술', year: 2026 }));
  const rubric = { sampleAnswer: '(가)에서 자유는 간섭의 부재이고, (나)에서 자유는 선택할 여건의 보장이다.' };
  question = await must(
    teacher.post('/questions', { examPaperId: paper.id, title: '문제', instruction: '비교하시오.', rubric }),
  );
  while (students.length < STUDENTS) students.push(await addUser(servers[1].url, teacher));
});

afterAll(async () => {
  await Promise.all([...servers, ...workers].map((process) => process.stop('SIGKILL')));
  await database?.end();
  await model?.close();
  await storage?.remove();
});

test('processes that start together migrate once, and make the first accounts once', async () => {
  expect(await rows('select from drizzle.__drizzle_migrations')).toHaveLength(journal.entries.length);
  expect(servers.filter(({ output }) => output.stdout.includes('아이디: admin'))).toHaveLength(1);
  expect([...servers, ...workers].map(({ output }) => output.stderr)).toEqual(['', '', '', '']);
  await statusIs({ workers: 2 });
});

test('a session, a draft, a photo and failed logins count on every server', async () => {
  const exam = await assign();
  const there = at(servers[0], students[0]);
  await must(there.put(exam.draft, { content: '자유', version: 0 }));
  const photo = await must(attachPhoto(there, { assessment_id: exam.id, question_id: question.id }));
  const { participants } = await must(teacher.get(`${exam.path}/progress`));
  expect(participants).toContainEqual(expect.objectContaining({ characters: 2 }));
  expect((await teacher.get(`/photos/${photo.id}`)).status).toBe(200);

  const guess = async (turn) =>
    (await createClient(servers[turn % 2].url).post('/auth/login', { username: 'nobody', password: 'wrong' })).status;
  for (let turn = 0; turn < GUESS_LIMITS.perUsernameAtAddress; turn++) expect(await guess(turn)).toBe(401);
  expect([await guess(0), await guess(1)]).toEqual([429, 429]);
});

test('a server that freezes in mid-submit does not keep its student from submitting on the other', async () => {
  model.reset();
  const exam = await assign();
  await rows(`begin; select from attempts where assessment_id = ${exam.id} for update`);
  const frozen = submit(at(servers[0], students[0]), exam, ESSAY);
  const waiting = 'select distinct pid from pg_locks where pg_backend_pid() = any(pg_blocking_pids(pid))';
  await eventually(async () => expect(await rows(waiting)).toHaveLength(1));
  process.kill(servers[0].pid, 'SIGSTOP');
  await rows('commit');

  await must(submit(students[0], exam, ESSAY));
  process.kill(servers[0].pid, 'SIGCONT');
  expect((await frozen).status).toBe(503);
  await statusIs({ backlog: 0 });
});

test('with a server and a worker killed in mid-exam, every answer is stored and marked once', async () => {
  const release = holdModel();
  const exam = await assign({ duration_minutes: 60 });
  const textOf = (student, version) => `${ESSAY} ${student.id}번 학생의 ${version}번째 글이다.`;
  /** As a proxy would: to each server in turn, and to the other where one gives no reply. */
  let turn = 0;
  const balanced = (student, call) => call(at(servers[turn++ % 2], student)).catch(() => call(student));

  const [early, late] = [students.slice(0, 2), students.slice(2)];
  for (const student of early) await must(balanced(student, (client) => submit(client, exam, textOf(student, 0))));
  await modelIsAsked(2);

  const stored = new Map(early.map((student) => [student.id, textOf(student, 0)]));
  let killing;
  await Promise.all(
    late.map(async (student, index) => {
      for (let version = 0; version < 10; version++) {
        const content = textOf(student, version + 1);
        const saved = await must(balanced(student, (client) => client.put(exam.draft, { content, version })));
        expect(saved).toEqual({ version: version + 1 });
        stored.set(student.id, content);
        if (version === 4) killing ??= Promise.all([servers[0].stop('SIGKILL'), workers[0].stop('SIGKILL')]);
      }
      // The others leave it to the deadline.
      if (index % 2) await must(balanced(student, (client) => submit(client, exam, stored.get(student.id))));
    }),
  );
  await killing;
  release();
  await must(teacher.patch(exam.path, { settings: { due_at: new Date().toISOString() } }));

  await eventually(async () =>
    expect(await rows(`select from submissions where assessment_id = ${exam.id}`)).toHaveLength(STUDENTS),
  );
  await statusIs({ backlog: 0, workers: 1 });
  const marked = await rows(`
    select student_id, content,
      array(select judge || ' ' || state from runs where answer_id = answers.id order by id) as runs
    from answers join submissions on submissions.id = submission_id
    where assessment_id = ${exam.id} order by student_id`);
  expect(marked).toEqual(
    students.map(({ id }) => ({ student_id: id, content: stored.get(id), runs: ['rules done', 'llm done'] })),
  );
  // The one more is the call that died with its worker.
  expect(model.requests).toHaveLength(STUDENTS + 1);
});

test('a worker that starts takes over no job under way, and SIGTERM lets that job finish', async () => {
  const release = holdModel();
  const { answers } = await must(submit(students[0], await assign(), ESSAY));
  await modelIsAsked(1);
  workers.push(await startWorkerProcess(env));

  const stopped = workers[1].stop();
  await eventually(() => expect(workers[1].output.stdout).toContain('종료합니다'));
  release();
  expect(await stopped).toMatchObject({ status: 0, stderr: '' });
  expect((await must(teacher.get(`/reviews/${answers[0].review_id}`))).marking).toMatchObject({
    judge: 'llm',
    state: 'done',
  });
  expect(model.requests).toHaveLength(1);

  await workers[2].stop();
  await statusIs({ workers: 0 });
});

test('SIGTERM answers the request under way and takes no new one', async () => {
  const exam = await assign();
  const cookie = [...students[0].cookies].map((pair) => pair.join('=')).join('; ');
  const headers = { cookie, 'content-type': 'application/json', expect: '100-continue' };
  const slow = request(`${servers[1].url}/api/v1${exam.draft}`, { method: 'PUT', headers });
  await once(slow, 'continue');

  const stopped = servers[1].stop();
  await eventually(() => expect(fetch(`${servers[1].url}/api/v1/health`)).rejects.toThrow());
  slow.end(JSON.stringify({ content: '마지막 문장', version: 0 }));
  const [reply] = await once(slow, 'response');
  expect(await json(reply)).toEqual({ version: 1 });
  expect(await stopped).toMatchObject({ status: 0, stderr: '' });
  expect(await rows(`select from drafts where content = '마지막 문장'`)).toHaveLength(1);
});
