// Deleting a student while something else writes their work. Only PostgreSQL runs the two at once.
import { setTimeout as sleep } from 'node:timers/promises';
import { sql } from 'drizzle-orm';
import { beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import { must } from '../support/client.ts';
import { ESSAY, setUpCoursework } from '../support/coursework.ts';
import { sheetPhoto } from '../support/photos.ts';
import { onPostgres } from '../support/storage.ts';

const course = setUpCoursework();

/** How long after the write the deletion is sent; before it, where negative. */
const HEAD_STARTS_MS = onPostgres() ? [-4, -1, 1, 4, 8, 16] : [-4, 0, 10];

let paper;
beforeAll(async () => {
  paper = await course.paper({ points: [50, 50] });
});

async function started() {
  const student = await course.student();
  const { id } = await course.assign(paper, student);
  await must(student.post(`/assessments/${id}/start`));
  return { id, student, path: `/assessments/${id}`, participant: `/assessments/${id}/participants/${student.id}` };
}

async function submitted() {
  const exam = await started();
  const { answers } = await must(exam.student.post(`${exam.path}/submit`, { answers: paper.answers(ESSAY) }));
  return { ...exam, answer: answers[0], review: `/reviews/${answers[0].review_id}` };
}

const teacher_review = { revised_score: 80, revised_feedback: '잘 썼습니다.' };

// biome-ignore format: one line a write
const WRITES = {
  'a draft': [started, ({ student, path }) => student.put(`${path}/drafts/${paper.questionIds[0]}`, { content: ESSAY, version: 0 })],
  'a submit': [started, ({ student, path }) => student.post(`${path}/submit`, { answers: paper.answers(ESSAY) })],
  'an upload': [started, async ({ student, id }) => student.upload(`/photos?assessment_id=${id}&question_id=${paper.questionIds[0]}`, await sheetPhoto())],
  'a change of due time': [started, ({ path }) => course.teacher.patch(path, { settings: { due_at: '2099-01-01T00:00:00Z' } })],
  'a change of their details': [started, ({ student }) => course.teacher.put(`/users/${student.id}`, { class_name: '월요반' })],
  'an invite': [started, ({ student }) => course.teacher.post(`/users/${student.id}/invite`)],
  'a reopening': [submitted, ({ participant }) => course.teacher.post(`${participant}/reopen`, { minutes: 10 })],
  'a re-run': [submitted, ({ answer }) => course.teacher.post('/reviews/evaluate-answer', { answer_id: answer.id })],
  'an approval': [submitted, ({ review }) => course.teacher.put(review, { status: 'approved', teacher_review })],
};

test.each(Object.keys(WRITES))('deleting a student during %s fails neither, and leaves nothing', async (name) => {
  const [prepare, write] = WRITES[name];
  const logged = vi.spyOn(course.app.ctx.log, 'error');
  onTestFinished(() => logged.mockRestore());
  for (const headStart of HEAD_STARTS_MS) {
    const exam = await prepare();
    const [written, deleted] = await Promise.all([
      sleep(Math.max(0, -headStart)).then(() => write(exam)),
      sleep(Math.max(0, headStart)).then(() => course.teacher.delete(`/users/${exam.student.id}`)),
    ]);
    expect([200, 401, 403, 404], `${headStart} ms: ${JSON.stringify(written.body)}`).toContain(written.status);
    expect(deleted.status).toBe(204);
  }
  for (const table of ['attempts', 'photos', 'answers', 'runs', 'reviews']) {
    expect((await course.app.ctx.db.execute(sql`select from ${sql.identifier(table)}`)).rows, table).toEqual([]);
  }
  expect(logged.mock.calls.map(([{ err }, message]) => `${message}: ${err?.cause ?? err}`)).toEqual([]);
});
