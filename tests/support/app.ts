// One real server for a test file, in this process, on the rules judge and with no samples unless `env` says so.
import { afterAll, beforeAll, onTestFinished } from 'vitest';
import { readConfig } from '../../src/server/platform/config.ts';
import { type RunningServer, startServer } from '../../src/server/start.ts';
import { addUser, createClient, logIn, PASSWORD } from './client.ts';
import { createStorage, onPostgres } from './storage.ts';

export const TEST_SETTINGS = {
  PORT: '0',
  NONSUL_ADMIN_PASSWORD: PASSWORD,
  NONSUL_JUDGE: 'rules',
  NONSUL_SAMPLES: 'false',
  NONSUL_LOG_LEVEL: 'error',
};

/** `env` may be a function, for settings that are known only once an earlier `beforeAll` has run. */
export function appForThisFile(env: object | (() => object) = {}) {
  let server: RunningServer;
  let storage: Awaited<ReturnType<typeof createStorage>>;
  let clockOffset = 0;
  let stoppedAt: number | undefined;
  const url = () => app.url;

  async function start(more = {}) {
    const config = readConfig({
      ...TEST_SETTINGS,
      ...storage.env,
      ...(typeof env === 'function' ? env() : env),
      ...more,
    });
    const webDir = process.env.NONSUL_TEST_WEB_DIR ?? config.webDir;
    server = await startServer({ ...config, webDir }, () => new Date((stoppedAt ?? Date.now()) + clockOffset));
    Object.assign(app, { url: server.url, ctx: server.ctx, firstLogins: server.firstLogins });
  }

  const app = {
    url: '',
    ctx: undefined as RunningServer['ctx'],
    firstLogins: [] as RunningServer['firstLogins'],
    /** `admin`, logged in. */
    teacher: undefined as Awaited<ReturnType<typeof logIn>>,
    visitor: () => createClient(url),
    logIn: (username?: string) => logIn(url, username),
    addStudent: (name = '김학생') => addUser(url, app.teacher, { name }),
    addTeacher: (name = '박강사') => addUser(url, app.teacher, { name, role: 'teacher' }),
    addStaff: (staff_level: string, name = '이선생') =>
      addUser(url, app.teacher, { name, role: 'teacher', staff_level }),
    clock: {
      advance(ms: number) {
        clockOffset += ms;
      },
      /** Until this test ends only `advance` moves it, so that a slow machine cannot miss a deadline. */
      stop() {
        stoppedAt = Date.now();
        onTestFinished(() => {
          stoppedAt = undefined;
        });
      },
    },
    /** On the same data and port; `whileStopped` runs in between. */
    async restart(more = {}, whileStopped = async () => {}) {
      await server.close();
      await whileStopped();
      await start({ PORT: new URL(app.url).port, ...more });
    },
  };

  beforeAll(async () => {
    storage = await createStorage(onPostgres(), { migrated: true });
    await start();
    app.teacher = await app.logIn();
  });
  afterAll(async () => {
    await server?.close();
    await storage?.remove();
  });
  return app;
}
