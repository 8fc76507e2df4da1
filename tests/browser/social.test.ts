import { expect, test } from 'vitest';
import { browserForThisFile, PHONE, see } from '../support/browser.ts';
import { must } from '../support/client.ts';
import { providerForThisFile } from '../support/login-provider.ts';

const provider = providerForThisFile();
const app = browserForThisFile(() => provider.settings('kakao', 'google'));

const press = (page, name: string) => page.getByRole('button', { name }).click();
const follow = (page, name: string) => page.getByRole('link', { name }).click();
const cachedUser = (page) => page.evaluate(() => JSON.parse(localStorage.getItem('social_user')));

test('a login at another site completes with Strict cookies, and logout clears it', async () => {
  Object.assign(provider.claims, { name: '이서연', email: 'lee@example.com' });
  const page = await app.open(null, '/login');
  const finishes = [];
  page.on('request', (request) => request.url().endsWith('/users/social/auth') && finishes.push(request));
  await press(page, '구글로 로그인');
  await page.waitForURL(/\/\/localhost:/);
  await follow(page, '동의');
  await see(page.getByText('회원가입 완료'));
  await page.waitForURL('/student/assessments');
  expect(finishes).toHaveLength(1);
  expect(await cachedUser(page)).toEqual({
    id: expect.any(Number),
    email: 'lee@example.com',
    name: '이서연',
    role: 'student',
  });
  const cookies = await page.context().cookies(app.url);
  expect(cookies).toMatchObject(Array(2).fill({ sameSite: 'Strict', httpOnly: true }));

  await press(page, '로그아웃');
  await page.waitForURL('/login');
  expect(await cachedUser(page)).toBeNull();

  await page.goto('/student/submissions');
  await page.waitForURL('/');
  await page.goto('/login');
  await press(page, '구글로 로그인');
  await follow(page, '동의');
  await see(page.getByText('로그인 성공'));
  await page.waitForURL('/student/submissions');
});

test('a wrong state is refused', async () => {
  provider.service.once('beforeAuthorizeRedirect', ({ url }) => url.searchParams.set('state', 'wrong'));
  const page = await app.open(null, '/login');
  await press(page, '카카오로 로그인');
  await follow(page, '동의');
  await see(page.getByText('소셜 로그인 인증에 실패했습니다.'));
  expect(await page.evaluate(async () => (await fetch('/api/v1/auth/session')).json())).toEqual({ user: null });
  await follow(page, '로그인으로 돌아가기');
  await page.waitForURL('/login');
});

test('in KakaoTalk, Google offers an outside browser with the invite, and Kakao works', async () => {
  const { id } = await must(app.teacher.post('/users', { name: '최민준', identity_number: 'f6' }));
  const { url } = await must(app.teacher.post(`/users/${id}/invite`));
  const page = await app.open(null, url, {
    viewport: PHONE,
    userAgent: 'Mozilla/5.0 (iPhone) Mobile KAKAOTALK 11.4.0',
  });
  await press(page, '구글로 시작하기');
  expect(await page.getByRole('link', { name: '다른 브라우저로 열기' }).getAttribute('href')).toBe(
    `kakaotalk://web/openExternal?url=${encodeURIComponent(url)}`,
  );
  expect(await page.getByRole('textbox', { name: '주소' }).inputValue()).toBe(url);
  await page.keyboard.press('Escape');

  await press(page, '카카오로 시작하기');
  await follow(page, '취소');
  await see(page.getByText('카카오 로그인 오류: 로그인을 취소했거나'));
  await follow(page, '초대 화면으로 돌아가기');
  await press(page, '카카오로 시작하기');
  await follow(page, '동의');
  await page.waitForURL('/student/assessments');
  expect(await cachedUser(page)).toMatchObject({ id, name: '최민준' });
});

test('each failure has its message', async () => {
  const page = await app.open(null, '/login/kakao/callback');
  await see(page.getByText('인증 코드를 찾을 수 없습니다.'));
  await page.goto('/login/google/callback?error=server_error');
  await see(page.getByText('구글 로그인 오류: server_error'));

  await page.route('**/users/social/*', (route) => route.abort());
  await page.goto('/login/kakao/callback?code=a&state=b');
  await see(page.getByText('로그인 처리 중 오류가 발생했습니다.'));
  await page.route('**/users/social/*', (route) => route.fulfill({ status: 502, body: 'Bad Gateway' }));
  await page.reload();
  await see(page.getByText('소셜 로그인 처리에 실패했습니다.'));
  await follow(page, '로그인으로 돌아가기');
  await press(page, '카카오로 로그인');
  await see(page.getByText('소셜 로그인 중 오류가 발생했습니다.'));
});

test("another app's browser gets the address to copy, since Google refuses it too", async () => {
  const userAgent = 'Mozilla/5.0 (iPhone) Mobile Safari/605.1 NAVER(inapp; search; 2000; 12.10.0)';
  const page = await app.open(null, '/login', { viewport: PHONE, userAgent });
  await press(page, '구글로 로그인');
  expect(await page.getByRole('textbox', { name: '주소' }).inputValue()).toBe(`${app.url}/login`);
  expect(await page.getByRole('link', { name: '다른 브라우저로 열기' }).count()).toBe(0);
});
