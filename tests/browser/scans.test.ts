// A handwritten class, from the printer through the copier to a student's phone.
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { GRID } from '../../src/contract/answer-sheet.ts';
import { drawPdfPage } from '../../src/scanning/pdf-pages.ts';
import { browserForThisFile, PHONE, see } from '../support/browser.ts';
import { must } from '../support/client.ts';
import { ESSAY } from '../support/coursework.ts';
import { addPaper, addQuestion, addStudent } from '../support/management.ts';
import { startModelServer } from '../support/model-server.ts';
import { handsOn, inkOn, line, readPrinted } from '../support/page-pen.ts';
import { pdfOfScans, scanOf, spoil } from '../support/scans.ts';
import { fitsPhone, screenshotFolder } from '../support/screens.ts';

const model = await startModelServer();
afterAll(() => model.close());
const app = browserForThisFile(() => ({ ...model.env(), NONSUL_JUDGE: 'llm', NONSUL_LLM_VISION: 'true' }));

const CLASS_SIZE = 25;
const FONT = createRequire(import.meta.url).resolve(
  '@fontsource/nanum-pen-script/files/nanum-pen-script-korean-400-normal.woff2',
);
const SPOILINGS = [
  { turn: 2, grey: true },
  { turn: 181 },
  { lean: 0.2, turn: -4 },
  { turn: 91, grey: true },
  { turn: -1.5 },
];
/** Each student writes a different amount, so that a page's ink says whose it is, whatever its code says. */
const lettersOf = (index: number) => 15 * (index + 2);

const press = (scope, name) =>
  scope.getByRole('button', { name }).or(scope.getByRole('link', { name })).first().click();
const upload = (page, buffer) =>
  page.locator('input[type=file]').setInputFiles({ name: '스캔.pdf', mimeType: 'application/pdf', buffer });

async function assign(students) {
  const paper = await addPaper(app.teacher, '모의 논술');
  const rubric = { keyPoints: [{ text: '(가)는 자유를 간섭이 없는 상태로 본다.' }] };
  await addQuestion(app.teacher, paper, { instruction: '(가)와 (나)를 비교하시오. (300~420자)', rubric });
  const assignment = { title: '종이 시험 1회', exam_paper_id: paper.id, student_ids: students.map(({ id }) => id) };
  return (await must(app.teacher.post('/assessments', assignment))).id;
}

/** Writes a letter in each cell of the sheets on the page, a little askew, and gives each sheet as printed. */
async function writeAndPrint(page) {
  const font = readFileSync(FONT).toString('base64');
  const letters = [...ESSAY.replace(/[^가-힣]/g, '').repeat(10)];
  await page.evaluate(
    async ({ font, letters, counts, grid }) => {
      document.fonts.add(
        await new FontFace(
          'hand',
          Uint8Array.from(atob(font), (c) => c.charCodeAt(0)),
        ).load(),
      );
      for (const [index, sheet] of [...document.querySelectorAll('.answer-sheet svg')].entries()) {
        const cells = letters.slice(0, counts[index]).map((letter, at) => {
          const x = grid.left + ((at % grid.columns) + 0.5) * grid.cell + Math.sin(at * 7) * 0.5;
          const y = grid.top + (Math.floor(at / grid.columns) + 0.75) * grid.cell + Math.cos(at * 5) * 0.5;
          return `<text x="${x}" y="${y}" transform="rotate(${Math.sin(at) * 6} ${x} ${y})">${letter}</text>`;
        });
        sheet.insertAdjacentHTML(
          'beforeend',
          `<g font-family="hand" font-size="8.5" text-anchor="middle" fill="#223">${cells.join('')}</g>`,
        );
      }
    },
    { font, letters, grid: GRID, counts: Array.from({ length: CLASS_SIZE }, (_, index) => lettersOf(index)) },
  );
  const path = join(tmpdir(), `nonsul-sheets-${process.pid}.pdf`);
  onTestFinished(() => rmSync(path));
  await page.pdf({ preferCSSPageSize: true, path });
  return (index: number) => drawPdfPage(path, index + 1);
}

test("25 students' sheets are printed, written on, spoiled and shuffled; each finds its student, and the red pen comes back", async () => {
  const nameOf = (index) => `학생 ${String(index).padStart(2, '0')}`;
  const students = [await app.addStudent(nameOf(0))];
  while (students.length < CLASS_SIZE)
    students.push(await addStudent(app.teacher, nameOf(students.length), `S${students.length}`));
  const id = await assign(students);
  const page = await app.open(app.teacher, `/assessments/${id}`, { hasTouch: true });
  await press(page, '답안지 인쇄');
  await see(page.getByText(nameOf(CLASS_SIZE - 1), { exact: true }).last());
  const printed = await writeAndPrint(page);

  const scans = [];
  for (let place = 0; place < CLASS_SIZE; place++) {
    const sheet = printed((place * 7) % CLASS_SIZE);
    scans.push(await spoil(sheet, { ...SPOILINGS[place % SPOILINGS.length], seed: place }));
    if (place % 10 === 0)
      scans.push(
        await spoil({ ...sheet, data: new Uint8Array(sheet.data.length).fill(255) }, { back: sheet, seed: place }),
      );
  }
  if (screenshotFolder) writeFileSync(join(screenshotFolder, 'spoiled.jpg'), scans[3]);
  await page.goto(`/assessments/${id}`);
  await press(page, '스캔 올리기');
  await upload(page, await pdfOfScans(scans));
  await see(page.getByRole('progressbar', { name: '스캔.pdf 읽은 쪽' }));
  await page.getByRole('button', { name: '답안으로 제출', disabled: false }).waitFor({ timeout: 150_000 });
  await fitsPhone(page, 'scans-read');
  await press(page, '답안으로 제출');
  await press(page.getByRole('alertdialog', { name: '25명의 답안 25쪽' }), '제출');
  await see(page.getByText('25명 25쪽'));

  const { items } = await must(app.teacher.get(`/reviews?assessment_id=${id}&limit=100`));
  const reviews = students.map((student) => items.find(({ student_id }) => student_id === student.id));
  for (const [index, { answer_id }] of reviews.entries()) {
    const { items: photos } = await must(app.teacher.get(`/answers/${answer_id}/photos`));
    expect(photos).toHaveLength(1);
    expect(Math.abs(photos[0].sheet.cells.with_spaces - lettersOf(index)), nameOf(index)).toBeLessThanOrEqual(2);
  }

  await page.goto(`/evaluations/${reviews[0].id}/review`);
  await (await handsOn(page)).stylus(line([0.1, 0.19], [0.7, 0.19]));
  await page.keyboard.press('c');
  await page.getByRole('textbox', { name: '이 부분에 남길 말' }).fill('분량을 채우세요.');
  await page.keyboard.press('Enter');
  await page.keyboard.press('1');
  await page.getByLabel('쓴 칸 약 30칸').check();
  await expect.poll(() => page.getByRole('spinbutton', { name: '최종 점수' }).inputValue()).toBe('60');
  await fitsPhone(page, 'scans-desk');
  await press(page, '검수 완료');
  await see(page.getByText('첨삭이 완료되어 학생에게 공개됩니다.'));

  const { submission_id } = reviews[0];
  const phone = await app.open(students[0], `/student/submissions/${submission_id}/results`, { viewport: PHONE });
  await see(phone.getByText('분량을 채우세요.'));
  await inkOn(phone).scrollIntoViewIfNeeded();
  await fitsPhone(phone, 'scans-result');
  await phone.goto(`/print/submissions/${submission_id}`);
  await inkOn(phone).waitFor({ state: 'attached' });
  const sheet = await readPrinted(phone);
  expect(sheet.text.replaceAll(/\s/g, '')).toContain('분량을채우세요.');
  await inkOn(phone).evaluate((path) => path.remove());
  expect(sheet.redFills).toBe((await readPrinted(phone)).redFills + 1);
});

test("a stack on the academy's own paper is split and named by keyboard, and a model's reading is corrected beside it", async () => {
  const students = [await addStudent(app.teacher, '한가람', 'A1'), await addStudent(app.teacher, '오나무', 'A2')];
  const id = await assign(students);
  const page = await app.open(app.teacher, `/assessments/${id}/scans`);
  await upload(
    page,
    await pdfOfScans(await Promise.all([40, 80, 120, 160].map((cells) => scanOf({ cells }, { turn: 2 })))),
  );
  await see(page.getByText('확인할 쪽 (1 / 4)'));
  await page.getByLabel('학생마다 같은 쪽수로 나누기').check();
  await page.getByLabel('문제 1 쪽수').selectOption('2');
  await page.getByRole('combobox', { name: '학생' }).focus();
  await fitsPhone(page, 'scans-stack');
  await page.keyboard.type('오나');
  await page.keyboard.press('Enter');
  await see(page.getByText('확인할 쪽 (1 / 2)'));
  await page.keyboard.type('A1');
  await page.keyboard.press('Enter');
  await see(page.getByText('2쪽을 한가람 학생의 답안으로 정했습니다.'));
  await press(page, '답안으로 제출');
  await press(page.getByRole('alertdialog'), '제출');

  // Requests for pages and for marking come in either order.
  model.fallback = {
    edit: (reply) =>
      reply.ok && Object.assign(reply, { ok: undefined, paragraphs: ['(가)는 자유를 간섭이 업는 상태로 본다.'] }),
  };
  await press(page, 'AI로 읽기');
  await press(page.getByRole('alertdialog'), '읽기');
  await see(page.getByText('AI로 읽을 답안이 남지 않았습니다.'));
  await fitsPhone(page, 'scans-batch');
  await press(page, '첨삭하러 가기');
  await press(page.getByRole('row', { name: /한가람/ }), '첨삭 검토');
  await see(page.getByText('미확인 글의 AI 채점'));
  await see(page.getByRole('img', { name: '원고지 1쪽' }));
  await fitsPhone(page, 'scans-unconfirmed');
  await press(page, '글 고치기');
  const text = page.getByRole('textbox', { name: '옮겨 적은 글' });
  await text.fill((await text.inputValue()).replace('업는', '없는'));
  await press(page, '이 글로 확정');
  await page.getByText('미확인').first().waitFor({ state: 'detached' });
  const [review] = (await must(app.teacher.get(`/reviews?student_id=${students[0].id}`))).items;
  expect(review).toMatchObject({ answer_content: '(가)는 자유를 간섭이 없는 상태로 본다.', text_unconfirmed: false });
});
