// What only the embedded database has: the daily backup, and a folder that may be missing or of another version.
import { fork } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { openAcademy } from '../../src/server/operations/open-academy.ts';
import { readConfig } from '../../src/server/platform/config.ts';
import { users } from '../../src/server/platform/db/schema/accounts.ts';
import { readBackup } from '../support/backups.ts';
import { runNonsul } from '../support/process.ts';
import { createStorage } from '../support/storage.ts';

// The real process still starts: it is only counted.
vi.mock('node:child_process', async (original) => {
  const real = await original<typeof import('node:child_process')>();
  return { ...real, fork: vi.fn(real.fork) };
});

let storage: Awaited<ReturnType<typeof createStorage>>;
const inFolder = (...parts: string[]) => join(storage.folder, ...parts);

beforeAll(async () => {
  storage = await createStorage(false);
});
afterAll(() => storage?.remove());

describe('the daily backup', () => {
  const log = { error: vi.fn(), warn: vi.fn() };
  const backups = () => readdirSync(inFolder('backups')).sort();
  let database: Awaited<ReturnType<typeof openAcademy>>;
  let prefix: string;

  async function until(isSo: () => unknown) {
    while (!isSo()) await sleep(5);
  }

  async function pass(minutes: number) {
    vi.advanceTimersByTime(minutes * 60_000);
    await sleep(300);
  }

  beforeAll(async () => {
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'Date'], now: new Date(2026, 2, 10, 14) });
    database = await openAcademy(readConfig({ ...storage.env, NONSUL_BACKUP_KEEP: '2' }), log);
    await database.db.insert(users).values({ role: 'teacher', name: '박강사', createdAt: new Date() });
  });
  afterAll(async () => {
    vi.useRealTimers();
    await database?.close();
  });

  test('is not made in the first minutes, and a failure is logged and kept for the dashboard', async () => {
    writeFileSync(inFolder('backups'), 'a file where the folder should be');
    await pass(9);
    expect(fork).not.toHaveBeenCalled();
    await pass(1);
    await until(() => log.error.mock.calls.length > 0);
    [, prefix] = log.error.mock.calls[0][0].err.message.match(/(daily-.{6}-)2026-03-10.*EEXIST/);
    expect(database.backups.state.failure).toContain('EEXIST');
    rmSync(inFolder('backups'));
  });

  test('is tried again, prunes only its own, and comes once a day', async () => {
    const kept = [`${prefix}2026-03-09.jsonl.gz`, 'daily-OTHERS-2026-01-01.jsonl.gz', 'nonsul-2026-01-01.jsonl.gz'];
    const stale = [`${prefix}2026-03-08.jsonl.gz`, `${prefix}2026-03-09.jsonl.gz.1.partial`];
    mkdirSync(inFolder('backups'));
    for (const name of [...kept, ...stale]) writeFileSync(inFolder('backups', name), '');

    await pass(30);
    await until(() => !backups().includes(stale[0]));
    const today = `${prefix}2026-03-10.jsonl.gz`;
    expect(backups()).toEqual([...kept, today].sort());
    expect(readBackup(inFolder('backups', today)).tables.users).toMatchObject([{ name: '박강사' }]);
    expect(database.backups.state.failure).toBeNull();
    await pass(30);
    expect(fork).toHaveBeenCalledTimes(2);
  });

  test('is given up when the server stops, with nothing pruned and nothing left', async () => {
    const before = backups();
    // The next morning, when 24 hours have not yet passed.
    vi.setSystemTime(new Date(2026, 2, 11, 9));
    await pass(30);
    await until(() => readdirSync(inFolder('requests')).some((name) => existsSync(inFolder('requests', name, 'copy'))));
    await database.close();
    database = undefined;
    expect(backups()).toEqual(before);
    expect(readdirSync(inFolder('requests'))).toEqual(['lock']);
    expect(log.error).toHaveBeenCalledOnce();
  });
});

test('a backup of a folder with no academy creates nothing', async () => {
  const { status, stderr } = await runNonsul(['backup', inFolder('none.gz'), '--data-dir', inFolder('typo')]);
  expect({ status, stderr }).toEqual({
    status: 1,
    stderr: `데이터 폴더 ${inFolder('typo')}에 학원 데이터가 없습니다.\n`,
  });
  expect([existsSync(inFolder('typo')), existsSync(inFolder('none.gz'))]).toEqual([false, false]);
});

test.each([
  ['99', '새 버전'],
  ['17', '다른 PostgreSQL 버전(17)'],
])('a folder of PostgreSQL %s is not opened', async (major, cause) => {
  const database = inFolder(major, 'database');
  mkdirSync(database, { recursive: true });
  writeFileSync(join(database, 'PG_VERSION'), `${major}\n`);
  const { status, stderr } = await runNonsul(['serve', '--port', '0', '--data-dir', inFolder(major)]);
  expect(status).toBe(1);
  expect(stderr).toMatch(/^[^\n]+\.\n$/);
  expect(stderr).toContain(cause);
  expect(readdirSync(database)).toEqual(['PG_VERSION']);
  expect(readFileSync(join(database, 'PG_VERSION'), 'utf8')).toBe(`${major}\n`);
});
