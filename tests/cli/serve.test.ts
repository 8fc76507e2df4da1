// One server on the embedded database, taken through its life in order.

import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { createClient, must } from '../support/client.ts';
import { WAIT_MS } from '../support/machine.ts';
import { runNonsul, serveNonsul } from '../support/process.ts';
import { createStorage } from '../support/storage.ts';

const RULES = { NONSUL_JUDGE: 'rules' };

let storage: Awaited<ReturnType<typeof createStorage>>;
let server: Awaited<ReturnType<typeof serveNonsul>>;

const options = (port = '0') => ['--port', port, '--data-dir', storage.folder];
const printedLogins = (text: string) =>
  [...text.matchAll(/아이디: (\S+) +비밀번호: (\S+)/g)].map(([, username, password]) => ({ username, password }));

beforeAll(async () => {
  storage = await createStorage(false);
  server = await serveNonsul(RULES, options());
  await vi.waitFor(() => expect(server.output.stdout).toContain('/admin/login'), { timeout: WAIT_MS });
});
afterAll(async () => {
  await server?.stop('SIGKILL');
  await storage?.remove();
});

async function expectRefusal(args: string[], env: object, cause: string) {
  const { status, stdout, stderr } = await runNonsul(['serve', ...args], { ...RULES, ...env });
  expect({ status, stdout }).toEqual({ status: 1, stdout: '' });
  expect(stderr).toMatch(/^[^\n]+\.\n$/);
  expect(stderr).toContain(cause);
}

test('the first start prints its address, a link that sets it up, and two logins that work', async () => {
  expect(server.url).toMatch(/^http:\/\/127\.0\.0\.1:\d+$/);
  const roles = [];
  for (const login of printedLogins(server.output.stdout)) {
    roles.push((await must(createClient(server.url).post('/auth/login', login))).role);
  }
  expect(roles).toEqual(['teacher', 'student']);
  const [setupPath] = server.output.stdout.match(/\/setup\/\S+/);
  expect((await createClient(server.url).get(setupPath)).status).toBe(200);
});

test('a port in use stops the start with one sentence', async () => {
  const { port } = new URL(server.url);
  await expectRefusal(options(port), {}, `${port}번 포트는 이미 사용 중`);
});

test('so does a data folder that another process holds', () =>
  expectRefusal(options(), {}, '이미 다른 nonsul 프로세스가 사용'));

test('so does a bad setting', () => expectRefusal(options(), { NONSUL_SAMPLES: 'maybe' }, 'NONSUL_SAMPLES'));

test('after kill -9 the folder opens again with its last write, and no login is printed twice', async () => {
  const teacher = createClient(() => server.url);
  await must(teacher.post('/auth/login', printedLogins(server.output.stdout)[0]));
  const { id } = await must(teacher.post('/users', { name: '김민지', identity_number: '1' }));
  await server.stop('SIGKILL');

  server = await serveNonsul(RULES, options());
  expect((await teacher.get(`/users/${id}`)).body.name).toBe('김민지');
  expect(printedLogins(server.output.stdout)).toEqual([]);
  expect(server.output.stdout).not.toContain('/setup/');
});

test('SIGTERM ends it quietly with status 0', async () => {
  expect(await server.stop('SIGTERM')).toMatchObject({ status: 0, stderr: '' });
});

test('so does SIGHUP, which is how Windows says that its window was closed', async () => {
  server = await serveNonsul(RULES, options());
  expect(await server.stop('SIGHUP')).toMatchObject({ status: 0, stderr: '' });
});
