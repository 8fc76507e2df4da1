// An exam room while things happen elsewhere: on another device, at the teacher's desk, or in the network.
import { expect, test } from 'vitest';
import { box, button, dot, mark, submit } from '../support/answer-room.ts';
import { gone, see } from '../support/browser.ts';
import { classroomForThisFile } from '../support/classroom.ts';
import { must } from '../support/client.ts';
import { attachPhoto, sheetPhoto } from '../support/photos.ts';

const room = classroomForThisFile();
const MINUTE = 60_000;
const wake = (page) => page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));

/** Until the page is loaded again. `page.route` would miss the last save of a page that is closing. */
const cutOffSaves = (page) =>
  page.evaluate(() => {
    const send = window.fetch;
    window.fetch = (url, options) => (url.includes('/drafts/') ? Promise.reject(new TypeError()) : send(url, options));
  });

async function sit(questionCount, settings = {}) {
  const work = await room.assign(questionCount, settings);
  const { id, student, paper } = work;
  await must(student.post(`/assessments/${id}/start`));
  const page = await student.open(`/student/assessments/${id}/start`);
  return {
    ...work,
    page,
    take: () => must(student.get(`/assessments/${id}/take`)),
    phoneSaves: (number, content, version) =>
      must(student.put(`/assessments/${id}/drafts/${paper.questions[number - 1].id}`, { content, version })),
  };
}

test("a laptop that submits without the phone's text gets it first, and a submit with no reply can be tried again", async () => {
  const { page, take, phoneSaves } = await sit(2);
  await page.route('**/clock', (route) => route.abort());
  await box(page, 1).fill('노트북의 글.');
  await see(mark(page, '저장됨'));
  await phoneSaves(1, '노트북의 글. 전화기의 글.', 1);
  await phoneSaves(2, '전화기의 둘째 답.', 0);
  await dot(page, 2).click();
  await submit(page);
  await see(page.getByText('아직 제출하지 않았습니다.'));
  await expect.poll(() => box(page, 2).inputValue()).toBe('전화기의 둘째 답.');

  // The time-out is the browser's own, which no fake clock moves.
  await page.evaluate(() => {
    const timeout = AbortSignal.timeout.bind(AbortSignal);
    AbortSignal.timeout = () => timeout(500);
    window.restoreTimeout = () => Object.assign(AbortSignal, { timeout }) && undefined;
  });
  await page.route('**/submit', () => {}, { times: 1 });
  await submit(page);
  await see(page.getByText('글은 그대로 있으니 다시 제출해주세요.'));
  await expect.poll(() => box(page, 2).isEditable()).toBe(true);
  await page.evaluate(() => window.restoreTimeout());
  await submit(page);
  await page.waitForURL('**/student/submissions');
  expect((await take()).submitted_answers).toMatchObject([
    { content: '노트북의 글. 전화기의 글.' },
    { content: '전화기의 둘째 답.' },
  ]);
});

test('an open room picks up text, photos, a corrected 논제, a common passage and a submit', async () => {
  const { id, page, student, paper, phoneSaves } = await sit(1);
  const [question] = paper.questions;
  await see(box(page, 1));
  await phoneSaves(1, '같은 문장이다.', 0);
  await must(attachPhoto(student, { assessment_id: id, question_id: question.id }));
  await must(room.teacher.put(`/questions/${question.id}`, { instruction: '(가)를 비판하시오. (10~20자)' }));
  await must(
    room.teacher.put(`/exam-papers/${paper.id}`, {
      data: { passages: [{ key: '나', content: '모든 문제에 딸린 글' }] },
    }),
  );
  await wake(page);
  await expect.poll(() => box(page, 1).inputValue(), { timeout: 10_000 }).toBe('같은 문장이다.');
  await see(page.getByRole('img', { name: '1쪽 크게 보기' }));
  await see(page.getByText('모든 문제에 딸린 글'));
  const notice = page.getByRole('alert').filter({ hasText: '문제 1의 논제가 바뀌었습니다.' });
  await see(notice.locator('ins', { hasText: '비판하시오' }));
  await button(notice, '확인').click();
  await gone(notice);

  await page.route('**/clock', (route) => route.abort());
  await phoneSaves(1, '같은 문장이다. 전화기다.', 1);
  await box(page, 1).fill('같은 문장이다. 노트북이다.');
  await button(page, '두 글 이어 붙이기').click();
  expect(await box(page, 1).inputValue()).toBe('같은 문장이다. 전화기다. 노트북이다.');
  await see(mark(page, '저장됨'));

  await page.unroute('**/clock');
  await must(student.post(`/assessments/${id}/submit`, { answers: [{ question_id: question.id, content: '낸 글' }] }));
  await wake(page);
  await see(page.getByText('이미 제출됨'));
  expect([await box(page, 1).inputValue(), await box(page, 1).isDisabled()]).toEqual(['낸 글', true]);
});

test('unsent text is sent from another page; too late, it is shown and the teacher accepts it', async () => {
  const { id, page, student, take } = await sit(1, { duration_minutes: 10 });
  page.on('dialog', (leaving) => leaving.accept());
  async function leaveUnsent(text, meanwhile = () => {}) {
    await cutOffSaves(page);
    await box(page, 1).fill(text);
    await see(mark(page, '오프라인'));
    await page.getByRole('link', { name: '돌아가기' }).click();
    await page.waitForURL('**/student/exams');
    meanwhile();
    await page.reload();
  }

  await leaveUnsent('끊긴 동안 쓴 글.');
  await expect
    .poll(async () => (await take()).drafts, { timeout: 20_000 })
    .toMatchObject([{ content: '끊긴 동안 쓴 글.' }]);

  await page.goBack();
  await leaveUnsent('끊긴 동안 쓴 글. 마감을 넘긴 글.', () => room.clock.advance(11 * MINUTE));
  const notice = page.getByRole('region', { name: '이 기기에 남아 있던 글' });
  await see(notice.getByText('글은 서버에 따로 보관했습니다.'));
  await notice.getByRole('link', { name: '열기' }).click();
  await see(page.getByText('끊긴 동안 쓴 글. 마감을 넘긴 글.'));

  const desk = await room.teacher.open(`/assessments/${id}`);
  await button(desk, '늦게 도착한 글 1').click();
  await see(desk.getByRole('dialog', { name: student.name }).locator('ins', { hasText: '마감을 넘긴 글.' }));
  await button(desk, '답안으로 받기').click();
  await see(desk.getByText('답안으로 받음'));
  expect((await take()).submitted_answers).toMatchObject([{ content: '끊긴 동안 쓴 글. 마감을 넘긴 글.' }]);
});

test('text that a closed tab never sent is shown after a submit from another device, and leaves that answer alone', async () => {
  const { id, page, student, paper, take } = await sit(1);
  await cutOffSaves(page);
  await box(page, 1).fill('노트북에만 남은 글.');
  await see(mark(page, '오프라인'));
  const laptop = page.context();
  const answers = [{ question_id: paper.questions[0].id, content: '전화기로 낸 글.' }];
  await page.close();
  await must(student.post(`/assessments/${id}/submit`, { answers }));

  const home = await laptop.newPage();
  await home.goto('/student/exams');
  const notice = home.getByRole('region', { name: '이 기기에 남아 있던 글' });
  await see(notice.getByText('글은 서버에 따로 보관했습니다.'));
  await notice.getByText('글 보기').click();
  await see(notice.getByText('노트북에만 남은 글.'));
  expect((await take()).submitted_answers).toMatchObject([{ content: '전화기로 낸 글.' }]);
  const desk = await room.teacher.open(`/assessments/${id}`);
  await see(button(desk, '늦게 도착한 글 1'));
});

test('pages leave together, and one that is lost at the deadline is named in a notice that stays', async () => {
  const { page, take } = await sit(1, { duration_minutes: 10 });
  const uploads = [];
  await page.route('**/photos?*position=*', (route) => uploads.push(route));
  await button(page, '사진').click();
  const buffer = await sheetPhoto();
  const files = ['앞면.jpg', '뒷면.jpg'].map((name) => ({ name, mimeType: 'image/jpeg', buffer }));
  await page.locator('input[type=file][multiple]').setInputFiles(files);
  await expect.poll(() => uploads.length).toBe(2);
  const [front, back] = uploads.toSorted((a, b) => a.request().url().localeCompare(b.request().url()));
  await front.continue();
  await see(page.getByText('사진 2장 중 1장 올림'));

  room.clock.advance(11 * MINUTE);
  await wake(page);
  await see(page.getByText('올리던 사진을 마저 보내고 있습니다.'));
  await back.abort();
  await see(page.getByText('마감 전에 서버에 도착한 답안이 제출되었습니다.'));
  await see(page.getByRole('alert').getByText('뒷면.jpg: 네트워크 오류가 발생했습니다.'));
  expect([(await take()).auto_submitted, page.url().endsWith('/start')]).toEqual([true, true]);
});

test('a short question has a box for each blank, a worked one a preview, and a practice ends on its result', async () => {
  const [student, paper] = [await room.addStudent(), await room.addPaper({}, 0)];
  const add = (fields) =>
    must(room.teacher.post('/questions', { examPaperId: paper.id, instruction: '답하시오.', ...fields }));
  await add({ title: '문제 1-1', kind: 'short', answerKey: [['역설법'], ['반어법']] });
  await add({ title: '수리', kind: 'worked' });
  const { id } = await must(student.post('/assessments', { exam_paper_id: paper.id }));
  const page = await student.open(`/student/assessments/${id}/start`);
  const blank = (number) => page.getByRole('textbox', { name: `문제 1-1 답안 (${number})` });
  await see(page.getByRole('heading', { name: '문제 1-1', exact: true }));
  await blank(2).fill('반어법');
  await see(mark(page, '저장됨'));
  await page.reload();
  expect([await blank(1).inputValue(), await blank(2).inputValue()]).toEqual(['', '반어법']);

  await dot(page, 2).click();
  await box(page, 2).fill('넓이는 ');
  await button(page, '루트').click();
  await page.keyboard.type('2');
  await see(page.getByRole('region', { name: '문제 2 미리 보기' }).locator('.katex'));
  await submit(page);
  await page.waitForURL('**/results');
  expect((await must(student.get(`/assessments/${id}/take`))).submitted_answers).toMatchObject([
    { content: '(1) \n(2) 반어법' },
    { content: '넓이는 $$\\sqrt{2}$$' },
  ]);
});
