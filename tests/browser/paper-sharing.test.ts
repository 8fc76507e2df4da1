import sharp from 'sharp';
import { expect, test } from 'vitest';
import { browserForThisFile, gone, see } from '../support/browser.ts';
import { addPaper, addQuestion, controlsOf } from '../support/management.ts';

const app = browserForThisFile();

const PASSAGE =
  '소득이 늘면 소비도 $$c = 0.8y$$만큼 는다.\n$$\\frac{\\Delta c}{\\Delta y}$$\n| 해 | 값 |\n|-|-|\n| 1 | $$\\frac{1$$ |';

test('a ticked passage takes a graph for all its questions, and the paper is copied, exported and opened', async () => {
  const paper = await addPaper(app.teacher, '자료 논술');
  await addQuestion(app.teacher, paper, { passages: [{ key: '가', content: PASSAGE }] });
  const page = await app.open(app.teacher, `/exam-papers/${paper.id}/questions/new`);
  const { alert, box, button, link } = controlsOf(() => page);
  const blocked = [];
  page.on('console', (message) => message.text().includes('Content Security Policy') && blocked.push(message.text()));
  async function choose(name, file) {
    const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(name).click()]);
    await chooser.setFiles(file);
  }

  for (const name of ['제목', '논제', '기준 제목', '기준 설명']) await box(name).fill('해석');
  await page.getByRole('checkbox', { name: '(가) 소득이' }).check();
  expect(await box('내용').inputValue()).toBe(PASSAGE);
  await box('내용').press('Control+End');
  const graph = sharp({ create: { width: 900, height: 300, channels: 3, background: 'teal' } }).png();
  await choose('내용 그림 넣기', { name: 'graph.png', mimeType: 'image/png', buffer: await graph.toBuffer() });
  const preview = page.getByRole('region', { name: '내용 미리보기' });
  await see(preview.getByRole('img'));
  await page.keyboard.insertText('소비 그래프');
  await see(preview.getByRole('img', { name: '소비 그래프' }));
  await see(preview.locator('.katex-html .mfrac'));
  await see(preview.getByRole('cell', { name: '$$\\frac{1$$' }));
  await button('등록').click();
  await see(alert('어디에 반영할지'));
  await page.getByRole('radio', { name: '모든 문제에 반영' }).check();
  await button('등록').click();

  await see(page.getByText('문제 1, 2에서 사용'));
  await button('제시문 (가) 수정').click();
  await box('기호').fill('자료');
  await button('저장').click();
  await gone(page.getByRole('dialog'));
  await see(page.getByRole('article', { name: '문제 2' }).getByText('(자료)'));

  await button('복제').click();
  await see(page.getByRole('heading', { name: '자료 논술 (사본)' }));
  const [download] = await Promise.all([page.waitForEvent('download'), button('내보내기').click()]);
  await link('시험지 목록').click();
  await choose('내보낸 파일 불러오기', await download.path());
  await see(page.getByText('문제 1, 2에서 사용'));
  const image = page.getByRole('img', { name: '소비 그래프' });
  await expect.poll(() => image.evaluate((element) => element.naturalWidth)).toBe(900);
  expect((await app.teacher.get('/exam-papers?search=사본')).body.total).toBe(2);
  expect(blocked).toEqual([]);
});
