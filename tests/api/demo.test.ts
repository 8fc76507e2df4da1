import { existsSync } from 'node:fs';
import { mkdir, mkdtemp, readdir, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { fillDemo } from '../../src/server/demo/fill.ts';
import { startDemo } from '../../src/server/demo/start.ts';
import { readConfig } from '../../src/server/platform/config.ts';
import { appForThisFile, TEST_SETTINGS } from '../support/app.ts';
import { logIn, must, PASSWORD } from '../support/client.ts';
import { onPostgres } from '../support/storage.ts';

const itemsOf = async (client, path) => (await must(client.get(path))).items;

describe('the demo academy', () => {
  const app = appForThisFile();
  beforeAll(() => fillDemo(app.ctx, PASSWORD));

  test('has answers of varied quality over some weeks, marked by the rules, in each state of review', async () => {
    expect(await itemsOf(app.teacher, '/users?role=student')).toHaveLength(8);
    const reviews = await itemsOf(app.teacher, '/reviews');
    for (const { marking } of reviews) expect(marking).toMatchObject({ state: 'done', judge: 'rules' });
    expect(new Set(reviews.map(({ ai_evaluation }) => ai_evaluation.total_score)).size).toBeGreaterThan(5);
    const states = reviews.map(({ status, teacher_review }) => `${status}${teacher_review ? ', corrected' : ''}`);
    expect(new Set(states)).toEqual(new Set(['pending_review', 'approved', 'approved, corrected']));

    const times = (await itemsOf(app.teacher, '/submissions')).map(({ submitted_at }) => Date.parse(submitted_at));
    expect(times).toEqual(times.toSorted((a, b) => b - a));
    expect(times[0]).toBeLessThan(Date.now());
    expect(times[0] - times.at(-1)).toBeGreaterThan(21 * 24 * 60 * 60 * 1000);
  });

  test('gives its student work to start, a draft to continue, results, and a paper to practise', async () => {
    const student = await app.logIn('student');
    const pending = await itemsOf(student, '/assessments?status=pending');
    expect(pending.map(({ started_at }) => started_at !== null)).toEqual([false, true]);
    const { drafts } = await must(student.get(`/assessments/${pending[1].id}/take`));
    expect(drafts[0].content.length).toBeGreaterThan(100);

    const submissions = await itemsOf(student, '/submissions');
    expect(submissions.map(({ is_practice }) => is_practice)).toEqual([false, true, false]);
    for (const { total_score } of submissions) expect(total_score).toBeGreaterThan(0);
    expect((await itemsOf(student, '/exam-papers')).map((paper) => paper.practice_blocked)).toContain(null);
  });
});

// The demo's folder is an embedded database whatever the settings say.
describe.skipIf(onPostgres())("the demo's folder", () => {
  async function setUp() {
    const root = await mkdtemp(join(tmpdir(), 'nonsul-demo-'));
    onTestFinished(() => rm(root, { recursive: true, force: true }));
    const real = join(root, 'real');
    // Nothing is at this socket, so a start that used it would fail.
    const DATABASE_URL = `postgres:///real?host=${root}`;
    return {
      real,
      other: join(root, 'other'),
      config: readConfig({ ...TEST_SETTINGS, NONSUL_DATA_DIR: real, DATABASE_URL }),
    };
  }

  test('is filled once, apart from the real data', async () => {
    const { real, other, config } = await setUp();
    for (const usernames of [['admin', 'student'], []]) {
      const server = await startDemo(config, other);
      try {
        expect(server.firstLogins.map(({ username }) => username)).toEqual(usernames);
        expect(await itemsOf(await logIn(server.url), '/assessments')).toHaveLength(4);
      } finally {
        await server.close();
      }
    }
    expect(existsSync(real)).toBe(false);
  });

  test('is never the real one, nor one that holds another database', async () => {
    const { real, other, config } = await setUp();
    await mkdir(join(other, 'database'), { recursive: true });
    for (const folder of [real, other])
      await expect(startDemo(config, folder)).rejects.toThrow('실제 학원의 데이터 폴더');
    expect([existsSync(real), await readdir(other)]).toEqual([false, ['database']]);
  });
});
