// One server for a test file, on the database of the test project, with clients that keep their session.
import { randomUUID } from 'node:crypto';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';
import { afterAll, beforeAll, inject } from 'vitest';
import { readConfig } from '../../src/server/platform/config.ts';
import { type RunningServer, startServer } from '../../src/server/start.ts';

const PASSWORD = 'coursework-password';

async function onPostgres(statement) {
  const client = new pg.Client(process.env.NONSUL_TEST_DATABASE_URL);
  await client.connect();
  await client.query(statement).finally(() => client.end());
}

async function logIn(url, path, username) {
  let cookie = '';
  const call = (method) => async (route, body) => {
    const headers = { cookie, ...(body && { 'content-type': 'application/json' }) };
    const request = { method, headers, body: JSON.stringify(body), redirect: 'manual' } as const;
    const reply = await fetch(`${url}/api/v1${route}`, request);
    cookie = reply.headers.getSetCookie()[0]?.split(';')[0] ?? cookie;
    return { status: reply.status, body: JSON.parse((await reply.text()) || 'null') };
  };
  await call('POST')(path, { username, password: PASSWORD });
  return { get: call('GET'), post: call('POST'), put: call('PUT'), patch: call('PATCH'), delete: call('DELETE') };
}

export function setUpServer() {
  const database = inject('database') === 'postgres' && `nonsul_${randomUUID().replaceAll('-', '')}`;
  let server: RunningServer;
  let folder: string;
  let students = 0;
  const app = {
    ctx: undefined,
    teacher: undefined,
    async addStudent(name = '김학생') {
      const number = `s${++students}`;
      const { id } = (await app.teacher.post('/users', { name, identity_number: number })).body;
      const { code } = (await app.teacher.post(`/users/${id}/invite`)).body;
      return { id, ...(await logIn(server.url, `/auth/invites/${code}`, `student-${number}`)) };
    },
  };
  beforeAll(async () => {
    folder = await mkdtemp(join(tmpdir(), 'nonsul-'));
    if (database) await onPostgres(`create database ${database}`);
    server = await startServer(
      readConfig({
        PORT: '0',
        NONSUL_DATA_DIR: folder,
        NONSUL_ADMIN_PASSWORD: PASSWORD,
        NONSUL_JUDGE: 'rules',
        NONSUL_SAMPLES: 'false',
        NONSUL_LOG_LEVEL: 'error',
        ...(database && { DATABASE_URL: new URL(`/${database}`, process.env.NONSUL_TEST_DATABASE_URL).href }),
      }),
    );
    app.ctx = server.ctx;
    app.teacher = await logIn(server.url, '/auth/login', 'admin');
  });
  afterAll(async () => {
    await server?.close();
    if (database) await onPostgres(`drop database ${database} with (force)`);
    await rm(folder, { recursive: true, force: true });
  });
  return app;
}
