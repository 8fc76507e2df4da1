// Kills the built command in the middle of writes. Run `npm run build:cli` first.
import { afterAll, expect, test, vi } from 'vitest';
import { readConfig } from '../../src/server/platform/config.ts';
import { openDatabase } from '../../src/server/platform/db/open.ts';
import { runs } from '../../src/server/platform/db/schema/submissions.ts';
import { createLog } from '../../src/server/platform/log.ts';
import { TEST_SETTINGS } from '../support/app.ts';
import { addUser, logIn, must } from '../support/client.ts';
import { ESSAY } from '../support/coursework.ts';
import { serveNonsul } from '../support/process.ts';
import { createStorage } from '../support/storage.ts';

const KILLS = 10;
const STUDENTS = 4;

let storage;
let server;
const url = () => server.url;

afterAll(async () => {
  await server?.stop('SIGKILL');
  await storage?.remove();
});

/** The reply, or null where the server died before giving one. */
const unlessKilled = (request) => request.catch(() => null);

const textAt = (version) => `${ESSAY} ${'가'.repeat(version)}`;

test('ten kills lose no acknowledged write, and each submission is marked once', { timeout: 300_000 }, async () => {
  storage = await createStorage();
  const env = { ...TEST_SETTINGS, ...storage.env };
  server = await serveNonsul(env);
  const teacher = await logIn(url);
  const paper = await must(teacher.post('/exam-papers', { university_id: 1, title: '모의 논술', year: 2026 }));
  const rubric = { sampleAnswer: '(가)에서 자유는 간섭의 부재이고, (나)에서 자유는 선택할 여건의 보장이다.' };
  const question = await must(
    teacher.post('/questions', { examPaperId: paper.id, title: '문제', instruction: '비교하시오.', rubric }),
  );
  const students = [];
  while (students.length < STUDENTS) students.push(await addUser(url, teacher));
  const student_ids = students.map(({ id }) => id);
  const assign = async () =>
    `/assessments/${(await must(teacher.post('/assessments', { title: '평가', exam_paper_id: paper.id, student_ids }))).id}`;

  const writing = await assign();
  const versions = students.map(() => 0);
  const submissionIds = [];

  for (let round = 0; round < KILLS; round++) {
    const submitting = await assign();
    const submit = (student) =>
      student.post(`${submitting}/submit`, { answers: [{ question_id: question.id, content: textAt(student.id) }] });
    const before = [...versions];

    const autosaves = students.map(async (student, index) => {
      for (;;) {
        const version = versions[index];
        const reply = await unlessKilled(
          student.put(`${writing}/drafts/${question.id}`, { content: textAt(version + 1), version }),
        );
        if (!reply) return;
        expect(reply).toEqual({ status: 200, body: { version: version + 1 } });
        versions[index] += 1;
      }
    });
    await vi.waitUntil(() => versions.every((version, index) => version > before[index]), {
      timeout: 30_000,
      interval: 5,
    });
    // The kill follows the first, second or third acknowledgement at once, with the other submits under way.
    let awaited = 1 + (round % 3);
    const replies = await Promise.all(
      students.map(async (student) => {
        const reply = await unlessKilled(submit(student));
        if (--awaited === 0) await server.stop('SIGKILL');
        return reply;
      }),
    );
    await Promise.all(autosaves);
    expect(replies.filter(Boolean).length).toBeGreaterThan(0);

    server = await serveNonsul(env);
    for (const [index, student] of students.entries()) {
      const [draft] = (await must(student.get(`${writing}/take`))).drafts;
      // The save under way may have been stored without its reply.
      expect([versions[index], versions[index] + 1]).toContain(draft.version);
      expect(draft.content).toBe(textAt(draft.version));
      versions[index] = draft.version;

      if (replies[index]) {
        expect(replies[index].status).toBe(200);
        expect(await must(student.get(`${submitting}/take`))).toMatchObject({
          submission_id: replies[index].body.id,
          submitted_answers: [{ content: textAt(student.id) }],
        });
      }
      submissionIds.push((await must(submit(student))).id);
    }
  }

  const { items } = await must(teacher.get('/submissions'));
  expect(items.map(({ id }) => id).sort()).toEqual(submissionIds.sort());
  const answers = items.flatMap((submission) => submission.answers);
  expect(answers).toHaveLength(KILLS * STUDENTS);
  for (const { review_id } of answers) {
    const isMarked = async () => (await must(teacher.get(`/reviews/${review_id}`))).marking.state === 'done';
    await vi.waitUntil(isMarked, { timeout: 60_000, interval: 500 });
  }

  await server.stop();
  const database = await openDatabase(readConfig(env), createLog('error'));
  const marked = await database.db.select({ answerId: runs.answerId }).from(runs).finally(database.close);
  expect(marked.map(({ answerId }) => answerId).sort()).toEqual(answers.map(({ id }) => id).sort());
});
