import { expect, test } from 'vitest';
import { browserForThisFile, gone, see } from '../support/browser.ts';
import { must, PASSWORD } from '../support/client.ts';

const app = browserForThisFile();

const press = (scope, name: string) => scope.getByRole('button', { name, exact: true }).click();
const field = (scope, name: string) => scope.getByRole('textbox', { name, exact: true });
const loginDialog = (page) => page.getByRole('dialog', { name: '로그인이 필요합니다.' });

async function logIn(page, username: string, password = PASSWORD) {
  await field(page, '아이디').fill(username);
  await field(page, '비밀번호').fill(password);
  await press(page, '로그인');
}

async function invite(number: string) {
  const { id } = await must(app.teacher.post('/users', { name: '이서연', identity_number: number }));
  return (await must(app.teacher.post(`/users/${id}/invite`))).url;
}

test('the password form explains each failure, and a teacher lands on the dashboard', async () => {
  const page = await app.open(null, '/login');
  await press(page, '네이버로 로그인');
  await see(page.getByText('준비 중', { exact: true }));
  await see(page.getByText('네이버 로그인 기능을 준비 중입니다.'));
  await page.getByRole('link', { name: '아이디로 로그인' }).click();
  await logIn(page, 'admin', ' ');
  await see(page.getByText('아이디와 비밀번호를 모두 입력해주세요.'));
  await logIn(page, 'admin', 'not-the-password');
  await see(page.getByText('아이디 또는 비밀번호가 잘못되었습니다.'));
  await field(page, '비밀번호').fill(PASSWORD);
  await gone(page.getByText('아이디 또는 비밀번호가 잘못되었습니다.'));
  expect(await field(page, '비밀번호').getAttribute('type')).toBe('password');
  await press(page, '비밀번호 보기');
  expect(await field(page, '비밀번호').getAttribute('type')).toBe('text');

  await page.route('**/auth/login', (route) => route.abort(), { times: 1 });
  await press(page, '로그인');
  await see(page.getByText('로그인 중 오류가 발생했습니다.'));
  const pagesBefore = await page.evaluate(() => history.length);
  await press(page, '로그인');
  await see(page.getByText('로그인 성공'));
  await page.waitForURL('/dashboard');
  expect(await page.evaluate(() => history.length)).toBe(pagesBefore);

  await page.goto('/login');
  await page.waitForURL('/dashboard');
  await page.goto('/admin/login');
  await page.waitForURL('/');
});

test('a visitor is sent home, the kept location wins after login, and logout ends the session', async () => {
  const page = await app.open(null, '/students?search=kim');
  await page.waitForURL('/');
  await page.goto('/admin/login');
  await logIn(page, 'admin');
  await page.waitForURL('/students?search=kim');
  await press(page, '로그아웃');
  await page.waitForURL('/login');
  expect(await page.context().cookies()).toEqual([]);
});

test.each([
  ['student', '/students', '학생', '학생 전용 페이지만', '/student/exams'],
  ['teacher', '/student/exams', '관리자', '관리자에게 문의하거나', '/dashboard'],
])('a %s on %s is denied, and shown the way home', async (role, path, label, hint, home) => {
  const user = role === 'student' ? await app.addStudent() : await app.addTeacher();
  const page = await app.open(user, path);
  await see(page.getByRole('heading', { name: '접근 권한이 없습니다' }));
  for (const text of [user.name, label]) await see(page.getByText(text, { exact: true }));
  await see(page.getByText(hint));
  await page.getByRole('link', { name: '홈으로' }).click();
  await page.waitForURL(home);
});

test('a password is changed with the current one', async () => {
  const student = await app.addStudent();
  const page = await app.open(student, '/student/assessments');
  await press(page, '비밀번호 변경');
  await field(page, '현재 비밀번호').fill('not-the-password');
  for (const name of ['새 비밀번호', '새 비밀번호 확인']) await field(page, name).fill('a-new-password');
  await press(page, '변경');
  await see(page.getByText('현재 비밀번호가 올바르지 않습니다.'));
  await field(page, '현재 비밀번호').fill(PASSWORD);
  await press(page, '변경');
  await see(page.getByText('비밀번호 변경 완료'));
  const login = await app.visitor().post('/auth/login', { username: student.username, password: 'a-new-password' });
  expect(login.status).toBe(200);
});

test('a lapsed session asks for a login over the page, which keeps what was typed', async () => {
  const teacher = await app.addTeacher();
  const page = await app.open(teacher, '/students');
  const search = page.getByRole('searchbox');
  await see(search);
  await teacher.post('/auth/logout');
  await search.fill('김학');
  await field(loginDialog(page), '비밀번호').fill(PASSWORD);
  await press(loginDialog(page), '로그인');
  await gone(loginDialog(page));
  expect(await search.inputValue()).toBe('김학');
});

test('a tab makes no call as someone who logged in from another tab', async () => {
  const [first, second] = [await app.addStudent('첫째'), await app.addStudent('둘째')];
  const page = await app.open(first, '/student/assessments');
  await see(page.getByText('첫째', { exact: true }));
  await page.context().addCookies([...second.cookies].map(([name, value]) => ({ name, value, url: app.url })));
  const reply = page.waitForResponse(/\/api\/v1\/submissions/);
  await page.locator('nav a[href="/student/submissions"]').click();
  expect((await reply).status()).toBe(401);
  await field(loginDialog(page), '비밀번호').fill(PASSWORD);
  const retried = page.waitForResponse((response) => response.url().includes('/api/v1/submissions') && response.ok());
  await press(loginDialog(page), '로그인');
  await retried;
  await gone(loginDialog(page));
});

test('the login page that a lapsed tab links to opens even while someone else is logged in', async () => {
  const student = await app.addStudent();
  const page = await app.open(await app.addTeacher(), '/login?again');
  await page.getByRole('link', { name: '아이디로 로그인' }).click();
  await logIn(page, student.username);
  await page.waitForURL('/student/assessments');
});

test('an invite sets a username and password, once and only in time', async () => {
  const [url, late] = [await invite('invite-1'), await invite('invite-2')];
  const page = await app.open(null, url);
  await see(page.getByRole('heading', { name: '이서연님, 환영합니다' }));
  await field(page, '아이디').fill('admin');
  await field(page, '비밀번호').fill(PASSWORD);
  await press(page, '시작하기');
  await see(page.getByText('비밀번호가 서로 다릅니다.'));
  await field(page, '비밀번호 확인').fill(PASSWORD);
  await press(page, '시작하기');
  await see(page.getByText('이미 사용 중인 아이디입니다.'));
  await field(page, '아이디').fill('seoyeon');
  await press(page, '시작하기');
  await see(page.getByText('회원가입 완료'));
  await page.waitForURL('/student/assessments');

  app.clock.advance(15 * 24 * 60 * 60 * 1000);
  for (const dead of [url, late]) {
    await page.goto(dead);
    await see(page.getByRole('heading', { name: '사용할 수 없는 초대 링크입니다' }));
  }
});

test('a student who logs in from a staff address lands on their own start page', async () => {
  const student = await app.addStudent();
  const page = await app.open(null, '/students');
  await page.waitForURL('/');
  await page.goto('/admin/login');
  await logIn(page, student.username);
  await page.waitForURL('/student/assessments');
});

test('a browser that is too old is told so', async () => {
  const page = await app.open(null, '/login');
  const notice = page.getByText('이 브라우저는 오래되어');
  expect(await notice.isVisible()).toBe(false);
  await page.addInitScript('delete String.prototype.toWellFormed');
  await page.reload();
  await see(notice);
});
