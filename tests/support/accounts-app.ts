// One server a test file, with no samples, behind one trusted proxy so that a test can name its address.
import { randomUUID } from 'node:crypto';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';
import { afterAll, beforeAll, inject } from 'vitest';
import { readConfig } from '../../src/server/platform/config.ts';
import { type RunningServer, startServer } from '../../src/server/start.ts';

const PASSWORD = 'a-test-password';

async function createDatabase() {
  const url = new URL(process.env.NONSUL_TEST_DATABASE_URL);
  const name = `test_${randomUUID().replaceAll('-', '')}`;
  const admin = new pg.Client(url.href);
  await admin.connect();
  await admin.query(`create database ${name}`);
  url.pathname = name;
  return { url: url.href, drop: () => admin.query(`drop database ${name} with (force)`).finally(() => admin.end()) };
}

function clientOf(url) {
  let cookie = '';
  async function call(method, path, body, headers) {
    const reply = await fetch(`${url}/api/v1${path}`, {
      method,
      body: JSON.stringify(body),
      headers: { cookie, ...(body && { 'content-type': 'application/json' }), ...headers },
    });
    cookie = reply.headers.get('set-cookie')?.split(';')[0] ?? cookie;
    return { status: reply.status, headers: reply.headers, body: reply.status === 204 ? null : await reply.json() };
  }
  return {
    get: (path, headers) => call('GET', path, undefined, headers),
    post: (path, body, headers) => call('POST', path, body, headers),
    put: (path, body) => call('PUT', path, body),
    delete: (path) => call('DELETE', path),
  };
}

export type Client = ReturnType<typeof clientOf>;

export function appForThisFile() {
  let server: RunningServer;
  let database: Awaited<ReturnType<typeof createDatabase>> | undefined;
  let dataDir: string;
  let offset = 0;
  let students = 0;

  async function loggedIn(path, username) {
    const client = clientOf(server.url);
    await client.post(path, { username, password: PASSWORD });
    return client;
  }

  const app = {
    clock: {
      advance(ms) {
        offset += ms;
      },
    },
    visitor: () => clientOf(server.url),
    teacher: () => loggedIn('/auth/login', 'admin'),
    async student() {
      students += 1;
      const username = `student${students}`;
      const teacher = await app.teacher();
      const { body: user } = await teacher.post('/users', { name: '학생', identity_number: username });
      const { body: invite } = await teacher.post(`/users/${user.id}/invite`);
      return loggedIn(`/auth/invites/${invite.code}`, username);
    },
  };

  beforeAll(async () => {
    dataDir = await mkdtemp(join(tmpdir(), 'nonsul-'));
    if (inject('database') === 'postgres') database = await createDatabase();
    const config = readConfig({
      PORT: '0',
      DATABASE_URL: database?.url,
      NONSUL_DATA_DIR: dataDir,
      NONSUL_ADMIN_PASSWORD: PASSWORD,
      NONSUL_SAMPLES: 'false',
      NONSUL_TRUST_PROXY: '1',
      NONSUL_JUDGE: 'rules',
      NONSUL_LOG_LEVEL: 'error',
    });
    server = await startServer(config, () => new Date(Date.now() + offset));
    Object.assign(app, { url: server.url, ctx: server.ctx });
  });
  afterAll(async () => {
    await server?.close();
    await database?.drop();
    await rm(dataDir, { recursive: true, force: true });
  });
  return app;
}
