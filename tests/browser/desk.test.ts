import type { Page } from 'playwright-core';
import { beforeAll, beforeEach, expect, test, vi } from 'vitest';
import { browserForThisFile } from '../support/browser.ts';
import { addPaperWithQuestion, addStudent, controlsOf } from '../support/management.ts';
import { approve, holdRun, submitMarked } from '../support/marked-answers.ts';

const app = browserForThisFile();
let teacher;
let student;
let page: Page;
const { alert, box, button, see } = controlsOf(() => page);
const score = () => page.getByRole('spinbutton', { name: '최종 점수' });
const notes = () => page.getByRole('list', { name: '답안에 표시한 곳' });
const submit = (options?) => submitMarked(teacher, student, options);
const stored = async ({ id }) => (await teacher.get(`/reviews/${id}`)).body;

async function press(...keys) {
  for (const key of keys) await page.keyboard.press(key);
}
async function openReview({ id }) {
  await page.goto(`/evaluations/${id}/review`);
  await score().waitFor();
}
async function commentOnSelection(words) {
  await press('c');
  await box('이 부분에 남길 말').waitFor();
  await page.keyboard.insertText(words);
  await press('Enter');
}

/** One question answered by `count` students, and its queue. */
async function fillQueue(count) {
  const { paper, question } = await addPaperWithQuestion(teacher, '연속 첨삭');
  const students = await Promise.all(
    Array.from({ length: count }, (_, n) => addStudent(teacher, `수강생${n}`, `Q${paper.id}-${n}`)),
  );
  const title = `평가 ${paper.id}`;
  const { body: assessment } = await teacher.post('/assessments', {
    title,
    exam_paper_id: paper.id,
    student_ids: students.map(({ id }) => id),
  });
  for (const { id } of students) {
    const answers = [{ question_id: question.id, content: '요약하면 복원은 필요하다. 근거는 두 가지다.' }];
    expect(
      (await teacher.post(`/assessments/${assessment.id}/submit`, { student_id: id, answers })).status,
    ).toBeLessThan(300);
  }
  await vi.waitUntil(
    async () =>
      (await teacher.get(`/reviews?assessment_id=${assessment.id}`)).body.items.every((row) => row.ai_evaluation),
    { timeout: 30_000, interval: 200 },
  );
  const { items } = (await teacher.get(`/review-queue?assessment_id=${assessment.id}`)).body;
  return { title, items, href: `/evaluations/${items[0].id}/review?queue=${assessment.id}` };
}

beforeAll(async () => {
  teacher = app.teacher;
  student = await app.addStudent('김민지');
});
beforeEach(async () => {
  page = await app.open(teacher);
});

test('ten answers in a row are marked and approved by keyboard alone', async () => {
  const { title, items } = await fillQueue(10);
  const before = await Promise.all(items.map(stored));
  await page.goto('/evaluations');
  await button(`${title} 문제 1 첨삭 시작`).press('Enter');
  for (const index of items.keys()) {
    await see(`${index + 1} / 10`);
    await page.getByRole('link', { name: items[index].student_name, exact: true }).waitFor();
    if (index % 3 !== 1) {
      await press('a');
      continue;
    }
    await press('ArrowDown', 'ArrowDown', 'ArrowRight');
    await commentOnSelection(`근거를 밝히세요 ${index}`);
    await press('Shift+Digit1', '1', 'Control+Enter');
  }
  await see('이 문제의 첨삭을 모두 마쳤습니다');

  for (const [index, { ai_evaluation, ...review }] of before.entries()) {
    const { status, teacher_review } = await stored(review);
    const [first] = ai_evaluation.detailed_evaluation.content_evaluation.evaluation_items;
    expect(status).toBe('approved');
    if (index % 3 !== 1) {
      expect(teacher_review).toMatchObject({
        revised_score: ai_evaluation.total_score,
        item_scores: null,
        annotations: [],
      });
      continue;
    }
    expect(teacher_review.item_scores[0].score).toBe(1);
    expect(teacher_review.revised_score).toBeCloseTo(ai_evaluation.total_score - first.score + 1);
    expect(teacher_review.annotations).toMatchObject([{ quote: '근거는', text: `근거를 밝히세요 ${index}` }]);
  }
});

test('a queue skips, undoes, stays on a failure, and reads keys by their place', async () => {
  const { items, href } = await fillQueue(2);
  const send = (init) =>
    page.evaluate((key) => document.body.dispatchEvent(new KeyboardEvent('keydown', { bubbles: true, ...key })), init);
  await page.goto(href);
  await score().waitFor();
  expect(await page.evaluate(() => document.documentElement.scrollHeight <= innerHeight)).toBe(true);
  await send({ code: 'KeyA', key: 'a', repeat: true });
  await send({ code: 'KeyA', key: 'ㅁ', isComposing: true });
  await press('n');
  await see('2 / 2');
  await press('p');
  await see('1 / 2');
  await score().waitFor();

  await page.route('**/api/v1/reviews/*', (route) => route.abort());
  await press('a');
  await see('저장하지 못했습니다');
  await see('1 / 2');
  await page.unrouteAll();
  expect((await stored(items[0])).revision).toBe(0);

  await send({ code: 'KeyA', key: 'ㅁ' });
  await see('2 / 2');
  await press('u');
  await see('1 / 2');
  await press('h');
  await page.getByRole('list', { name: '첨삭 기록' }).getByText('검수 취소').waitFor();
  expect((await stored(items[0])).status).toBe('pending_review');
});

test('exactly the chosen characters stay marked, past an emoji, a line break, a badge and an equal word', async () => {
  const { review } = await submit({ texts: ['첫째😀\r\n둘째 근거 그리고 근거'] });
  await openReview(review);
  await press('ArrowRight', 'ArrowRight', 'ArrowRight');
  await commentOnSelection('앞의 것');
  const piece = await box('학생 답안').locator('[data-start]').last().boundingBox();
  await page.mouse.dblclick(piece.x + piece.width - 8, piece.y + piece.height / 2);
  await page.getByRole('toolbar').getByRole('button', { name: '고쳐 쓰기' }).click();
  await box('고쳐 쓸 표현').fill('논거');
  await button('리뷰 저장').click();
  await see('리뷰 저장 완료');

  await openReview(review);
  const marked = await box('학생 답안')
    .locator('[data-marked]')
    // The marker has a suggestion of its own on the emoji.
    .filter({ hasNotText: '😀' })
    .evaluateAll((pieces) => pieces.map((each) => [each.dataset.start, each.textContent]));
  expect(marked).toEqual([
    ['8', '근거'],
    ['15', '근거'],
  ]);
  expect((await stored(review)).teacher_review.annotations).toMatchObject([
    { start: 8, end: 10, text: '앞의 것' },
    { start: 15, end: 17, replacement: '논거' },
  ]);
});

test('suggestions are accepted and dismissed, and a comment is removed from the bank, put back and reused', async () => {
  const { review } = await submit();
  await openReview(review);
  await press('y', 'x', 'ArrowDown', 'c');
  await box('이 부분에 남길 말').fill('비교의 기준을 먼저 밝히세요');
  await button('보관함에 넣기').click();
  await see('보관함에 넣었습니다');
  await press('Escape', 'ArrowDown', 'c');
  await box('이 부분에 남길 말').fill('기준을 먼저 밝히');
  await expect.poll(() => page.getByRole('list', { name: '보관함' }).getByRole('listitem').count()).toBe(1);
  await button('비교의 기준을 먼저 밝히세요').waitFor();
  await button('보관함에서 빼기').click();
  await page.getByRole('list', { name: '보관함' }).waitFor({ state: 'detached' });
  await button('되돌리기').click();
  await button('비교의 기준을 먼저 밝히세요').waitFor();
  await box('이 부분에 남길 말').press('End');
  await press('ArrowDown', 'Enter', 'Enter', 'Control+Enter');
  await page.waitForURL('**/evaluations');

  const { annotations, settled_findings } = (await stored(review)).teacher_review;
  const accepted = review.ai_evaluation.findings[settled_findings.find(({ action }) => action === 'accepted').index];
  expect(settled_findings.map(({ action }) => action).sort()).toEqual(['accepted', 'dismissed']);
  expect(annotations.map(({ text }) => text).sort()).toEqual([accepted.message, '비교의 기준을 먼저 밝히세요'].sort());
  expect((await teacher.get('/comments?search=기준을 먼저 밝히')).body.items).toMatchObject([{ use_count: 1 }]);
});

test('unfinished marking comes back and is mentioned to others, and is kept through a conflict', async () => {
  const { review } = await submit();
  const other = await app.addTeacher();
  await openReview(review);
  await press('ArrowDown');
  await commentOnSelection('잃으면 안 되는 의견');
  await score().fill('7');
  await see('임시 저장됨');
  await (await app.open(other, `/evaluations/${review.id}/review`)).getByText('선생님도 이 답안을 첨삭하고').waitFor();
  await approve(other, review, 85, '먼저 저장한 첨삭');

  await openReview(review);
  await see('작성 중이던 첨삭을 불러왔습니다');
  await button('검수 완료').click();
  await alert('같은 부분을 고쳐').getByText('85').waitFor();
  await notes().getByText('잃으면 안 되는 의견').waitFor();
  expect([await score().inputValue(), (await stored(review)).final_score]).toEqual(['7', 85]);
  await button('내 내용으로 저장').click();
  await page.waitForURL('**/evaluations');
  expect((await stored(review)).teacher_review).toMatchObject({
    revised_score: 7,
    revised_feedback: '먼저 저장한 첨삭',
    annotations: [{ text: '잃으면 안 되는 의견' }],
  });
});

test("an approval whose reply is lost can be repeated, and a colleague's replaced work restored", async () => {
  const { review } = await submit();
  await approve(await app.addTeacher(), review, 85, '먼저 저장한 첨삭');
  await teacher.put(`/reviews/${review.id}`, { status: 'pending_review' });
  await openReview(review);
  await score().fill('70');
  let isLost = false;
  await page.route(`**/api/v1/reviews/${review.id}`, async (route) => {
    if (isLost || route.request().method() !== 'PUT') return route.fallback();
    isLost = true;
    await route.fetch();
    await route.abort();
  });
  await button('검수 완료').click();
  await see('저장하지 못했습니다');
  await button('검수 완료').click();
  await page.waitForURL('**/evaluations');
  expect(await stored(review)).toMatchObject({ status: 'approved', final_score: 70 });

  await openReview(review);
  await press('h');
  await button('이 내용 불러오기').first().click();
  await expect.poll(() => score().inputValue()).toBe('85');
});

test('a typed total shows as an adjustment, and a newer result leaves begun work alone', async () => {
  const { review } = await submit();
  await openReview(review);
  await score().fill(String(review.final_score - 5));
  await see('선생님 조정 −5');
  await button('조정 지우기').click();
  expect(await score().inputValue()).toBe(String(review.final_score));
  await box('코멘트').fill('쓰기 시작한 말');
  await button('재평가').click();
  await see('작성 중인 첨삭은 그대로 두었습니다.');
  const [request] = await Promise.all([
    page.waitForRequest((sent) => sent.postDataJSON()?.status === 'approved'),
    button('검수 완료').click(),
  ]);
  expect(request.postDataJSON().evaluation_id).toBe(review.evaluation_id);
});

test('many are approved at once, with the reason for one skipped, and an approval is withdrawn', async () => {
  const { reviews } = await submit({ title: '한꺼번에', texts: ['하나.', '둘.', '셋.'] });
  await holdRun(app, reviews[2], 'failed');
  await page.goto('/evaluations?search=한꺼번에');
  await button('대기 3건 모두 선택').click();
  await button('선택한 3건 검수 완료').click();
  await button('검수 완료').click();
  await see('1건은 검수하지 않고 건너뛰었습니다');
  await page.getByRole('link', { name: '김민지 · 문제 3' }).waitFor();

  await button('김민지 문제 1 검수 취소').click();
  await button('검수 취소').click();
  await see('검수를 취소했습니다');
  const states = (await Promise.all(reviews.map(stored))).map(({ status }) => status);
  expect(states).toEqual(['pending_review', 'approved', 'pending_review']);
});
