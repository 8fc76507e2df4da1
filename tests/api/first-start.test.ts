import { sql } from 'drizzle-orm';
import { beforeEach, expect, test } from 'vitest';
import { runFirstStart } from '../../src/server/operations/setup/first-start.ts';
import { settings, users } from '../../src/server/platform/db/schema/accounts.ts';
import { bankComments } from '../../src/server/platform/db/schema/desk.ts';
import { papers, universities } from '../../src/server/platform/db/schema/papers.ts';
import { appForThisFile } from '../support/app.ts';

const app = appForThisFile();

const start = (config = {}) =>
  runFirstStart({ ...app.ctx, config: { ...app.ctx.config, samples: true, adminPassword: undefined, ...config } });

async function loggedIn({ username, password }) {
  const client = app.visitor();
  expect((await client.post('/auth/login', { username, password })).status).toBe(200);
  return client;
}

beforeEach(async () => {
  await app.ctx.db.execute(sql`truncate ${settings}, ${users}, ${universities}, ${bankComments} cascade`);
});

test('makes a teacher, and a student who has one of four complete samples assigned', async () => {
  const logins = await start();
  expect(logins.map(({ username }) => username)).toEqual(['admin', 'student']);
  expect(logins[0].password).not.toBe(logins[1].password);
  const [teacher, student] = await Promise.all(logins.map(loggedIn));

  const { body: samples } = await teacher.get('/exam-papers');
  expect(samples.items.map((paper) => paper.question_count)).toEqual([1, 3, 1, 2]);
  for (const paper of samples.items) {
    expect(paper).toMatchObject({ is_sample: true, completion: 100, university: { name: '샘플대학교(가상)' } });
  }
  expect((await student.get('/assessments')).body.items).toMatchObject([
    {
      exam_paper_title: expect.stringContaining('분류·요약'),
      has_submitted: false,
      settings: { result_release: 'after_approval' },
    },
  ]);
});

test('without samples makes only the teacher and the universities, and does not repeat a given password', async () => {
  const adminPassword = '설정으로 정한 비밀번호'.normalize('NFD');
  expect(await start({ samples: false, adminPassword })).toEqual([
    { label: '강사', username: 'admin', password: null },
  ]);
  const teacher = await loggedIn({ username: 'admin', password: adminPassword });
  expect((await teacher.get('/users')).body.total).toBe(1);
  expect((await teacher.get('/exam-papers')).body.total).toBe(0);
  const { body: list } = await teacher.get('/universities');
  expect(list.total).toBeGreaterThanOrEqual(15);
  expect(new Set(list.items.map(({ type }) => type))).toEqual(new Set(['사립대학교']));
});

test('happens once, even when several starts race', async () => {
  const results = await Promise.all([start(), start(), start()]);
  expect(results.map((logins) => logins.length).sort()).toEqual([0, 0, 2]);
  expect(await app.ctx.db.$count(papers)).toBe(4);
});

test('a later start changes no password and brings back nothing that was deleted', async () => {
  const [admin] = await start();
  const teacher = await loggedIn(admin);
  const { body: students } = await teacher.get('/users?role=student');
  await teacher.delete(`/users/${students.items[0].id}`);

  expect(await start({ adminPassword: 'a-later-password' })).toEqual([]);
  expect((await (await loggedIn(admin)).get('/users')).body.total).toBe(1);
});
