// A disk that fills up under the embedded database. Only the system's answers are staged, so this needs no root.
import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { join } from 'node:path';
import { sql } from 'drizzle-orm';
import { afterAll, afterEach, beforeAll, expect, test, vi } from 'vitest';
import { backUp } from '../../src/server/operations/backup/back-up.ts';
import { readConfig } from '../../src/server/platform/config.ts';
import { startServer } from '../../src/server/start.ts';
import { TEST_SETTINGS } from '../support/app.ts';
import { logIn, must } from '../support/client.ts';
import { createStorage } from '../support/storage.ts';
import { migratedDatabase } from '../support/templates.ts';

const NAMES_THE_DISK = { status: 503, body: { detail: expect.stringContaining('디스크'), code: 'DISK_FULL' } };

let storage: Awaited<ReturnType<typeof createStorage>>;
let server: Awaited<ReturnType<typeof startServer>>;
let teacher;

beforeAll(async () => {
  storage = await createStorage(false, migratedDatabase);
  server = await startServer(readConfig({ ...TEST_SETTINGS, ...storage.env, NONSUL_LOG_LEVEL: 'silent' }));
  teacher = await logIn(server.url);
});
afterEach(() => {
  vi.restoreAllMocks();
  syncBuiltinESMExports();
});
afterAll(async () => {
  await server?.close();
  await storage?.remove();
});

function leaveFree(megabytes: number) {
  vi.spyOn(fs, 'statfsSync').mockReturnValue({ blocks: 1e6, bsize: 1e6, bavail: megabytes });
  syncBuiltinESMExports();
}

let registered = 0;
const save = () => teacher.post('/users', { name: '김민지', identity_number: `${++registered}` });
const warnings = async () => (await must(teacher.get('/warnings'))).warnings;

test('the dashboard warns while there is still room', async () => {
  leaveFree(5_000);
  expect(await warnings()).toEqual([]);
  leaveFree(700);
  expect(await warnings()).toMatchObject([{ kind: 'disk-low', title: expect.stringContaining('700MB') }]);
  expect([(await save()).status, (await teacher.get('/health')).status]).toEqual([200, 200]);
});

test('with 12 MB free, writes and health get a 503 that names the disk, reads go on, and room brings it all back', async () => {
  const { total } = await must(teacher.get('/users'));
  leaveFree(12);
  expect(await save()).toEqual(NAMES_THE_DISK);
  expect(await teacher.get('/health')).toEqual(NAMES_THE_DISK);
  expect(await warnings()).toMatchObject([{ kind: 'disk-full' }]);
  expect((await must(teacher.get('/users'))).total).toBe(total);
  await expect(backUp(server.ctx.config, join(storage.folder, 'now.gz'))).rejects.toMatchObject({
    name: 'UserError',
    message: expect.stringContaining('디스크에 빈 공간이 없으니'),
  });

  leaveFree(5_000);
  expect([(await save()).status, (await teacher.get('/health')).status]).toEqual([200, 200]);
});

test('a large upload is refused while small saves still fit', async () => {
  leaveFree(42);
  expect(await teacher.upload('/paper-images', Buffer.alloc(1.5e6))).toEqual(NAMES_THE_DISK);
  expect((await save()).status).toBe(200);
});

test('a log that meets a full disk unannounced gets the reserve, and the write succeeds', async () => {
  const reserve = join(storage.folder, 'reserve');
  expect(fs.statSync(reserve).size).toBeGreaterThan(2 ** 24);
  const { writeSync } = fs;
  await server.ctx.db.execute(sql`checkpoint`);
  // What a commit writes first is its log.
  await server.ctx.db.transaction(async (tx) => {
    await tx.execute(sql`update users set name = '바뀐 이름' where username = 'admin'`);
    vi.spyOn(fs, 'writeSync').mockImplementation((...args) => {
      if (fs.existsSync(reserve)) throw Object.assign(new Error('no space'), { code: 'ENOSPC' });
      return writeSync(...args);
    });
  });
  expect(fs.existsSync(reserve)).toBe(false);
  expect((await must(teacher.get('/auth/me'))).name).toBe('바뀐 이름');
});
