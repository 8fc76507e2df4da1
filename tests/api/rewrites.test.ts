import { expect, test } from 'vitest';
import { LIMITS } from '../../src/contract/limits.ts';
import { must } from '../support/client.ts';
import { ESSAY, problems, setUpCoursework } from '../support/coursework.ts';

const course = setUpCoursework();
const BETTER = `${ESSAY} 따라서 국가는 여건을 마련해야 한다.`;

/** The first of two questions, answered, marked and (unless it is released at once) approved with 70. */
async function releasedAnswer({ result_release = 'after_approval' } = {}) {
  const exam = await course.exam({ result_release, points: [40, 60], practice_open: false });
  const submission = await must(exam.submit(ESSAY));
  const [answer] = submission.answers;
  await course.marked(answer.review_id);
  if (result_release === 'after_approval') await course.approve(answer.review_id, 70);
  return { ...exam, submission, answer, start: () => exam.student.post(`/answers/${answer.id}/rewrite`) };
}

const submitTo = (student, { id }, { question_id }, content = BETTER) =>
  student.post(`/assessments/${id}/submit`, { answers: [{ question_id, content }] });

test('a rewrite holds the one question as it was, starts from the old text, and is resumed', async () => {
  const { student, answer, questionIds, start } = await releasedAnswer();
  await must(course.teacher.put(`/questions/${questionIds[0]}`, { title: '바뀐 문제' }));
  await must(course.teacher.delete(`/questions/${questionIds[0]}`));
  const [rewrite, again] = await Promise.all([must(start()), must(start())]);
  expect(again.id).toBe(rewrite.id);
  expect(rewrite).toMatchObject({ kind: 'rewrite', question_count: 1, duration_minutes: null, deadline_at: null });

  const path = `/assessments/${rewrite.id}`;
  expect(await must(student.get(`${path}/take`))).toMatchObject({
    questions: [{ id: questionIds[0], title: '문제 1' }],
    drafts: [{ content: ESSAY, version: 1 }],
  });
  await must(student.put(`${path}/drafts/${questionIds[0]}`, { content: '처음부터', version: 1 }));
  expect((await must(student.get(`${path}/drafts/${questionIds[0]}/versions`))).items[0].content).toBe(ESSAY);
  expect((await student.put(`${path}/drafts/${questionIds[1]}`, { content: '글', version: 0 })).status).toBe(404);
  expect(problems(await submitTo(student, rewrite, { question_id: questionIds[1] }))[0]).toContain('다시 쓰는 문제');
  expect((await must(student.get(`${path}/earlier-result`))).teacher_review.revised_score).toBe(70);
  expect((await must(submitTo(student, rewrite, answer))).questions).toMatchObject([{ title: '문제 1' }]);
});

test('a rewrite of assigned work waits for approval, counts alone, and leaves the first submission as it was', async () => {
  const { student, answer, submission, start } = await releasedAnswer();
  const first = () =>
    Promise.all([student.get(`/submissions/${submission.id}`), student.get(`/reviews/${answer.review_id}`)]);
  const before = await first();
  const rewrite = await must(start());
  const rewritten = await must(submitTo(student, rewrite, answer));
  const [{ id, review_id }] = rewritten.answers;
  await course.marked(review_id);

  const { items } = await must(course.teacher.get(`/reviews?student_id=${student.id}&status=pending_review`));
  expect(items).toMatchObject([{ id: review_id, assessment_title: '다시 쓰기 · 모의 논술' }]);
  const compare = (client) => must(client.get(`/answers/${id}/comparison`));
  expect(await compare(student)).toMatchObject({
    before: { answer_content: ESSAY, final_score: 70 },
    after: { answer_content: BETTER, final_score: null, ai_evaluation: null, teacher_review: null },
  });
  expect((await compare(course.teacher)).after.ai_evaluation).not.toBeNull();
  expect((await student.post(`/answers/${id}/rewrite`)).status).toBe(403);

  await course.approve(review_id, 90);
  expect((await compare(student)).after.final_score).toBe(90);
  expect((await must(student.get(`/submissions/${rewritten.id}`))).total_score).toBe(90);
  expect((await must(student.get(`/answers/${answer.id}/rewrite`))).rewrite).toEqual({
    assessment_id: rewrite.id,
    answer_id: id,
  });
  expect(await first()).toEqual(before);
  expect((await student.get(`/answers/${answer.id}/comparison`)).status).toBe(404);
  expect((await course.teacher.delete(`/users/${student.id}`)).status).toBe(204);
});

test('an assignment on the paper holds a rewrite back until its result is out', async () => {
  const { student, answer, paper, start } = await releasedAnswer({ result_release: 'immediate' });
  const rewrite = await must(start());
  const assignment = await course.assign(paper, student);
  expect((await start()).status).toBe(403);
  expect((await submitTo(student, rewrite, answer)).body.detail).toContain('결과가 공개된 뒤');

  const { answers } = await must(student.post(`/assessments/${assignment.id}/submit`, { answers: paper.answers() }));
  expect((await submitTo(student, rewrite, answer)).status).toBe(403);
  await course.approve(answers[0].review_id);
  expect((await must(submitTo(student, rewrite, answer))).answers[0].released).toBe(true);
});

test('an open rewrite keeps its original from being reopened, until the student deletes it', async () => {
  const { student, path, start } = await releasedAnswer({ result_release: 'immediate' });
  const rewrite = await must(start());
  const reopen = () => course.teacher.post(`${path}/participants/${student.id}/reopen`, {});
  expect((await reopen()).status).toBe(409);
  await must(student.delete(`/assessments/${rewrite.id}`));
  expect((await reopen()).status).toBe(200);
});

test('a practice is rewritten with results at once, up to the limit, and blocks no other practice', async () => {
  const [paper, student] = [await course.paper(), await course.student()];
  let [answer] = (await must(student.post('/submissions', { answers: paper.answers() }))).answers;
  for (let round = 1; round <= LIMITS.rewritesPerAnswer; round++) {
    const rewrite = await must(student.post(`/answers/${answer.id}/rewrite`));
    if (round === 1) await must(student.post('/assessments', { exam_paper_id: paper.id }));
    [answer] = (await must(submitTo(student, rewrite, answer))).answers;
  }
  expect((await student.post(`/answers/${answer.id}/rewrite`)).body.detail).toContain('10번까지');
});

test('a sheet shows the evaluation that was approved, and a student only what is released', async () => {
  const { id, student, answers, path } = await course.exam({ points: [50, 50] });
  const submission = await must(student.post(`${path}/submit`, { answers: answers(ESSAY) }));
  const [answer] = submission.answers;
  const approved = await course.marked(answer.review_id);
  await course.approve(answer.review_id);
  await must(course.teacher.post('/reviews/evaluate-answer', { answer_id: answer.id }));
  await course.rescore((await course.marked(answer.review_id)).evaluation_id, 1);

  expect((await must(student.get(`/print/submissions/${submission.id}`))).answers).toHaveLength(1);
  const printed = async (status) =>
    (await must(course.teacher.get(`/print/assessments/${id}?status=${status}`))).items[0].answers;
  expect(await printed('all')).toHaveLength(2);
  const [sheet, ...rest] = await printed('approved');
  expect(rest).toEqual([]);
  expect(sheet.ai_evaluation.total_score).toBe(approved.ai_evaluation.total_score);
  expect(sheet.ai_evaluation).not.toHaveProperty('teacher_alerts');
});
