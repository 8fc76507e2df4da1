import { expect, test } from 'vitest';
import { box, button, submit } from '../support/answer-room.ts';
import { browserForThisFile, see } from '../support/browser.ts';
import { must } from '../support/client.ts';
import { approve, FLAWED_ANSWER, submitMarked } from '../support/marked-answers.ts';
import { attachPhoto } from '../support/photos.ts';

const app = browserForThisFile();

test('a student rewrites beside the old feedback, and both see what changed', async () => {
  const student = await app.addStudent();
  const { id, review } = await submitMarked(app.teacher, student);
  const annotation = {
    id: 'a',
    start: 0,
    end: 3,
    quote: FLAWED_ANSWER.slice(0, 3),
    kind: 'comment',
    text: '주장을 먼저 밝히세요.',
  };
  const teacher_review = { revised_score: 70, revised_feedback: '결론이 약합니다.', annotations: [annotation] };
  await must(app.teacher.put(`/reviews/${review.id}`, { status: 'approved', teacher_review }));

  const page = await app.open(student, `/student/submissions/${id}/results`);
  await button(page, '다시 쓰기').click();
  expect(await box(page, 1).inputValue()).toBe(FLAWED_ANSWER);
  for (const feedback of ['결론이 약합니다.', annotation.text, '채점 포인트'])
    await see(page.getByText(feedback).first());
  await button(page, '논제와 제시문').click();
  await see(page.getByText('제시문 (가)', { exact: true }));
  await box(page, 1).fill(FLAWED_ANSWER.replace('안되요.', '신중해야 한다.'));
  await submit(page);
  await page.waitForURL('**/student/submissions');

  await page.goto(`/student/submissions/${id}/answers/${review.answer_id}`);
  await page.getByRole('link', { name: '다시 쓴 글과 비교' }).click();
  expect(
    await page
      .locator('del')
      .filter({ hasText: /^안되요\.$/ })
      .evaluate((del) => getComputedStyle(del).textDecorationLine),
  ).toBe('line-through');
  await see(page.getByText('글의 변화'));
  expect(await page.locator('ins').allTextContents()).toEqual(['신중해야 한다.']);
  const totals = (on) => on.getByRole('row', { name: '총점' }).getByRole('cell').allTextContents();
  expect(await totals(page)).toEqual(['70', '-', '-']);

  const [rewritten] = (await must(app.teacher.get('/reviews?status=pending_review'))).items;
  await must(approve(app.teacher, rewritten, 85));
  const desk = await app.open(app.teacher, `/evaluations/${rewritten.id}/review`);
  await desk.getByRole('link', { name: '이전 글과 비교' }).click();
  await expect.poll(() => totals(desk)).toEqual(['70', '85', '+15']);
});

test('a rewrite of photos alone is shown beside the earlier text, not as its deletion', async () => {
  const student = await app.addStudent();
  const { review } = await submitMarked(app.teacher, student, { release: 'immediate' });
  const { id: assessment_id } = await must(student.post(`/answers/${review.answer_id}/rewrite`));
  await must(attachPhoto(student, { assessment_id, question_id: review.question_id }));
  const { answers } = await must(student.post(`/assessments/${assessment_id}/submit`, { answers: [] }));

  const page = await app.open(student, `/student/submissions/${answers[0].submission_id}/answers/${answers[0].id}`);
  await page.getByRole('link', { name: '이전 글과 비교' }).click();
  await see(page.getByRole('region', { name: '다시 쓴 글', exact: true }).getByRole('img', { name: '1쪽' }));
  await see(page.getByRole('region', { name: '이전 글', exact: true }).getByText(FLAWED_ANSWER.slice(0, 20)));
  expect(await page.locator('del').count()).toBe(0);
});
