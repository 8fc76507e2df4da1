import { expect, test } from 'vitest';
import { box, button, compose } from '../support/answer-room.ts';
import { browserForThisFile, gone, PHONE, see } from '../support/browser.ts';
import { addPaper, addQuestion } from '../support/management.ts';

const app = browserForThisFile();
const PASSAGE = '자유는 <u>간섭의 부재</u>다. 평등은 그 조건이다.\n| 연도 | 지수 |\n|---|---|\n| 2026 | 상승세 |';
const SOON = { timeout: 20_000 };

const passageOf = (page) => page.getByRole('group', { name: '제시문 (가)' });
const outlineOf = (page) => page.getByRole('textbox', { name: '개요' });
const marked = async (page) => (await passageOf(page).locator('mark').allTextContents()).join('');

async function assign() {
  const [student, paper] = [await app.addStudent(), await addPaper(app.teacher, '모의 논술')];
  await addQuestion(app.teacher, paper, { passages: [{ key: '가', content: PASSAGE }] });
  const fields = { title: '주간 평가', exam_paper_id: paper.id, student_ids: [student.id] };
  const { id } = (await app.teacher.post('/assessments', fields)).body;
  return {
    open: (options?) => app.open(student, `/student/assessments/${id}/start`, options),
    saved: async () => (await student.get(`/assessments/${id}/notes`)).body.notes[0],
  };
}

const showOutline = (page) => button(page, '개요').click();

test('highlights made by keyboard and mouse follow the student to a phone, where a tap removes one', async () => {
  const { open, saved } = await assign();
  const page = await open();
  for (const key of ['ArrowRight', 'Enter']) await passageOf(page).press(key);
  expect(await marked(page)).toBe('자유는 간섭의 부재다.');
  expect(await passageOf(page).locator('u').innerText()).toBe('간섭의 부재');

  const word = await passageOf(page).getByRole('cell').getByText('상승세').boundingBox();
  await page.mouse.move(word.x + 1, word.y + word.height / 2);
  await page.mouse.down();
  await page.mouse.move(word.x + word.width - 1, word.y + word.height / 2, { steps: 3 });
  await page.mouse.up();
  await button(page, '형광펜').click();
  await expect.poll(async () => (await saved())?.highlights[1]?.quote, SOON).toBe('상승세');

  const phone = await open({ viewport: PHONE, hasTouch: true });
  await phone.getByRole('tab', { name: '제시문' }).tap();
  await passageOf(phone).locator('u mark').tap();
  await button(phone, '지우기').tap();
  await gone(passageOf(phone).locator('u mark'));
  expect(await marked(phone)).toBe('상승세');
  await expect.poll(async () => (await saved()).highlights.length, SOON).toBe(1);
});

test('an outline outlives a reload with no connection, and a stale tab adds to it', async () => {
  const { open, saved } = await assign();
  const [page, stale] = [await open(), await open()];
  for (const each of [page, stale]) await showOutline(each);
  await stale.route('**/notes', (route) => route.abort());
  await page.route('**/notes/*', (route) => route.abort());
  await outlineOf(page).focus();
  for (const step of ['ㅅ', '서']) await compose(page, step);
  await page.keyboard.insertText('서론');
  await see(page.getByText('서버에 저장하지 못했습니다.'));
  await page.reload();
  await showOutline(page);
  expect(await outlineOf(page).inputValue()).toBe('서론');
  await page.unroute('**/notes/*');
  await expect.poll(async () => (await saved())?.outline, SOON).toBe('서론');
  const kept = () => page.evaluate(() => Object.keys(localStorage).filter((key) => key.startsWith('nonsul:notes')));
  await expect.poll(kept, SOON).toEqual([]);

  await outlineOf(stale).fill('결론');
  await expect.poll(async () => (await saved()).outline, SOON).toBe('결론\n서론');
  expect(await outlineOf(stale).inputValue()).toBe('결론\n서론');
  expect(await box(stale, 1).inputValue()).toBe('');
});

test('원고지 fits a phone, counts as the product does, and reads as plain text', async () => {
  const page = await (await assign()).open();
  await box(page, 1).fill('2026년, 자유는 간섭이 없는 상태다. 평등은 그 조건이다.');
  await button(page, '원고지').click();
  const paper = page.getByRole('figure', { name: '원고지' });
  await see(paper.getByText('띄어쓰기 포함 34자'));
  expect(await paper.ariaSnapshot()).toContain('paragraph: 2026년, 자유는 간섭이 없는 상태다. 평등은 그 조건이다.');
  await page.setViewportSize(PHONE);
  expect(await paper.evaluate((element) => element.scrollWidth)).toBeLessThanOrEqual(PHONE.width);
});
