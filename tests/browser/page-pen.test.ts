import { expect, test } from 'vitest';
import { GRID, unpackPoints } from '../../src/contract/page-marks.ts';
import { button } from '../support/answer-room.ts';
import { browserForThisFile, gone, PHONE, see } from '../support/browser.ts';
import { must } from '../support/client.ts';
import { handsOn, inkOn, line, photographedAnswer, readPrinted } from '../support/page-pen.ts';

const app = browserForThisFile();

const TABLET = { hasTouch: true };
const sheetOf = (page) => page.getByRole('img', { name: '원고지 1쪽' });
const wordsBox = (page) => page.getByRole('textbox', { name: '이 부분에 남길 말' });
const expectInk = (page, count: number, tool?: string) => expect.poll(() => inkOn(page, tool).count()).toBe(count);
const openDesk = async (teacher, review) => {
  const page = await app.open(teacher, `/evaluations/${review.id}/review`, TABLET);
  return Object.assign(await handsOn(page), { page });
};

/** What the teacher's desk would open with, once it holds so many strokes. */
async function draftWith(review, strokes: number, teacher = app.teacher) {
  const read = async () => (await must(teacher.get(`/reviews/${review.id}`))).work.decisions;
  await expect.poll(async () => (await read()).strokes.length).toBe(strokes);
  return read();
}

/** Where the middle of `mark` is on the first page, in hundredths. */
async function placeOf(page, mark) {
  const [sheet, box] = [await sheetOf(page).boundingBox(), await mark.boundingBox()];
  return [(box.x + box.width / 2 - sheet.x) / sheet.width, (box.y + box.height / 2 - sheet.y) / sheet.height].map(
    (share) => Math.round(share * 100),
  );
}

test('a mouse, a finger and a stylus draw; a palm does not; two fingers zoom; the eraser and undo take back', async () => {
  const { review } = await photographedAnswer(app);
  const { page, mouse, stylus, fingers } = await openDesk(app.teacher, review);
  await mouse(line([0.2, 0.1], [0.8, 0.1]));
  await fingers([line([0.2, 0.15], [0.8, 0.15])]);
  await expectInk(page, 2);
  await fingers([line([0.5, 0.4], [0.6, 0.3])], { radius: 60 });

  const fitted = await sheetOf(page).boundingBox();
  await fingers([line([0.4, 0.3], [0.3, 0.3]), line([0.6, 0.3], [0.7, 0.3])]);
  await see(page.getByText('200%'));
  const zoomed = await sheetOf(page).boundingBox();
  expect(Math.abs(zoomed.y + 0.3 * zoomed.height - (fitted.y + 0.3 * fitted.height))).toBeLessThan(8);
  await mouse(line([0.4, 0.35], [0.6, 0.35]));
  await expectInk(page, 3);
  for (const _ of [150, 100]) await button(page, '축소').click();
  await page.getByRole('region', { name: '원고지 사진' }).evaluate((frame) => frame.scrollTo(0, 0));
  expect(await placeOf(page, inkOn(page).last())).toEqual([50, 35]);

  // The heel of the hand, small enough to pass for a finger, lands before the stylus and again while it writes.
  const heel = line([0.8, 0.4], [0.85, 0.35]);
  await fingers([heel], { meanwhile: () => stylus(line([0.2, 0.2], [0.8, 0.2]), 0.15) });
  await stylus(line([0.2, 0.25], [0.8, 0.25]), 1, () => fingers([heel]));
  await expectInk(page, 5);
  expect((await sheetOf(page).boundingBox()).y).toBe(fitted.y);
  const [light, heavy] = await inkOn(page).evaluateAll((paths) => paths.slice(3).map((path) => path.getBBox().height));
  expect(heavy).toBeGreaterThan(2 * light);

  await page.keyboard.press('l');
  await stylus(line([0.2, 0.3], [0.8, 0.3]));
  await expectInk(page, 1, 'highlighter');
  await button(page, '지우개').click();
  await mouse([
    [0.5, 0.07],
    [0.5, 0.17],
  ]);
  await expectInk(page, 3);
  await page.keyboard.press('Control+z');
  await expectInk(page, 5);
  await button(page, '다시 실행').click();
  await expectInk(page, 3);

  // Once a stylus has been used, a finger moves the page.
  await button(page, '펜').click();
  await expect
    .poll(async () => {
      await fingers([line([0.5, 0.4], [0.5, 0.35])]);
      return (await sheetOf(page).boundingBox()).y;
    })
    .toBeLessThan(fitted.y);

  // Turned clockwise, the page's left edge is at the top.
  await button(page, '돌려 보기').click();
  await mouse([[0.7, 0.2]]);
  const { strokes } = await draftWith(review, 5);
  const [dot] = unpackPoints(strokes.at(-1).points);
  expect([dot.x, dot.y].map((value) => Math.round((value / GRID) * 100))).toEqual([20, 30]);
  await page.reload();
  await expectInk(page, 4);
});

test('marks and pins reach the student only with the approval, on a phone and on paper', async () => {
  const { review, student } = await photographedAnswer(app, 2);
  await must(app.teacher.post('/comments', { text: '문단을 여기서 나누세요.', kind: 'comment' }));
  const { page, stylus, fingers } = await openDesk(app.teacher, review);
  await button(page, '메모 붙이기').click();
  await fingers([[[0.3, 0.1]]]);
  await see(wordsBox(page));
  await page.keyboard.type('여기서 나누');
  await see(button(page, '문단을 여기서 나누세요.'));
  await button(page, '문단을 여기서 나누세요.').click();
  await page.keyboard.press('Enter');
  await button(page, '펜').click();
  await stylus(line([0.2, 0.2], [0.8, 0.2]));

  await page.keyboard.press('c');
  await wordsBox(page).press('Escape');
  await gone(wordsBox(page));
  await page.keyboard.press('c');
  await wordsBox(page).fill('근거가 <b>없습니다</b>.');
  for (const key of ['Enter', 'Shift+ArrowRight', 'ArrowRight']) await page.keyboard.press(key);
  const second = (page) => button(page, '메모 2: 근거가 <b>없습니다</b>.');
  const pinned = await placeOf(page, second(page));
  expect(pinned[0]).toBeOneOf([60, 61, 62]);
  await page.keyboard.press('Delete');
  await gone(second(page));
  await page.keyboard.press('Control+z');
  await see(second(page));

  await page.keyboard.press('1');
  await page.keyboard.press('3');
  await button(page, '리뷰 저장').click();
  await see(page.getByText('리뷰 저장 완료'));
  const marksFor = async (client) => (await must(client.get(`/answers/${review.answer_id}/photos`))).page_marks;
  expect((await marksFor(app.teacher)).pins).toHaveLength(2);
  expect(await marksFor(student)).toEqual({ strokes: [], pins: [] });
  await page.goto(`/evaluations/${review.id}/review`);
  await page.getByRole('button', { name: '검수 완료' }).click();
  await see(page.getByText('첨삭이 완료되어 학생에게 공개됩니다.'));
  expect((await must(student.get(`/reviews/${review.id}`))).teacher_review.ticks).toHaveLength(2);

  const results = `/student/submissions/${review.submission_id}/results`;
  const phone = await app.open(student, results, { viewport: PHONE, hasTouch: true });
  await expectInk(phone, 1);
  expect(await placeOf(phone, inkOn(phone))).toEqual([50, 20]);
  expect(await placeOf(phone, second(phone))).toEqual(pinned);
  await second(phone).tap();
  await see(phone.getByRole('dialog', { name: '메모 2' }).getByText('근거가 <b>없습니다</b>.'));

  await phone.goto(`/student/submissions/${review.submission_id}`);
  await phone.getByRole('link', { name: '첨삭지 인쇄' }).click();
  await see(phone.getByText('논술 첨삭지'));
  expect(await placeOf(phone, inkOn(phone))).toEqual([50, 20]);
  const printed = await readPrinted(phone);
  expect(printed.text.replaceAll(/\s/g, '')).toContain('문단을여기서나누세요.');
  await inkOn(phone).evaluate((path) => path.remove());
  expect(printed.redFills, 'the stroke is a filled path').toBe((await readPrinted(phone)).redFills + 1);

  const rewrite = await must(student.post(`/answers/${review.answer_id}/rewrite`));
  await expectInk(await app.open(student, `/student/assessments/${rewrite.id}/start`), 1);
});

test('two tabs, a lost connection and a second teacher lose no stroke', async () => {
  const { review } = await photographedAnswer(app);
  const colleague = await app.addTeacher();
  const desks = [
    await openDesk(app.teacher, review),
    await openDesk(app.teacher, review),
    await openDesk(colleague, review),
  ];
  const [first, second, other] = desks;
  await see(sheetOf(second.page));
  await expect.poll(() => sheetOf(second.page).evaluate((image) => image.complete)).toBe(true);
  await second.page.context().setOffline(true);
  for (const [index, { mouse }] of desks.entries()) await mouse(line([0.2, 0.1 + index / 10], [0.8, 0.1]));
  await draftWith(review, 1);
  await second.page.context().setOffline(false);
  await draftWith(review, 2);
  await expectInk(second.page, 2);

  for (const { page } of [other, second]) {
    await page.getByRole('spinbutton', { name: '최종 점수' }).fill('80');
    await page.getByRole('button', { name: /^리뷰 (저장|업데이트)/ }).click();
    await see(page.getByText(/리뷰 (저장|업데이트) 완료/));
  }
  expect((await must(app.teacher.get(`/answers/${review.answer_id}/photos`))).page_marks.strokes).toHaveLength(3);
  await first.page.reload();
  await expectInk(first.page, 3);
  await first.page.getByRole('tab', { name: '기록' }).click();
  await see(first.page.getByText('펜으로 쓴 첨삭', { exact: true }).first());
});
