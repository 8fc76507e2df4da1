// One server and one browser for a test file, with a teacher, students and papers made over HTTP.
import { existsSync } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { type Browser, chromium, request } from 'playwright-core';
import { afterAll, afterEach, beforeAll } from 'vitest';
import { readConfig } from '../../src/server/platform/config.ts';
import { type RunningServer, startServer } from '../../src/server/start.ts';

export const see = (locator) => locator.waitFor();
export const gone = (locator) => locator.waitFor({ state: 'hidden' });
const PASSWORD = 'classroom-password';

const chromiumPath = () =>
  process.env.PATH.split(delimiter)
    .map((folder) => join(folder, 'chromium'))
    .find(existsSync);

export function classroomForThisFile() {
  let server: RunningServer;
  let browser: Browser;
  let dir: string;
  let count = 0;
  async function actor(path, data) {
    const http = await request.newContext({ baseURL: server.url });
    const call = (method) => async (url, data) => {
      const reply = await http.fetch(`/api/v1${url}`, { method, data });
      return { status: reply.status(), body: reply.status() === 204 ? null : await reply.json() };
    };
    await call('POST')(path, data);
    return {
      get: call('GET'),
      post: call('POST'),
      put: call('PUT'),
      delete: call('DELETE'),
      async open(url) {
        const context = await browser.newContext({
          storageState: await http.storageState(),
          viewport: { width: 1280, height: 800 },
        });
        context.setDefaultTimeout(10_000);
        const page = await context.newPage();
        await page.goto(server.url + url);
        return page;
      },
    };
  }
  const room = {
    teacher: undefined,
    async addStudent() {
      const n = ++count;
      const { body: user } = await room.teacher.post('/users', { name: `김학생${n}`, identity_number: `s${n}` });
      const { code } = (await room.teacher.post(`/users/${user.id}/invite`)).body;
      return { ...user, ...(await actor(`/auth/invites/${code}`, { username: `student${n}`, password: PASSWORD })) };
    },
    async addPaper(fields = {}, questionCount = 3) {
      const { body: paper } = await room.teacher.post('/exam-papers', {
        university_id: 1,
        title: `제${++count}회 모의 논술`,
        year: 2024,
        ...fields,
      });
      const questions = [];
      for (let n = 1; n <= questionCount; n++) {
        const { body } = await room.teacher.post('/questions', {
          examPaperId: paper.id,
          title: `요약 ${n}`,
          instruction: '(가)를 요약하시오. (10~20자)',
          passages: [{ key: '가', content: '자유와 평등은 서로를 떠받친다. '.repeat(80) }],
          rubric: {
            intention: '요지를 파악하는지 본다.',
            criteria: [{ title: '요지', description: '자유와 평등의 관계를 밝힌다.' }],
          },
        });
        questions.push(body);
      }
      return { ...paper, questions };
    },
    /** A new student with a new paper assigned to them. */
    async assign(questionCount = 3) {
      const [student, paper] = [await room.addStudent(), await room.addPaper({}, questionCount)];
      const { body } = await room.teacher.post('/assessments', {
        title: '주간 평가',
        exam_paper_id: paper.id,
        student_ids: [student.id],
      });
      return { id: body.id, student, paper };
    },
  };
  beforeAll(async () => {
    dir = await mkdtemp(join(tmpdir(), 'nonsul-'));
    const config = readConfig({
      PORT: '0',
      NONSUL_DATA_DIR: dir,
      NONSUL_ADMIN_PASSWORD: PASSWORD,
      NONSUL_JUDGE: 'rules',
    });
    server = await startServer({ ...config, webDir: process.env.NONSUL_TEST_WEB_DIR ?? config.webDir });
    browser = await chromium.launch({
      executablePath: chromiumPath(),
      args: ['--disable-background-networking', '--disable-quic', '--disable-gpu'],
    });
    room.teacher = await actor('/auth/login', { username: 'admin', password: PASSWORD });
  });
  afterEach(() => Promise.all(browser.contexts().map((context) => context.close())));
  afterAll(async () => {
    await browser?.close();
    await server?.close();
    await rm(dir, { recursive: true, force: true });
  });
  return room;
}
