// A head teacher's first day, with no terminal: the one-time link, letting students in, a backup and a restore.
// With NONSUL_TEST_PICTURES set to a folder, it also takes the guide's pictures.
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { offerSetup } from '../../src/server/operations/setup/setup-link.ts';
import { browserForThisFile, DESKTOP, gone, PHONE, see } from '../support/browser.ts';
import { must } from '../support/client.ts';
import { pretendNetworks } from '../support/network.ts';

const app = browserForThisFile({ NONSUL_SAMPLES: 'true', NONSUL_LOG_LEVEL: 'silent' });
const OWN_PASSWORD = '원장만 아는 비밀번호';

const press = (scope, name: string) => scope.getByRole('button', { name, exact: true }).click();
const field = (scope, name: string) => scope.getByRole('textbox', { name, exact: true });

async function picture(page, name: string) {
  const folder = process.env.NONSUL_TEST_PICTURES;
  if (!folder) return;
  const options = { animations: 'disabled', style: '[data-sonner-toaster] { display: none }' };
  await page.screenshot({ ...options, path: join(folder, `setup-${name}.png`) });
  await page.setViewportSize(PHONE);
  await page.screenshot({ ...options, path: join(folder, `phone-${name}.png`), fullPage: true });
  await page.setViewportSize(DESKTOP);
}

test('the link sets the academy up, and the list leads on to letting students in', async () => {
  pretendNetworks({ 'Wi-Fi': '192.0.2.7' });
  const link = `/setup/${await offerSetup(app.ctx.db)}`;
  const page = await app.open(null, link);
  await press(page, '시작하기');
  await see(page.getByText('학원 이름을 입력해주세요.'));
  await field(page, '학원 이름').fill('한빛 논술학원');
  await field(page, '원장님 이름').fill('이한빛');
  await field(page, '비밀번호').fill(OWN_PASSWORD);
  await field(page, '비밀번호 확인').fill(OWN_PASSWORD);
  await gone(page.getByRole('alert').first());
  await picture(page, 'first-run');
  await press(page, '시작하기');
  await page.waitForURL('/dashboard');
  await see(page.getByText('7단계 가운데 1단계'));
  await picture(page, 'steps');

  await page.getByRole('link', { name: '학생 접속 켜기' }).click();
  await press(page, '학생 접속 켜기');
  await see(page.getByRole('img', { name: '접속 주소 QR 코드' }));
  expect(await field(page, '접속 주소').inputValue()).toBe(app.url.replace('127.0.0.1', '192.0.2.7'));
  await picture(page, 'network');

  await page.getByRole('tab', { name: '소셜 로그인' }).click();
  const kakao = page.getByRole('form', { name: '카카오 로그인' });
  expect(await field(kakao, '콜백 주소').inputValue()).toMatch(/192\.0\.2\.7:\d+\/login\/kakao\/callback$/);
  await field(kakao, 'Client ID').fill('rest-api-key');
  await field(kakao, 'Client Secret').fill('client-secret');
  await press(kakao, '키 저장');
  await see(page.getByText('사용 중', { exact: true }));
  expect(await field(kakao, 'Client Secret').inputValue()).toBe('');
  await picture(page, 'social');

  await page.getByRole('tab', { name: '학생 접속' }).click();
  await press(page, '학생 접속 끄기');
  await press(page.getByRole('alertdialog'), '끄기');
  await see(page.getByText('실행한 컴퓨터에서만 열립니다'));
  await page.goto(link);
  await see(page.getByRole('heading', { name: '쓸 수 없는 설정 링크입니다' }));
});

test('a downloaded backup is restored from its file, after the word is typed', async () => {
  const owner = app.visitor();
  await must(owner.post('/auth/login', { username: 'admin', password: OWN_PASSWORD }));
  const page = await app.open(owner, '/settings?tab=backups');
  await see(page.getByText('아직 없음'));
  await press(page, '지금 백업');
  await see(page.getByText('직접 만든 백업'));
  await gone(page.getByRole('progressbar'));
  await picture(page, 'backups');
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('link', { name: '내려받기' }).click(),
  ]);
  await must(owner.post('/users', { name: '백업 뒤의 학생', identity_number: 'late' }));

  await page.locator('input[type=file]').setInputFiles(await download.path());
  const dialog = page.getByRole('dialog');
  await see(dialog.getByText('그 뒤에 들어온 제출 0건'));
  expect(await dialog.getByRole('button', { name: '복원 시작' }).isDisabled()).toBe(true);
  await dialog.getByRole('textbox').fill('복원');
  await picture(page, 'restore');
  // The first call for its progress is never answered, as when the server stops at that moment.
  await page.route('**/restores/*', () => {}, { times: 1 });
  await press(dialog, '복원 시작');
  await press(page, '처음 화면으로');
  await page.waitForURL('/');
  expect((await must(owner.get('/users?role=student'))).items.map(({ name }) => name)).toEqual(['샘플 학생']);
});

test('the dashboard tells of a failed backup, and leads to the backups', async () => {
  const owner = app.visitor();
  await must(owner.post('/auth/login', { username: 'admin', password: OWN_PASSWORD }));
  const { folder } = await must(owner.get('/backups'));
  rmSync(folder, { recursive: true });
  writeFileSync(folder, 'a file where the folder should be');
  await must(owner.post('/backups'));
  await expect.poll(async () => (await must(owner.get('/backups'))).failure).not.toBeNull();

  const page = await app.open(owner, '/dashboard');
  const warning = page.getByRole('alert').filter({ hasText: '백업하지 못했습니다' });
  await see(warning);
  await picture(page, 'warning');
  await warning.getByRole('link', { name: '백업 관리' }).click();
  await page.waitForURL('/settings?tab=backups');
});
