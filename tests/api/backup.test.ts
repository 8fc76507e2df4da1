// The built commands beside a running server.
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { sql } from 'drizzle-orm';
import { expect, test } from 'vitest';
import { GUESS_LIMITS } from '../../src/server/people/guess-limit.ts';
import { readBackup } from '../support/backups.ts';
import { must, PASSWORD } from '../support/client.ts';
import { ESSAY, setUpCoursework } from '../support/coursework.ts';
import { runNonsul } from '../support/process.ts';

const course = setUpCoursework();
const { app } = course;

const nonsul = (...args: string[]) =>
  runNonsul([...args, '--data-dir', app.ctx.config.dataDir], { DATABASE_URL: app.ctx.config.databaseUrl ?? '' });
const inFolder = (...parts: string[]) => join(app.ctx.config.dataDir, ...parts);

async function expectRefusal(args: string[], cause: string) {
  const { status, stdout, stderr } = await nonsul(...args);
  expect({ status, stdout }).toEqual({ status: 1, stdout: '' });
  expect(stderr).toMatch(/^[^\n]+\.\n$/);
  expect(stderr).toContain(cause);
}

test('reset-password lets a locked-out user in, and logs them out everywhere', async () => {
  const student = await app.addStudent();
  const logIn = (password) => app.visitor().post('/auth/login', { username: student.username, password });
  for (let guess = 0; guess < GUESS_LIMITS.perUsernameAtAddress; guess++) await logIn('wrong');
  expect((await logIn(PASSWORD)).status).toBe(429);

  const { stdout } = await nonsul('reset-password', student.username.toUpperCase());
  expect((await student.get('/auth/me')).status).toBe(401);
  expect((await app.teacher.get('/auth/me')).status).toBe(200);
  expect((await logIn(PASSWORD)).status).toBe(401);
  expect((await logIn(stdout.match(/비밀번호: (\S+)/)[1])).status).toBe(200);
  await expectRefusal(['reset-password', 'nobody'], 'nobody인 사용자가 없습니다');
});

let queuedReviewId: number;

test('a backup under constant writes holds one moment', async () => {
  const exam = await course.exam();
  await app.ctx.jobs.stop();
  queuedReviewId = (await must(exam.submit(ESSAY))).answers[0].review_id;

  // Each transaction writes to a table that is dumped early and to one that is dumped late.
  let written = 0;
  const write = () =>
    app.ctx.db.transaction(async (tx) => {
      const text = `pair ${++written}`;
      await tx.execute(sql`insert into bank_comments (text, kind, hash) values (${text}, 'comment', ${text})`);
      await tx.execute(sql`insert into universities (name, description, type) values (${text}, '', '')`);
    });
  await write();
  const ended = nonsul('backup', inFolder('live.gz'));
  while (!(await Promise.race([ended, sleep(20)]))) await write();
  expect(await ended).toMatchObject({ status: 0, stdout: expect.stringContaining('live.gz') });

  const { tables } = readBackup(inFolder('live.gz'));
  const pairs = (texts: string[]) => texts.filter((text) => text.startsWith('pair ')).sort();
  const early = pairs(tables.bank_comments.map(({ text }) => text));
  expect(early).toEqual(pairs(early.map((_, index) => `pair ${index + 1}`)));
  expect(pairs(tables.universities.map(({ name }) => name))).toEqual(early);
  expect(early.length).toBeGreaterThan(1);
  expect(early.length).toBeLessThan(written);
  expect(tables.runs).toMatchObject([{ state: 'queued' }]);

  if (process.platform !== 'win32') expect(statSync(inFolder('live.gz')).mode & 0o777).toBe(0o600);
  expect(readdirSync(inFolder()).filter((name) => name.startsWith('live'))).toEqual(['live.gz']);
  if (existsSync(inFolder('requests'))) expect(readdirSync(inFolder('requests'))).toEqual(['lock']);
});

test('a backup overwrites nothing, and a restore waits for the server to stop', async () => {
  const before = readFileSync(inFolder('live.gz'));
  await expectRefusal(['backup', inFolder('live.gz')], '이미 있으니');
  expect(readFileSync(inFolder('live.gz'))).toEqual(before);
  await expectRefusal(['restore', inFolder('live.gz'), '--replace'], '다른 nonsul 프로세스가 사용');
});

test('--replace keeps what it replaces, and an answer that was queued gets marked', async () => {
  const later = await app.addStudent('나중 학생');
  await app.restart({}, async () => {
    const { stdout } = await nonsul('restore', inFolder('live.gz'), '--replace');
    const [safetyFile] = readdirSync(inFolder('backups'));
    expect(stdout).toContain(safetyFile);
    expect(readBackup(inFolder('backups', safetyFile)).tables.users.map(({ name }) => name)).toContain('나중 학생');
  });
  expect((await app.teacher.get(`/users/${later.id}`)).status).toBe(404);
  expect((await course.marked(queuedReviewId)).answer_content).toBe(ESSAY);
});
