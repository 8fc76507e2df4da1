// One server, with the samples, and one browser for a test file. A client's `page()` shares its session.
import { existsSync } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { chromium, request } from 'playwright-core';
import { afterAll, beforeAll } from 'vitest';
import { readConfig } from '../../src/server/platform/config.ts';
import { type RunningServer, startServer } from '../../src/server/start.ts';

const PASSWORD = 'a-test-password';

const findChromium = () =>
  process.env.CHROMIUM ??
  process.env.PATH.split(delimiter)
    .map((folder) => join(folder, 'chromium'))
    .find(existsSync);

export function appForFile() {
  let server: RunningServer;
  let browser: Awaited<ReturnType<typeof chromium.launch>>;
  let dataDir: string;

  function visitor() {
    const http = request.newContext({ baseURL: server.url });
    const call = (method) => async (path, data?) => {
      const reply = await (await http).fetch(`/api/v1${path}`, { method, data });
      return { status: reply.status(), body: reply.status() === 204 ? null : await reply.json() };
    };
    async function page() {
      const context = await browser.newContext({
        baseURL: server.url,
        storageState: await (await http).storageState(),
      });
      return context.newPage();
    }
    return { get: call('GET'), post: call('POST'), page };
  }

  async function loggedIn(path, username) {
    const client = visitor();
    await client.post(path, { username, password: PASSWORD });
    return client;
  }

  const app = {
    ctx: undefined,
    visitor,
    teacher: () => loggedIn('/auth/login', 'admin'),
    async student({ name }) {
      const teacher = await app.teacher();
      const { body: user } = await teacher.post('/users', { name, identity_number: name });
      const { body: invite } = await teacher.post(`/users/${user.id}/invite`);
      return loggedIn(`/auth/invites/${invite.code}`, `student${user.id}`);
    },
  };

  beforeAll(async () => {
    dataDir = await mkdtemp(join(tmpdir(), 'nonsul-'));
    const config = readConfig({
      PORT: '0',
      NONSUL_DATA_DIR: dataDir,
      NONSUL_ADMIN_PASSWORD: PASSWORD,
      NONSUL_JUDGE: 'rules',
    });
    server = await startServer({ ...config, webDir: process.env.NONSUL_TEST_WEB_DIR ?? config.webDir });
    app.ctx = server.ctx;
    const args = ['--disable-background-networking', '--disable-quic', '--disable-gpu'];
    browser = await chromium.launch({ executablePath: findChromium(), args });
  });
  afterAll(async () => {
    await browser?.close();
    await server?.close();
    await rm(dataDir, { recursive: true, force: true });
  });
  return app;
}
