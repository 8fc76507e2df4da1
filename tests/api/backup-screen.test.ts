// The calls behind the settings page's backups, taken in order on one server.
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test, vi } from 'vitest';
import { packagePath } from '../../src/server/platform/package.ts';
import { appForThisFile } from '../support/app.ts';
import { FIXTURE, packLines, readBackup } from '../support/backups.ts';
import { must } from '../support/client.ts';
import { problems } from '../support/coursework.ts';

const app = appForThisFile({ NONSUL_LOG_LEVEL: 'silent' });
const outside = mkdtempSync(join(tmpdir(), 'nonsul-백업 '));
afterAll(() => rmSync(outside, { recursive: true }));

const until = (check) => vi.waitUntil(check, { timeout: 80_000, interval: 50 });
const settled = () =>
  until(async () => {
    const state = await must(app.teacher.get('/backups'));
    return state.progress === null && state;
  });
const backUp = () => must(app.teacher.post('/backups')).then(settled);
const warnings = async () =>
  (await must(app.teacher.get('/warnings'))).warnings.filter(({ kind }) => kind !== 'disk-low');
const chooseFolder = (folder) => app.teacher.put('/settings/second-backup-folder', { folder });
const register = (name: string) => must(app.teacher.post('/users', { name, identity_number: name }));
const students = async () => (await must(app.teacher.get('/users?role=student'))).items.map(({ name }) => name).sort();

async function upload(bytes: Buffer) {
  const path = `/backup-uploads/${(await must(app.teacher.post('/backup-uploads'))).upload}`;
  const half = bytes.length >> 1;
  for (const [start, end] of [[0, half], [0, half], [half]]) {
    await must(app.teacher.upload(`${path}?offset=${start}`, bytes.subarray(start, end), 'PUT'));
  }
  return app.teacher.post(`${path}/finish?file_name=내 백업.gz`);
}

async function restore(name: string) {
  const { restore } = await must(app.teacher.post(`/backups/${name}/restore`, { confirmation: '복원' }));
  return until(async () => {
    const reply = await app
      .visitor()
      .get(`/restores/${restore}`)
      .catch(() => undefined);
    return reply?.status === 200 && reply.body.state !== 'running' && reply.body;
  });
}

let first;

test('a backup that fails is a warning on the dashboard, until one succeeds', async () => {
  await register('김민지');
  const { folder } = await settled();
  writeFileSync(folder, 'a file where the folder should be');
  await backUp();
  expect(await warnings()).toMatchObject([{ kind: 'backup-failed', detail: expect.stringContaining(folder) }]);

  rmSync(folder);
  [first] = (await backUp()).files;
  expect(await warnings()).toEqual([]);
  const { bytes, headers } = await app.teacher.get(`/backups/${first.name}/file`);
  expect(bytes).toEqual(readFileSync(join(folder, first.name)));
  expect(headers.get('content-disposition')).toContain(first.name);
  expect(readBackup(join(folder, first.name)).tables.users).toContainEqual(expect.objectContaining({ name: '김민지' }));
});

test('only a listed name is a backup', async () => {
  const { folder } = await settled();
  writeFileSync(join(folder, '..', 'outside.jsonl.gz'), '');
  expect((await app.teacher.get('/backups/..%2Foutside.jsonl.gz/file')).status).toBe(404);
  expect((await app.teacher.delete('/backups/..%2Foutside.jsonl.gz')).status).toBe(404);
});

test('a second folder must exist apart from the program and its data, gets a copy, and is missed when unplugged', async () => {
  const usb = join(outside, 'usb');
  expect(problems(await chooseFolder('usb'))[0]).toContain('전체 경로');
  expect(problems(await chooseFolder(usb))[0]).toContain('폴더가 없거나');
  for (const own of [packagePath('assets'), (await settled()).folder]) {
    expect(problems(await chooseFolder(own))[0]).toContain('바깥');
  }
  mkdirSync(usb);
  await must(chooseFolder(`"${usb}"`));
  const { files, second_folder } = await settled();
  expect([second_folder, readdirSync(usb)]).toEqual([usb, [files[0].name]]);

  rmSync(usb, { recursive: true });
  await backUp();
  expect(await warnings()).toMatchObject([{ kind: 'second-folder-failed' }]);
  await must(chooseFolder(null));
  expect(await warnings()).toEqual([]);
});

test('an upload that is no whole backup is refused by its own name, and leaves nothing', async () => {
  const { folder } = await settled();
  const before = readdirSync(folder);
  expect(problems(await upload(Buffer.from('이름,학번')))).toEqual(['내 백업.gz은 nonsul 백업 파일이 아닙니다.']);
  expect(problems(await upload(readFileSync(FIXTURE).subarray(0, 9_000)))[0]).toContain('내 백업.gz의 뒷부분이 잘렸');
  expect(readdirSync(folder)).toEqual(before);
});

test('a restore that fails halfway changes nothing, and the server comes back', async () => {
  await register('이서연');
  const lines = readBackup(FIXTURE).lines.map((line) => (line.table === 'users' ? { ...line, table: 'gone' } : line));
  const { name } = await must(upload(packLines(lines)));
  expect(await restore(name)).toEqual({ state: 'failed', failure: expect.stringContaining('users 테이블이 없음') });
  expect(await students()).toEqual(['김민지', '이서연']);
  await must(app.teacher.delete(`/backups/${name}`));
});

test('a restore needs the typed word, and keeps what it replaces', async () => {
  expect((await app.teacher.post(`/backups/${first.name}/restore`, { confirmation: '예' })).status).toBe(422);
  expect(await restore(first.name)).toEqual({ state: 'done', failure: null });
  expect(await students()).toEqual(['김민지']);
  const { folder, files } = await settled();
  expect(files[0].kind).toBe('before-restore');
  expect(readBackup(join(folder, files[0].name)).tables.users.map(({ name }) => name)).toContain('이서연');
});
