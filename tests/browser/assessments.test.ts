import { beforeAll, beforeEach, expect, test } from 'vitest';
import { browserForThisFile } from '../support/browser.ts';
import { addManyStudents, addPaperWithQuestion, addStudent, controlsOf } from '../support/management.ts';

const app = browserForThisFile({ NONSUL_SAMPLES: 'true' });
let teacher: typeof app.teacher;
let page: Awaited<ReturnType<typeof app.open>>;
const { alert, box, button, cellsOf, link, rowOf, select } = controlsOf(() => page);
beforeEach(async () => {
  teacher = app.teacher;
  page = await app.open(teacher);
});

let paper: { id: number };
let question: { id: number };
const students = [];
beforeAll(async () => {
  teacher = app.teacher;
  ({ paper, question } = await addPaperWithQuestion(teacher, 'Mock 인문'));
  for (const [index, name] of ['강다온', '나예린', '도현우', '류시안', '문가람', '배서윤'].entries())
    students.push(await addStudent(teacher, name, `A-${index}`));
});

async function assign(title, participants, submitted = 0, description = '') {
  const student_ids = participants.map(({ id }) => id);
  const { body } = await teacher.post('/assessments', { title, description, exam_paper_id: paper.id, student_ids });
  const answers = [{ question_id: question.id, content: '답안이다.' }];
  for (const student_id of student_ids.slice(0, submitted))
    await teacher.post(`/assessments/${body.id}/submit`, { student_id, answers });
  return body;
}

const found = async (title) => (await teacher.get(`/assessments?search=${title}`)).body.items;

test('creating asks for a title, a paper and a student in turn, and keeps the form after a failure', async () => {
  await page.goto('/');
  await link('평가 생성').click();
  for (const [message, mend] of [
    ['평가명을 입력해주세요.', () => box('평가명').fill(' 첫 과제 ')],
    ['시험지를 선택해주세요.', () => select('시험지').selectOption(String(paper.id))],
    ['참여할 학생을 최소 1명 이상 선택해주세요.', () => page.getByRole('checkbox', { name: '강다온' }).check()],
  ]) {
    await button('평가 생성').click();
    expect(await alert(message).innerText()).toContain('입력 오류');
    await mend();
    await page.getByRole('alert').waitFor({ state: 'detached' });
  }
  await page.getByRole('radio', { name: '제출 즉시 공개' }).check();
  await page.route('**/api/v1/assessments', (route) => route.fulfill({ status: 502 }), { times: 1 });
  await button('평가 생성').click();
  expect(await alert('평가 생성 실패').innerText()).toContain('평가 생성에 실패했습니다.');

  await button('평가 생성').click();
  await page.getByText('평가 생성 완료').waitFor();
  await page.waitForURL('/');
  expect(await found('첫 과제')).toMatchObject([
    { title: '첫 과제', participant_count: 1, settings: { result_release: 'immediate' } },
  ]);
  expect(await rowOf('첫 과제').getByRole('link', { name: '응시하기' }).getAttribute('href')).toBe(
    `/exam-paper/${paper.id}?assessment=${(await found('첫 과제'))[0].id}`,
  );
});

test('the completion badge is rounded, and changes at 80 and 50', async () => {
  await assign('팔십', students.slice(0, 5), 4);
  await assign('오십', students.slice(0, 2), 1);
  await assign('삼분의 일', students.slice(0, 3), 1);
  await page.goto('/');
  const toneOf = (title, rate) => rowOf(title).getByText(rate).getAttribute('data-tone');
  expect([await toneOf('팔십', '80%'), await toneOf('오십', '50%'), await toneOf('삼분의 일', '33%')]).toEqual([
    'accent',
    'neutral',
    'danger',
  ]);
});

test('the list shows a skeleton, and search covers title, description and paper in any case', async () => {
  await assign('Weekly 과제', students.slice(0, 1), 0, 'Summary 연습');
  const held = new Promise((resolve) => page.route('**/api/v1/assessments?*', resolve, { times: 1 }));
  await page.goto('/');
  const request = await held;
  await page.getByRole('main').getByRole('status', { name: '불러오는 중' }).waitFor();
  await request.continue();

  for (const term of ['weekly', 'SUMMARY', 'mock']) {
    await page.getByRole('searchbox').fill('없는 평가');
    await page.getByText('검색 결과가 없습니다').waitFor();
    await page.getByRole('searchbox').fill(term);
    await rowOf('Weekly 과제').waitFor();
    expect(new URL(page.url()).searchParams.get('search')).toBe(term);
  }
});

test('participants are 제출 완료, 응시 중 or 미응시, and only the last can be removed', async () => {
  const writer = await app.addStudent('서지호');
  const { body: me } = await writer.get('/auth/me');
  const { id } = await assign('현황', [students[0], me, students[2]], 1);
  await writer.post(`/assessments/${id}/start`);
  await page.goto(`/assessments/${id}`);
  expect(await cellsOf('강다온')).toContain('제출 완료');
  expect(await cellsOf('서지호')).toContain('응시 중');
  expect(await cellsOf('도현우')).toContain('미응시');
  expect(await page.getByRole('button', { name: /제외$/ }).count()).toBe(1);

  await button('도현우 제외').click();
  await button('제외').click();
  await rowOf('도현우').waitFor({ state: 'detached' });
  await button('학생 추가').click();
  await page.getByRole('checkbox', { name: '배서윤' }).check();
  expect(await page.getByRole('checkbox', { name: '강다온' }).count()).toBe(0);
  await button('추가').click();
  await rowOf('배서윤').waitFor();
  expect(await page.getByRole('region', { name: '응시 현황' }).innerText()).toMatch(/참여자\s+3명.*완료율\s+33%/s);

  await rowOf('강다온').getByRole('link', { name: '답안 보기' }).click();
  await page.waitForURL(/\/submissions\/\d+$/);
});

test('an assessment is edited, then deleted with its submissions kept', async () => {
  const { id } = await assign('고칠 평가', students.slice(0, 2), 1);
  await page.goto(`/assessments/${id}`);
  await button('수정').click();
  await box('평가명').fill('고친 평가');
  await page.getByRole('radio', { name: '제출 즉시 공개' }).check();
  await button('저장').click();
  await page.getByRole('heading', { name: '고친 평가' }).waitFor();
  expect(await found('고친 평가')).toMatchObject([{ settings: { result_release: 'immediate' } }]);

  await button('삭제').click();
  expect(await page.getByRole('alertdialog').innerText()).toContain('1건의 답안과 결과는 그대로 남습니다.');
  await button('삭제').click();
  await page.waitForURL('/');
  await page.goto(`/assessments/${id}`);
  await alert('평가를 찾을 수 없습니다.').waitFor();
});

test('select-all covers more than a thousand students, in a list 15rem high', async () => {
  await addManyStudents(app, 1001);
  const { total } = (await teacher.get('/users?role=student')).body;
  await page.goto(`/assessments/create?paper=${paper.id}`);
  await box('평가명').fill('전체 배정');
  await button('전체 선택').click();
  await page.getByText(`${total.toLocaleString('ko-KR')}명 선택`).waitFor();
  expect((await page.getByRole('checkbox').first().locator('../..').boundingBox()).height).toBe(240);

  await page.getByRole('searchbox').fill('강다온');
  await page.keyboard.press('Enter');
  await expect.poll(() => page.getByRole('checkbox').count()).toBe(1);
  await button('전체 해제').click();
  await button('평가 생성').click();
  await rowOf('전체 배정').getByRole('link', { name: '관리' }).click();
  expect(await found('전체 배정')).toMatchObject([{ participant_count: total - 1 }]);
  await page.getByRole('searchbox', { name: '참여자 검색' }).fill('수강생 1001');
  await rowOf('수강생 1001').waitFor();
});
