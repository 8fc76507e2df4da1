import { expect, test } from 'vitest';
import { box, button, compose, mark, submit } from '../support/answer-room.ts';
import { gone, see } from '../support/browser.ts';
import { classroomForThisFile } from '../support/classroom.ts';
import { must } from '../support/client.ts';

const MINUTE = 60_000;
const room = classroomForThisFile();
const timer = (page, text) => page.getByRole('timer').filter({ hasText: text });
const wake = (page) => page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));

async function assignTimed(settings = {}) {
  const work = await room.assign(1, { duration_minutes: 90, ...settings });
  const path = `/assessments/${work.id}`;
  const clock = () => must(work.student.get(`${path}/clock`));
  return {
    ...work,
    clock,
    take: () => must(work.student.get(`${path}/take`)),
    grant: (what, minutes) => must(room.teacher.post(`${path}/participants/${work.student.id}/${what}`, { minutes })),
    /** Moves the server's clock until `ms` are left. */
    async leave(ms) {
      const { deadline_at, server_time } = await clock();
      room.clock.advance(Date.parse(deadline_at) - Date.parse(server_time) - ms);
    },
  };
}

async function sit() {
  const work = await assignTimed();
  const page = await work.student.open(`/student/assessments/${work.id}/start`);
  await button(page, '시작하기').click();
  await see(box(page, 1));
  return { ...work, page };
}

test("the countdown is the server's on a fast device, gains extra time, and is right after sleep", async () => {
  const { student, id, take, grant, leave, clock } = await assignTimed();
  const page = await student.open();
  const serverNow = Date.parse((await clock()).server_time);
  await page.clock.setSystemTime(serverNow + 10 * MINUTE);
  await page.goto(`/student/assessments/${id}/start`);
  await see(page.getByText('90분이 흐르기 시작합니다'));
  expect((await take()).started_at).toBeNull();
  await page.evaluate(() => {
    new MutationObserver(() => {
      window.firstShown ??= document.querySelector('[role=timer]')?.textContent;
    }).observe(document.body, { childList: true, subtree: true });
  });
  await button(page, '시작하기').click();
  await see(box(page, 1));
  expect(await page.evaluate(() => window.firstShown)).toBe('90:00');

  await grant('extend', 10);
  await see(page.getByText('시험 시간이 늘어났습니다.'));
  await see(timer(page, /^99:/));

  await leave(5 * MINUTE);
  await wake(page);
  await see(page.getByText('5분 남았습니다.'));
  await see(timer(page, /^04:/));
});

test('time runs out in mid-syllable, and the last words reach the result', async () => {
  const { page, leave, take, student } = await sit();
  room.clock.stop();
  await leave(15_000);
  await wake(page);
  await see(timer(page, /^00:1/));
  await box(page, 1).pressSequentially('정당하');
  await compose(page, '다');
  await leave(0);
  await wake(page);
  await see(page.getByText('시험 시간이 끝났습니다.'));
  expect(await box(page, 1).isEditable()).toBe(false);
  await expect.poll(async () => (await take()).drafts).toMatchObject([{ content: '정당하다' }]);
  await leave(-MINUTE);
  await page.waitForURL('**/results');
  expect(await take()).toMatchObject({ auto_submitted: true, submitted_answers: [{ content: '정당하다' }] });
  expect((await student.get('/submissions')).body.total).toBe(1);
});

test('with the tab closed early, the server submits the draft by itself', async () => {
  const { page, leave, student } = await sit();
  await box(page, 1).fill('먼저 나간 글');
  await see(mark(page, '저장됨'));
  await page.close();
  await leave(-MINUTE);
  await expect.poll(async () => (await student.get('/submissions')).body.total).toBe(1);
});

test('offline at the deadline, it says what was not handed in and keeps it for a reopening', async () => {
  const { page, leave, take, grant } = await sit();
  await box(page, 1).fill('저장된 글');
  await see(mark(page, '저장됨'));
  await page.route('**/drafts/*', (route) => route.abort());
  await box(page, 1).fill('저장된 글과 못 보낸 글');
  room.clock.stop();
  await leave(3000);
  await wake(page);
  await see(timer(page, /^00:0/));
  await page.context().setOffline(true);
  await see(page.getByText('마지막에 쓴 부분을 보내지 못했습니다'));
  expect(await box(page, 1).inputValue()).toBe('저장된 글과 못 보낸 글');

  await leave(-MINUTE);
  await page.unrouteAll();
  await page.context().setOffline(false);
  await see(page.getByText('그 뒤에 쓴 부분은 제출되지 않았고'));
  expect((await take()).submitted_answers).toMatchObject([{ content: '저장된 글' }]);
  await page.reload();
  await see(page.getByText('저장된 글과 못 보낸 글'));

  await grant('reopen', 10);
  await page.reload();
  await see(mark(page, '저장됨'));
  expect((await take()).drafts).toMatchObject([{ content: '저장된 글과 못 보낸 글' }]);
});

test('a submit that comes after the deadline does not claim its last words, which are kept apart', async () => {
  const { id, page, leave, student } = await sit();
  await box(page, 1).fill('저장된 글');
  await see(mark(page, '저장됨'));
  for (const call of ['**/drafts/*', '**/clock']) await page.route(call, (route) => route.abort());
  await box(page, 1).fill('저장된 글과 늦은 글');
  await leave(-MINUTE);
  await submit(page);
  await see(page.getByText('그 뒤에 쓴 부분은 제출되지 않았고'));
  expect((await must(student.get(`/assessments/${id}/late-answers`))).items).toMatchObject([
    { content: '저장된 글과 늦은 글', submitted_content: '저장된 글' },
  ]);
});

test('with nothing written the attempt expires, and reopening unlocks the same page', async () => {
  const { page, leave, grant } = await sit();
  await leave(-MINUTE);
  await wake(page);
  await see(page.getByText('작성한 답안이 없어 제출되지 않았습니다.'));
  await grant('reopen', 20);
  await wake(page);
  await gone(page.getByText('시험 시간이 끝났습니다.'));
  await box(page, 1).fill('다시 쓴 글');
  await see(mark(page, '저장됨'));
  await see(timer(page, /^19:/));
});

test('the list states the terms, and work cannot be started before it opens', async () => {
  const now = Date.parse((await (await assignTimed()).clock()).server_time);
  const [opens_at, due_at] = [60, 600].map((minutes) => new Date(now + minutes * MINUTE).toISOString());
  const { student } = await assignTimed({ opens_at, due_at });
  const page = await student.open('/student/assessments');
  for (const term of ['제한 시간 90분', /부터 응시$/, /\d 마감$/]) await see(page.getByText(term));
  await page.getByRole('link', { name: '시작하기' }).click();
  await see(page.getByText('아직 열리지 않았습니다.'));
  expect(await button(page, '시작하기').isDisabled()).toBe(true);
  room.clock.advance(61 * MINUTE);
  await button(page, '시작하기').click();
  await see(page.getByRole('dialog').getByRole('timer'));
});
