import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { browserForThisFile, gone, see } from '../support/browser.ts';
import { must } from '../support/client.ts';
import { controlsOf } from '../support/management.ts';

const app = browserForThisFile({ NONSUL_SAMPLES: 'true' });
let page: Awaited<ReturnType<typeof app.open>>;
const { alert, button, cellsOf, rowOf, select } = controlsOf(() => page);

test('a file is previewed and imported, and the list narrows to a class', async () => {
  page = await app.open(app.teacher, '/students');
  await button('명단 가져오기').click();
  await page
    .locator('input[type=file]')
    .setInputFiles(fileURLToPath(new URL('../fixtures/rosters/excel-cp949.csv', import.meta.url)));
  expect(await cellsOf('김똠')).toEqual(['김똠', '00123', '월요반', '새 학생']);
  await button('5명 가져오기').click();
  await gone(page.getByRole('dialog'));
  await see(rowOf('김똠'));
  await select('반').selectOption({ label: '토요반 (3명)' });
  await gone(rowOf('김똠'));
  await see(rowOf('남궁하늘'));
});

test('pasted cells outlast a refusal, and the preview explains each row', async () => {
  page = await app.open(app.teacher, '/students');
  await button('명단 가져오기').click();
  const cells = page.getByLabel('붙여넣기');
  await cells.fill('김똠\t00123\t2027001');
  await button('미리보기').click();
  await see(alert('어느 열이 이름이고 학번인지'));
  expect(await cells.inputValue()).toBe('김똠\t00123\t2027001');

  await cells.fill('이름\t학번\t반\n김똠\t00123\t토요반\n박다른\t123\t\n최지수\t1.23E+11\t\n남궁하늘\tA-07\t토요반');
  await button('미리보기').click();
  await see(rowOf('월요반 → 토요반'));
  await see(rowOf('이서연 님이 쓰고 있어'));
  await see(rowOf('뒷자리가 사라졌습니다'));
  await see(button('1명 가져오기'));

  await button('다시 선택').click();
  await cells.fill('이름\t학번\n김똠\t0123');
  await button('미리보기').click();
  expect(await cellsOf('이미 등록됨')).toEqual(['김똠', '00123', '-', '이미 등록됨']);
  await page.getByLabel('이미 등록된 학생으로 보기').uncheck();
  await see(rowOf('00123 학생과 따로 등록합니다'));
  await see(button('1명 가져오기'));
});

test('a whole class of more than a page is chosen for an assessment', async () => {
  const students = Array.from({ length: 120 }, (_, at) => ({
    name: '수강생',
    identity_number: `L${at}`,
    class_name: '큰 반',
  }));
  await must(app.teacher.post('/rosters', { students }));
  page = await app.open(app.teacher, '/assessments/create');
  await see(page.getByText('김똠'));
  await select('반').selectOption('큰 반');
  await button('전체 선택').click();
  await see(page.getByText('120명 선택'));
});

test('invite slips are made by a click, never by loading the page', async () => {
  const [{ id }] = (await must(app.teacher.get('/users?search=00123'))).items;
  const { code } = await must(app.teacher.post(`/users/${id}/invite`));
  page = await app.open(app.teacher, '/print/invites');
  await see(button('월요반 초대장 만들기'));
  expect((await app.visitor().get(`/auth/invites/${code}`)).status).toBe(200);

  await button('월요반 초대장 만들기').click();
  await see(page.getByRole('img', { name: '김똠 초대 QR 코드' }));
  await see(page.getByText('이 링크는 이 컴퓨터에서만 열립니다'));
  const link = await page.getByRole('listitem').filter({ hasText: '김똠' }).getByText('/invite/').innerText();
  await see((await app.open(null, link)).getByText('김똠').first());
});
