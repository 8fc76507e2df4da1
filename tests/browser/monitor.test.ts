import { expect, test } from 'vitest';
import { browserForThisFile, see } from '../support/browser.ts';
import { addPaperWithQuestion, controlsOf } from '../support/management.ts';

const app = browserForThisFile();
let page: Awaited<ReturnType<typeof app.open>>;
const { alert, box, button, rowOf, select } = controlsOf(() => page);
const shows = (name, text) => see(rowOf(name).getByText(text));

test("times are entered and shown in Seoul's time on a device in another zone", async () => {
  const { paper } = await addPaperWithQuestion(app.teacher, '시간 있는 시험지');
  await app.teacher.put(`/exam-papers/${paper.id}`, { duration_minutes: 90 });
  await app.addStudent('한가람');
  page = await app.open(app.teacher, `/assessments/create?paper=${paper.id}`, { timezoneId: 'America/New_York' });
  await box('평가명').fill('모의고사');
  await page.getByRole('checkbox', { name: '한가람' }).check();
  expect(await select('시험 시간').innerText()).toContain('시험지의 시간 (90분)');
  await select('시험 시간').selectOption('own');
  await box('제한 시간(분)').fill('50');
  await page.getByLabel('응시 시작').fill('2099-03-02T08:30');
  await page.getByLabel('제출 마감').press('2');
  await button('평가 생성').click();
  await see(alert('제출 마감의 날짜와 시각을 끝까지 입력해주세요.'));
  await page.getByLabel('제출 마감').fill('2099-03-02T08:00');
  await button('평가 생성').click();
  await see(alert('제출 마감은 응시 시작보다 뒤여야 합니다.'));
  await page.getByLabel('제출 마감').fill('2099-03-02T12:00');
  await button('평가 생성').click();
  await rowOf('모의고사').getByRole('link', { name: '관리' }).click();
  await see(page.getByText('2099. 3. 2. 08:30'));
  const stored = async () => (await app.teacher.get(new URL(page.url()).pathname)).body;
  const times = { opens_at: '2099-03-01T23:30:00.000Z', due_at: '2099-03-02T03:00:00.000Z' };
  expect(await stored()).toMatchObject({ duration_minutes: 50, settings: times });

  await button('수정').click();
  await select('시험 시간').selectOption('paper');
  await page.getByLabel('제출 마감').fill('');
  await button('저장').click();
  await see(page.getByText('90분', { exact: true }));
  expect((await stored()).settings.opens_at).toBe(times.opens_at);
  expect((await stored()).settings.due_at).toBeFalsy();
});

test('the table follows the class, and one student gets more time or another go', async () => {
  const { paper, question } = await addPaperWithQuestion(app.teacher, '현황 시험지');
  const students = [];
  for (const name of ['강다온', '나예린', '도현우', '류시안']) students.push(await app.addStudent(name));
  const [early, slow, blank, extended] = students;
  const { body } = await app.teacher.post('/assessments', {
    title: '주간 평가',
    exam_paper_id: paper.id,
    student_ids: students.map(({ id }) => id),
    settings: { duration_minutes: 30 },
  });
  const path = `/assessments/${body.id}`;
  page = await app.open(app.teacher, path);
  await shows('나예린', '미응시');

  for (const student of students) await student.post(`${path}/start`);
  await slow.put(`${path}/drafts/${question.id}`, { content: '자유는 소중하다.', version: 0 });
  await early.post(`${path}/submit`, { answers: [{ question_id: question.id, content: '다 썼다.' }] });
  for (const text of ['지금 쓰는 중', '9자', '29분']) await shows('나예린', text);
  await shows('강다온', '제출 완료');

  await button('류시안 시간 연장').click();
  await box('더 줄 시간(분)').fill('20');
  await button('연장').click();
  await shows('류시안', '20분 연장');

  app.clock.advance(35 * 60_000);
  await shows('나예린', '자동 제출');
  await shows('도현우', '미제출 종료');
  await shows('류시안', '14분');
  expect((await extended.get(`${path}/clock`)).body.expired).toBe(false);
  expect(await page.getByRole('region', { name: '응시 현황' }).innerText()).toMatch(/완료율\s+50%/);

  await button('도현우 다시 열기').click();
  await box('지금부터 줄 시간(분)').fill('8');
  await button('다시 열기').click();
  await shows('도현우', '7분');
  expect((await blank.put(`${path}/drafts/${question.id}`, { content: '이제 쓴다.', version: 0 })).status).toBe(200);

  await page.context().setOffline(true);
  await see(page.getByText('현황을 새로 불러오지 못하고 있습니다'));
});
