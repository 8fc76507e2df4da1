import { afterAll, beforeAll, expect, test } from 'vitest';
import { box, button, submit } from '../support/answer-room.ts';
import { browserForThisFile, gone, PHONE, see } from '../support/browser.ts';
import { must } from '../support/client.ts';
import { addPaperWithQuestion } from '../support/management.ts';
import { type ModelServer, startModelServer } from '../support/model-server.ts';
import { sheetPhoto } from '../support/photos.ts';

let model: ModelServer;
beforeAll(async () => {
  model = await startModelServer();
});
afterAll(() => model.close());
const app = browserForThisFile(() => ({ ...model.env(), NONSUL_LLM_VISION: 'true' }));

const HEIC = { name: 'IMG_1.heic', mimeType: 'image/heic', buffer: Buffer.from('\0\0\0\x18ftypheic\0\0\0\0') };
const firstSheet = (page) => page.getByRole('img', { name: '원고지 1쪽' });

async function choosePhotos(page, ...others) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(page, '사진 고르기').click()]);
  await chooser.setFiles([...others, { name: 'sheet.jpg', mimeType: 'image/jpeg', buffer: await sheetPhoto() }]);
  await see(button(page, '1쪽 크게 보기'));
  await gone(page.getByRole('progressbar', { name: '올린 사진' }));
}

async function readAndConfirm(page, correction: string, { reloading = false } = {}) {
  model.script({ text: JSON.stringify({ paragraphs: ['복원은 □요 하다.'] }) });
  await button(page, '글로 옮기기').click();
  await see(page.getByText('이름과 학번도 가려지지 않고'));
  await button(page, 'AI로 읽기').click();
  await see(page.getByText('읽지 못한 칸(□)이 1개'));
  await page.getByRole('textbox', { name: '옮겨 적은 글' }).fill(correction);
  if (reloading) {
    await page.reload();
    await button(page, '글로 옮기기').click();
    expect(await page.getByRole('textbox', { name: '옮겨 적은 글' }).inputValue()).toBe(correction);
  }
  await button(page, '이 글로 확정').click();
}

async function sit(viewport?) {
  const student = await app.addStudent();
  const { paper } = await addPaperWithQuestion(app.teacher, '손글씨');
  const assignment = { title: '주간 평가', exam_paper_id: paper.id, student_ids: [student.id] };
  const { id } = await must(app.teacher.post('/assessments', assignment));
  const page = await app.open(student, `/student/assessments/${id}/start`, viewport && { viewport, hasTouch: true });
  await button(page, '사진').click();
  return { student, page };
}

test('a student hands in a photo from a phone, and the teacher marks from it alone', async () => {
  const { student, page } = await sit(PHONE);
  await choosePhotos(page, HEIC);
  await see(page.getByRole('alert').filter({ hasText: 'IMG_1.heic: HEIC 사진은 열 수 없습니다.' }));
  await submit(page);
  await page.waitForURL((url) => !url.pathname.endsWith('/start'));
  const [review] = (await must(student.get('/reviews'))).items;

  const desk = await app.open(app.teacher, `/evaluations/${review.id}/review`);
  const width = async () => (await firstSheet(desk).boundingBox()).width;
  const fitted = await width();
  await button(desk, '확대').click();
  expect(await width()).toBeGreaterThan(fitted * 1.4);
  await desk.getByRole('spinbutton', { name: '최종 점수' }).fill('83');
  await desk.getByRole('textbox', { name: '첨삭 내용' }).fill('글씨가 또렷합니다.');
  await desk.getByRole('button', { name: '검수 완료' }).click();
  await see(desk.getByText('첨삭이 완료되어 학생에게 공개됩니다.'));

  await page.goto(`/student/submissions/${review.submission_id}/results`);
  await see(page.getByText('글씨가 또렷합니다.'));
  await expect.poll(() => firstSheet(page).evaluate((image) => image.naturalWidth)).toBe(600);
});

test("a student's corrected transcript goes into the answer box", async () => {
  const { page } = await sit();
  await choosePhotos(page);
  await readAndConfirm(page, '복원은 필요 하다.');
  await expect.poll(() => box(page, 1).inputValue()).toBe('복원은 필요 하다.');
});

test('a teacher enters a photo for a student, and its transcript survives a reload and is marked once confirmed', async () => {
  const student = await app.addStudent();
  const { paper } = await addPaperWithQuestion(app.teacher, '손글씨');
  const page = await app.open(app.teacher, `/exam-paper/${paper.id}?student=${student.id}`);
  await choosePhotos(page);
  await button(page, '답안 제출').click();
  await button(page.getByRole('alertdialog'), '제출').click();
  await see(page.getByText('원고지 사진으로 제출한 답안입니다.'));

  const [review] = (await must(student.get('/reviews'))).items;
  await page.goto(`/evaluations/${review.id}/review`);
  await readAndConfirm(page, '복원은 필요 하다.', { reloading: true });
  await see(button(page, '재평가'));
  await page.getByRole('tab', { name: '사진' }).click();
  await see(page.getByText('선생님이 사진에서 옮겨 확정했습니다.'));
});
