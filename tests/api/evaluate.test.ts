import { expect, test } from 'vitest';
import { LIMITS } from '../../src/contract/limits.ts';
import { answers, runs } from '../../src/server/platform/db/schema/submissions.ts';
import { ESSAY, problems, setUpCoursework } from '../support/coursework.ts';

const course = setUpCoursework();

const evaluate = (question_id, student_answer, more = {}) =>
  course.teacher.post('/evaluation/evaluate', { question_id, student_answer, ...more });

test('a text gets the evaluation that submitting it would, and nothing is stored', async () => {
  const exam = await course.exam();
  const { body } = await evaluate(exam.questionIds[0], ESSAY, { student_id: exam.student.id });
  expect(body).toMatchObject({ success: true, error: null });
  expect(body.data.total_score).toBeGreaterThan(0);
  const { db } = course.app.ctx;
  expect([await db.$count(answers), await db.$count(runs)]).toEqual([0, 0]);

  const review = await exam.marked();
  expect(body.data).toEqual({ ...review.ai_evaluation, evaluated_at: expect.any(String) });
});

test('a blank text scores 0, and one over the limit is refused', async () => {
  const [questionId] = (await course.paper()).questionIds;
  expect((await evaluate(questionId, ' \n')).body.data.total_score).toBe(0);
  const tooLong = '가'.repeat(LIMITS.answerCharacters + 1);
  expect(problems(await evaluate(questionId, tooLong))).toEqual(['답안은 20,000자를 넘을 수 없습니다.']);
});

test('a question that is unknown or deleted is not found', async () => {
  const [questionId] = (await course.paper()).questionIds;
  await course.teacher.delete(`/questions/${questionId}`);
  for (const id of [questionId, 999_999]) {
    expect(await evaluate(id, ESSAY)).toEqual({ status: 404, body: { detail: '문제를 찾을 수 없습니다.' } });
  }
});
