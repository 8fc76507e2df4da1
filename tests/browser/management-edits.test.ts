// The management forms when a colleague has saved meanwhile, a reply is lost, or a save would end someone's work.
import { beforeAll, expect, test } from 'vitest';
import { browserForThisFile } from '../support/browser.ts';
import { must } from '../support/client.ts';
import { addPaperWithQuestion, controlsOf } from '../support/management.ts';

const app = browserForThisFile();
let page: Awaited<ReturnType<typeof app.open>>;
const { box, button, link, rowOf, see, select } = controlsOf(() => page);
const question = async () => page.getByRole('alertdialog').innerText();

let work;
beforeAll(async () => {
  work = await addPaperWithQuestion(app.teacher, '모의 논술');
});

/** One student is writing it, and another has not begun. */
async function examUnderWay() {
  const [writer, absent] = [await app.addStudent('서지호'), await app.addStudent('도현우')];
  const assignment = { title: '주간 평가', exam_paper_id: work.paper.id, student_ids: [writer.id, absent.id] };
  const path = `/assessments/${(await must(app.teacher.post('/assessments', assignment))).id}`;
  await must(writer.post(`${path}/start`));
  await must(writer.put(`${path}/drafts/${work.question.id}`, { content: '쓰던 글이다.', version: 0 }));
  return { path, writer };
}

test("editing an assessment keeps a colleague's due time, shows a true conflict, and can be undone", async () => {
  const { path } = await examUnderWay();
  const due_at = '2099-03-02T00:00:30.000Z';
  page = await app.open(app.teacher, path);
  await button('수정').click();
  await box('평가명').fill('기말 평가');
  await must(app.teacher.patch(path, { title: '중간 평가', settings: { due_at } }));
  await button('저장').click();
  await see('먼저 저장된 내용 (관리자)');
  await button('내 내용으로 저장').click();
  await page.getByRole('heading', { name: '기말 평가' }).waitFor();
  expect((await must(app.teacher.get(path))).settings.due_at).toBe(due_at);

  await button('기록').click();
  await button('이 내용으로 되돌리기').click();
  await page.getByRole('heading', { name: '중간 평가' }).waitFor();
});

test("dividing the marking from an older dialog shows a colleague's shares by name", async () => {
  const { path } = await examUnderWay();
  const [mine, theirs] = [await app.addStaff('assistant', '최조교'), await app.addStaff('assistant', '한조교')];
  page = await app.open(app.teacher, path);
  await button('첨삭 나누기').click();
  await page.getByLabel('최조교 (조교)').check();
  await must(app.teacher.put(`${path}/allotment`, { shares: [{ marker_id: theirs.id }] }));
  await button('나누기').click();
  await page
    .getByRole('alert')
    .filter({ hasText: /모든 답안: 최조교.*모든 답안: 한조교/s })
    .waitFor();
  await button('내 내용으로 저장').click();
  await see('첨삭을 나누었습니다');
  expect((await must(app.teacher.get(`${path}/allotment`))).shares).toMatchObject([{ marker_id: mine.id }]);
});

test('a due time in the past, and deleting the assessment, first count the students that they touch', async () => {
  const { path } = await examUnderWay();
  page = await app.open(app.teacher, path);
  await button('삭제').click();
  expect(await question()).toMatch(/응시 중인 1명은 지금까지 저장된 답안이 자동 제출.*시작하지 않은 1명/s);
  await button('취소').click();

  await button('수정').click();
  await page.getByLabel('제출 마감').fill('2020-03-02T09:00');
  await button('저장').click();
  expect(await question()).toMatch(/학생 2명의 응시.*응시 중인 1명.*시작하지 않은 1명/s);
  await page.getByRole('alertdialog').getByRole('button', { name: '취소' }).click();
  await see('저장하지 않았습니다.');
  expect((await must(app.teacher.get(path))).version).toBe(0);

  await button('저장').click();
  await button('저장하고 끝내기').click();
  await see('평가 수정 완료');
  app.clock.advance(10_000);
  await rowOf('서지호').getByText('자동 제출').waitFor();
});

test('creating an assessment again after a lost reply assigns it once', async () => {
  const student = await app.addStudent('문가람');
  page = await app.open(app.teacher, '/assessments/create');
  await box('평가명').fill('한 번만');
  await select('시험지').selectOption(String(work.paper.id));
  await page.getByRole('checkbox', { name: '문가람' }).check();
  await page.route('**/api/v1/assessments', (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await button('평가 생성').click();
  await see('생성 실패');
  await button('평가 생성').click();
  await see('평가 생성 완료');
  expect((await must(student.get('/assessments'))).total).toBe(1);
});

test("editing a student keeps a colleague's change and can be undone, and deleting counts their work", async () => {
  const { writer } = await examUnderWay();
  const stored = () => must(app.teacher.get(`/users/${writer.id}`));
  page = await app.open(app.teacher, `/student/${writer.id}`);
  await button('정보 수정').click();
  await box('이름').fill('서지우');
  await must(app.teacher.put(`/users/${writer.id}`, { class_name: '월요반' }));
  await button('저장').click();
  await page.getByRole('heading', { name: '서지우', exact: true }).waitFor();
  expect((await stored()).class_name).toBe('월요반');

  await button('기록').click();
  await button('이 내용으로 되돌리기').click();
  await page.getByRole('heading', { name: '서지호', exact: true }).waitFor();
  await button('학생 삭제').click();
  expect(await question()).toContain('작성 중인 답안 1건');
});

test("the academy's form merges a colleague's save, shows a conflict, takes a base score of 0 and can be undone", async () => {
  const stored = () => must(app.teacher.get('/settings'));
  const baseScore = () => box('새 논술 문제의 기본 점수');
  page = await app.open(app.teacher, '/settings');
  await baseScore().fill('100');
  await button('저장').click();
  await see('0에서 99 사이의 정수로 입력해주세요.');
  await baseScore().fill('0');
  await must(app.teacher.put('/settings', { academy: { name: '한빛' } }));
  await button('저장').click();
  await expect.poll(() => box('학원 이름').inputValue()).toBe('한빛');
  expect((await stored()).default_base_score).toBe(0);

  await box('학원 이름').fill('누리');
  await must(app.teacher.put('/settings', { academy: { name: '새솔' } }));
  await button('저장').click();
  await button('먼저 저장된 내용 유지').click();
  await expect.poll(() => box('학원 이름').inputValue()).toBe('새솔');

  await button('기록').click();
  await button('이 내용으로 되돌리기').click();
  await expect.poll(() => box('학원 이름').inputValue()).toBe('한빛');
  await link('대시보드').click();
  await page.waitForURL('/dashboard');
});
