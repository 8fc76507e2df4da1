import { expect, test } from 'vitest';
import { box } from '../support/answer-room.ts';
import { gone, see } from '../support/browser.ts';
import { classroomForThisFile } from '../support/classroom.ts';

const room = classroomForThisFile();
const submitButton = (page) => page.getByRole('button', { name: '답안 제출' });
const openPaper = (paper) => room.teacher.open(`/exam-paper/${paper.id}`);

async function choose(page, name) {
  await page.getByRole('searchbox', { name: '학생 검색' }).fill(name);
  await page.getByRole('button', { name }).click();
  await see(page.getByRole('button', { name: '변경', exact: true }));
}

test('with no students it leads to the student list', async () => {
  for (const { id } of (await room.teacher.get('/users?role=student')).body.items)
    await room.teacher.delete(`/users/${id}`);
  const page = await openPaper(await room.addPaper());
  await see(page.getByText('등록된 학생이 없습니다.'));
  expect(await page.getByRole('link', { name: '학생 등록하러 가기' }).getAttribute('href')).toBe('/students');
});

test('with no questions it says to contact an admin, and with no duration 90분', async () => {
  await room.addStudent();
  const page = await openPaper(await room.addPaper({}, 0));
  await see(page.getByText('등록된 문제가 없습니다.'));
  await see(page.getByText('관리자에게 문의해주세요.'));
  await see(page.getByText('90분'));
});

test('it needs a student and an answer, and the search finds any of 101 students', async () => {
  for (let n = 100; n <= 200; n++) await room.teacher.post('/users', { name: `수강생${n}`, identity_number: `n${n}` });
  const [last] = (await room.teacher.get('/users?role=student&skip=100')).body.items;
  const page = await openPaper(await room.addPaper());
  await see(page.getByRole('group', { name: '응시자 *' }));
  await submitButton(page).click();
  await see(page.getByText('학생을 선택해주세요'));
  await choose(page, last.name);
  await gone(page.getByText('학생을 선택해주세요'));
  await submitButton(page).click();
  await see(page.getByText('최소 1개 이상의 문제에 답안을 작성해주세요.'));
});

test("text and student survive a reload and a failure, and become the open assignment's submission", async () => {
  const { student, paper, id } = await room.assign();
  const page = await openPaper(paper);
  await choose(page, student.name);
  expect(await box(page, 2).getAttribute('rows')).toBe('15');
  await box(page, 2).fill(' 종이에 쓴\n답안 ');
  await see(page.getByText('공백 제외 6자'));
  await page.reload();
  await see(page.getByRole('button', { name: '변경', exact: true }));

  await page.route('**/api/v1/submissions', (route) => route.fulfill({ status: 500 }), { times: 1 });
  for (const outcome of ['답안 제출에 실패했습니다.', '답안 제출 완료']) {
    await submitButton(page).click();
    await see(page.getByText('1개 문항의 답안을 제출하시겠습니까? 제출 후에는 수정할 수 없습니다.'));
    await page.getByRole('alertdialog').getByRole('button', { name: '제출' }).click();
    await see(page.getByText(outcome));
  }
  const attempt = (await student.get(`/assessments/${id}/take`)).body;
  expect(attempt.submitted_answers).toMatchObject([{ content: '종이에 쓴\n답안' }]);
  await page.waitForURL(`**/submission/${attempt.submission_id}`);

  await page.goto(new URL(`/exam-paper/${paper.id}`, page.url()).href);
  expect(await box(page, 2).inputValue()).toBe('');
});

test('a student is refused', async () => {
  const { student, paper } = await room.assign();
  const page = await student.open(`/exam-paper/${paper.id}`);
  await see(page.getByRole('heading', { name: '접근 권한이 없습니다' }));
  expect(await page.getByRole('textbox').count()).toBe(0);
});
