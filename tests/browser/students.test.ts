import { beforeEach, expect, test } from 'vitest';
import { browserForThisFile } from '../support/browser.ts';
import { addManyStudents, addPaperWithQuestion, addStudent, controlsOf } from '../support/management.ts';

const app = browserForThisFile({ NONSUL_SAMPLES: 'true' });
let teacher: typeof app.teacher;
let page: Awaited<ReturnType<typeof app.open>>;
const { alert, box, button, cellsOf, rowOf } = controlsOf(() => page);
beforeEach(async () => {
  teacher = app.teacher;
  page = await app.open(teacher);
});

test('registering needs both fields, trims them, and offers a working invite link at once', async () => {
  await page.goto('/students');
  await button('학생 등록').click();
  await box('이름').fill(' 박서준 ');
  await box('학번').fill('   ');
  await button('등록').click();
  await alert('모든 필드를 입력해주세요.').waitFor();
  await box('학번').fill(' 00123 ');
  await page.getByRole('alert').waitFor({ state: 'detached' });
  await button('등록').click();

  const link = await box('초대 링크').inputValue();
  await button('복사').click();
  await button('복사됨').waitFor();
  await button('완료').click();
  expect(await cellsOf('박서준')).toEqual([
    '박서준',
    '00123',
    '-',
    '가입 전',
    expect.stringMatching(/^\d{4}\. \d+\. \d+\.$/),
    '상세보기',
  ]);
  expect((await teacher.get('/users?search=00123')).body.items).toMatchObject([{ name: '박서준', role: 'student' }]);
  expect((await teacher.get(`/auth/invites/${link.split('/invite/')[1]}`)).body.name).toBe('박서준');
});

test('a refusal or a lost connection keeps what was typed', async () => {
  await addStudent(teacher, '먼저 온 학생', 'D-1');
  await page.goto('/students');
  await button('학생 등록').click();
  await box('이름').fill('이도윤');
  await box('학번').fill('D-1');
  await button('등록').click();
  await alert('학번').waitFor();

  await page.route('**/api/v1/users', (route) => route.abort(), { times: 1 });
  await button('등록').click();
  await alert('네트워크 오류가 발생했습니다.').waitFor();
  await page.route('**/api/v1/users', (route) => route.fulfill({ status: 502 }), { times: 1 });
  await button('등록').click();
  await alert('학생 등록에 실패했습니다.').waitFor();
  expect([await box('이름').inputValue(), await box('학번').inputValue()]).toEqual(['이도윤', 'D-1']);
});

test('the Enter that completes a syllable sends nothing, and the next makes one student', async () => {
  await page.goto('/students');
  await button('학생 등록').click();
  await box('학번').fill('W10');
  await box('이름').fill('김민');
  const keyboard = await page.context().newCDPSession(page);
  await keyboard.send('Input.imeSetComposition', { text: '지', selectionStart: 1, selectionEnd: 1 });
  await page.keyboard.press('Enter');
  await keyboard.send('Input.insertText', { text: '지' });
  expect(await box('이름').inputValue()).toBe('김민지');
  expect((await teacher.get('/users?search=W10')).body.total).toBe(0);

  await page.keyboard.press('Enter');
  await box('초대 링크').waitFor();
  expect((await teacher.get('/users?search=김민')).body.items).toMatchObject([{ name: '김민지' }]);
});

test('the detail edits a student, shows their history and deletes them with their answers', async () => {
  const student = await addStudent(teacher, '정하은', 'H-1');
  const { paper, question } = await addPaperWithQuestion(teacher, '이력 시험지');
  const answers = [{ questionId: question.id, content: '자유와 평등은\n함께 간다.' }];
  const { body: submission } = await teacher.post('/submissions', {
    studentId: student.id,
    examPaperId: paper.id,
    answers,
  });
  await page.goto('/students?search=정하은');
  await rowOf('정하은').getByRole('link', { name: '상세보기' }).click();

  await button('정보 수정').click();
  await box('이메일').fill('haeun@example.com');
  await button('저장').click();
  await page.getByRole('definition').filter({ hasText: 'haeun@example.com' }).waitFor();
  expect(await cellsOf('이력 시험지')).toEqual(expect.arrayContaining(['2026', '11자']));
  expect(await rowOf('이력 시험지').getByRole('link', { name: '상세보기' }).getAttribute('href')).toBe(
    `/submissions/${submission.id}`,
  );

  await button('학생 삭제').click();
  expect(await page.getByRole('alertdialog').innerText()).toContain('관련된 모든 답안도 함께 삭제됩니다.');
  await button('취소').click();
  expect((await teacher.get(`/users/${student.id}`)).status).toBe(200);
  await button('학생 삭제').click();
  await button('삭제').click();
  await page.waitForURL('/students');
  expect((await teacher.get(`/submissions/${submission.id}`)).status).toBe(404);
});

test('an invite made on the detail page gives a login, whose password can then be reset', async () => {
  const student = await addStudent(teacher, '최유나', 'Y-1');
  await page.goto(`/student/${student.id}`);
  await button('초대 링크 만들기').click();
  const code = (await box('초대 링크').inputValue()).split('/invite/')[1];
  await app.visitor().post(`/auth/invites/${code}`, { username: 'yuna', password: 'first-password' });

  await page.reload();
  await button('비밀번호 재설정').click();
  await button('재설정').click();
  const password = await box('새 비밀번호').inputValue();
  expect((await app.visitor().post('/auth/login', { username: 'yuna', password })).status).toBe(200);
});

test('a list that fails to load says so and offers a way back', async () => {
  await page.route('**/api/v1/users?*', (route) => route.fulfill({ status: 502 }), { times: 2 });
  await page.goto('/students');
  await alert('학생 목록을 불러오는데 실패했습니다.').getByRole('button', { name: '돌아가기' }).waitFor();
  await button('다시 시도').click();
  await page.getByRole('table').waitFor();
});

test('search and paging cover every student, and outlast a reload', async () => {
  await addManyStudents(app, 101);
  await page.goto('/students');
  await page.getByRole('searchbox').fill('수강생');
  await page.getByText('전체 101건 중 1~20').waitFor();
  await button('다음 페이지').click();
  await page.reload();
  await page.getByText('전체 101건 중 21~40').waitFor();
  expect(await page.getByRole('searchbox').inputValue()).toBe('수강생');

  await page.getByRole('searchbox').fill('수강생 0101'.normalize('NFD'));
  await rowOf('수강생 0101').waitFor();
  await page.getByRole('searchbox').fill('없는 이름');
  await page.getByText('검색 결과가 없습니다').waitFor();
});
