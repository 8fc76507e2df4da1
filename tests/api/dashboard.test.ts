import { eq, sql } from 'drizzle-orm';
import { expect, test } from 'vitest';
import { reviews, runs } from '../../src/server/platform/db/schema/submissions.ts';
import { must } from '../support/client.ts';
import { setUpCoursework } from '../support/coursework.ts';

const course = setUpCoursework();
const { app } = course;
const dashboard = () => must(course.teacher.get('/dashboard'));
const reviewIds = ({ items }) => items.map(({ review_id }) => review_id);

const submitted = async () => (await course.exam()).marked();

test('an empty academy has taken no step and has no work', async () => {
  expect(await dashboard()).toEqual({
    setup: { academy: false, paper: false, student: false, assessment: false },
    waiting: { total: 0, capped: false, items: [] },
    failed: { total: 0, items: [] },
    unsubmitted: { total: 0, items: [] },
    recent: [],
  });
});

test('work moves from unsubmitted to waiting to approved', async () => {
  const exam = await course.exam();
  const absent = await course.student('강결석');
  await must(course.teacher.post(`${exam.path}/participants`, { student_ids: [absent.id] }));
  expect(await dashboard()).toMatchObject({
    setup: { paper: true, student: true, assessment: true },
    unsubmitted: { total: 2, items: [{ assessment_id: exam.id, names: ['강결석', '김학생'] }] },
  });

  const review = await exam.marked();
  expect(await dashboard()).toMatchObject({
    unsubmitted: { total: 1, items: [{ participant_count: 2, missing_count: 1, names: ['강결석'] }] },
    waiting: { total: 1, items: [{ review_id: review.id, student_name: '김학생', score: review.final_score }] },
    recent: [{ submission_id: review.submission_id, approved: false }],
  });

  await course.approve(review.id);
  await must(course.teacher.delete(exam.path));
  expect(await dashboard()).toMatchObject({
    waiting: { total: 0 },
    unsubmitted: { total: 0 },
    recent: [{ approved: true }],
  });
});

test('assigned work waits ahead of earlier practice, oldest first', async () => {
  const [paper, student] = [await course.paper(), await course.student()];
  const { id } = await must(
    student.post('/assessments', { title: '연습', exam_paper_id: paper.id, student_ids: [student.id] }),
  );
  const practice = await must(student.post(`/assessments/${id}/submit`, { answers: paper.answers() }));
  const [first, second] = [await submitted(), await submitted()];
  expect(reviewIds((await dashboard()).waiting)).toEqual([first.id, second.id, practice.answers[0].review_id]);
});

test('failed marking shows its cause until it is tried again', async () => {
  const { id, answer_id, evaluation_id } = await submitted();
  const error = '채점기가 응답하지 않습니다.';
  await app.ctx.db.update(runs).set({ state: 'failed', error }).where(eq(runs.id, evaluation_id));
  await app.ctx.db.update(reviews).set({ latestDoneRunId: null }).where(eq(reviews.id, id));
  expect((await dashboard()).failed).toMatchObject({ total: 1, items: [{ review_id: id, answer_id, error }] });

  await must(course.teacher.post('/reviews/evaluate-answer', { answer_id }));
  expect((await dashboard()).failed).toEqual({ total: 0, items: [] });
});

test('a backlog is counted up to a bound, and says so', async () => {
  const { answer_id, question_id } = await submitted();
  await app.ctx.db.execute(sql`
    with more_questions as (
      insert into questions (paper_id, number, content, created_at, updated_at)
      select paper_id, n + 1, content, created_at, updated_at from questions, generate_series(1, 1000) n
      where id = ${question_id} returning id
    ), more_answers as (
      insert into answers (submission_id, question_id, snapshot_id, content, word_count)
      select submission_id, more_questions.id, snapshot_id, content, word_count from answers, more_questions
      where answers.id = ${answer_id} returning id
    ) insert into reviews (answer_id) select id from more_answers`);
  const { waiting } = await dashboard();
  expect(waiting).toMatchObject({ total: 1000, capped: true });
  expect(waiting.items).toHaveLength(6);
});
