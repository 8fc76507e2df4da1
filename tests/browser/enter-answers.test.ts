import { expect, test } from 'vitest';
import { box } from '../support/answer-room.ts';
import { gone, see } from '../support/browser.ts';
import { classroomForThisFile } from '../support/classroom.ts';
import { must } from '../support/client.ts';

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

test('text belongs to one student and the assessment that is named, and a draft that it replaces is shown first', async () => {
  const { student: first, paper } = await room.assign(1);
  const second = await room.addStudent();
  const newer = await must(
    room.teacher.post('/assessments', {
      title: '다시 본 평가',
      exam_paper_id: paper.id,
      student_ids: [first.id, second.id],
      settings: { duration_minutes: 50 },
    }),
  );
  const path = `/assessments/${newer.id}`;
  await must(second.put(`${path}/drafts/${paper.questions[0].id}`, { content: '학생이 직접 쓴 글', version: 0 }));
  const page = await room.teacher.open(`/exam-paper/${paper.id}?assessment=${newer.id}`);
  const change = page.getByRole('button', { name: '변경', exact: true });
  await see(page.getByText('50분', { exact: true }));
  await box(page, 1).fill('첫째 학생의 답');
  await choose(page, first.name);
  expect(await page.getByRole('combobox', { name: '제출할 평가' }).inputValue()).toBe(String(newer.id));
  await expect.poll(() => box(page, 1).inputValue()).toBe('첫째 학생의 답');

  await change.click();
  await choose(page, second.name);
  await see(page.getByText('학생이 직접 쓴 글'));
  expect(await box(page, 1).inputValue()).toBe('');
  await box(page, 1).fill('둘째 학생의 답');
  await submitButton(page).click();
  const question = page.getByRole('alertdialog');
  for (const line of [`학생: ${second.name}`, '평가: 다시 본 평가', '학생이 쓰던 글을 대신하는 문항: 문제 1']) {
    await see(question.getByText(line));
  }
  await question.getByRole('button', { name: '제출' }).click();
  await page.waitForURL('**/submission/*');
  expect((await must(second.get(`${path}/take`))).submitted_answers).toMatchObject([{ content: '둘째 학생의 답' }]);

  await page.goto(`/exam-paper/${paper.id}?assessment=${newer.id}&student=${first.id}`);
  expect(await box(page, 1).inputValue()).toBe('첫째 학생의 답');
});

test('an answer to a question that the student left blank joins their submission', async () => {
  const { id, student, paper } = await room.assign(2);
  const answers = [{ question_id: paper.questions[0].id, content: '학생이 낸 답' }];
  const submission = await must(student.post(`/assessments/${id}/submit`, { answers }));
  const page = await room.teacher.open(`/exam-paper/${paper.id}?student=${student.id}`);
  await see(page.getByText('이미 제출된 문항입니다.'));
  await box(page, 2).fill('종이에 쓴 답');
  await submitButton(page).click();
  await page.getByRole('alertdialog').getByRole('button', { name: '제출' }).click();
  await page.waitForURL(`**/submission/${submission.id}`);
  expect((await must(student.get(`/submissions/${submission.id}`))).answers).toHaveLength(2);
});

test('a student is refused', async () => {
  const { student, paper } = await room.assign();
  const page = await student.open(`/exam-paper/${paper.id}`);
  await see(page.getByRole('heading', { name: '접근 권한이 없습니다' }));
  expect(await page.getByRole('textbox').count()).toBe(0);
});
