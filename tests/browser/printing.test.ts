import { getDocument } from 'pdfjs-dist/legacy/build/pdf.mjs';
import { expect, test } from 'vitest';
import { browserForThisFile, gone, see } from '../support/browser.ts';
import { must } from '../support/client.ts';
import { approve, countCalls, FLAWED_ANSWER, SAMPLE_ANSWER, submitMarked } from '../support/marked-answers.ts';
import { attachPhoto } from '../support/photos.ts';

const app = browserForThisFile();

async function pagesOf(page) {
  const pdf = (await page.pdf({ preferCSSPageSize: true })).toString('latin1');
  expect(pdf, 'A4, in points').toMatch(/MediaBox \[0 0 59[45][.\d]* 84[12]/);
  return pdf.match(/\/Type \/Page\b/g).length;
}

async function textsOfPages(page) {
  const pdf = await getDocument({
    data: new Uint8Array(await page.pdf({ preferCSSPageSize: true })),
  }).promise;
  const textOf = async (number) =>
    (await (await pdf.getPage(number)).getTextContent()).items.map(({ str }) => str).join('');
  return Promise.all(Array.from({ length: pdf.numPages }, (_, index) => textOf(index + 1)));
}

test('sixty comments stand beside their lines, none over another or outside the sheet', async () => {
  const student = await app.addStudent();
  const text = [FLAWED_ANSWER, SAMPLE_ANSWER, SAMPLE_ANSWER].join('\n');
  const { id, review } = await submitMarked(app.teacher, student, { texts: [text, FLAWED_ANSWER] });
  const words = [...text.matchAll(/\S+/g)].filter((_, index) => index < 10 || index % 4 === 0).slice(0, 60);
  const annotations = words.map(({ 0: quote, index: start }, index) => ({
    ...{ id: `a${index}`, start, end: start + quote.length, quote },
    kind: ['comment', 'praise', 'replacement'][index % 3],
    replacement: index % 3 === 2 ? '고친 말' : null,
    text: '근거를 제시문에서 찾아 덧붙이세요. '.repeat(1 + (index % 4)),
  }));
  const teacher_review = { revised_score: 82, revised_feedback: '비교의 기준이 분명합니다.', annotations };
  await must(app.teacher.put(`/reviews/${review.id}`, { status: 'approved', teacher_review }));

  const page = await app.open(student, `/student/submissions/${id}`);
  await page.getByRole('link', { name: '첨삭지 인쇄' }).click();
  await see(page.getByText('논술 첨삭지'));
  expect(await page.getByRole('article').count(), 'the second answer is not released').toBe(1);
  await page.emulateMedia({ media: 'print' });
  await gone(page.getByRole('button', { name: '인쇄' }));
  const { notes, marks, right } = await page.getByRole('article').evaluate(async (sheet) => {
    await document.fonts.ready;
    const boxes = (selector) =>
      [...sheet.querySelectorAll(selector)].map((part) => part.getBoundingClientRect().toJSON());
    return {
      notes: boxes('[role=note]'),
      marks: boxes('.margin-row > p .pen-number'),
      right: sheet.getBoundingClientRect().right,
    };
  });
  expect(notes.length).toBeGreaterThanOrEqual(60);
  expect(marks).toHaveLength(notes.length);
  for (const [index, note] of notes.entries()) {
    const above = notes[index - 1]?.bottom ?? 0;
    const startsLine = marks[index].top > (marks[index - 1]?.bottom ?? 0);
    expect(note.top).toBeGreaterThanOrEqual(above - 0.1);
    expect(Math.abs(note.top - (startsLine ? marks[index].top : above))).toBeLessThan(14);
    expect(note.left).toBeGreaterThan(marks[index].right);
    expect(note.right).toBeLessThanOrEqual(right + 0.1);
  }
  expect(await pagesOf(page)).toBeGreaterThan(1);
});

test('a class prints from one call, each student on a new page, with unapproved results labelled', async () => {
  const [first, second] = [await app.addStudent('홍길동'), await app.addStudent('강하늘')];
  const { review } = await submitMarked(app.teacher, first, { texts: ['복원이 필요하다.'] });
  const path = `/assessments/${review.assessment_id}`;
  await must(app.teacher.post(`${path}/participants`, { student_ids: [second.id] }));
  await must(second.post(`${path}/submit`, { answers: [{ question_id: review.question_id, content: '보존하자.' }] }));
  await must(approve(app.teacher, review, 60));

  const page = await app.open(app.teacher, path);
  await page.getByRole('link', { name: '첨삭지 인쇄' }).click();
  await see(page.getByText('(1명)'));
  expect(await page.getByText('검수 전').count()).toBe(0);
  const calls = countCalls(page, /^GET \/api/);
  await page.getByRole('button', { name: '모든 답안' }).click();
  await see(page.getByRole('article').first().filter({ hasText: '강하늘' }).getByText('검수 전'));
  expect(calls()).toBe(1);
  expect(await pagesOf(page)).toBe(2);
});

test('handwritten answers print with their photos, and every page of a class names its student', async () => {
  const [typist, writer] = [await app.addStudent('김타자'), await app.addStudent('박손글')];
  const { review } = await submitMarked(app.teacher, typist, { texts: [`${FLAWED_ANSWER}\n`.repeat(5)] });
  const path = `/assessments/${review.assessment_id}`;
  await must(app.teacher.post(`${path}/participants`, { student_ids: [writer.id] }));
  await must(writer.post(`${path}/start`));
  const place = { assessment_id: review.assessment_id, question_id: review.question_id };
  for (const _ of [1, 2]) await must(attachPhoto(writer, place));
  await must(writer.post(`${path}/submit`, { answers: [] }));

  const page = await app.open(app.teacher, path);
  await page.getByRole('link', { name: '첨삭지 인쇄' }).click();
  let deliver;
  const delivered = new Promise((done) => {
    deliver = done;
  });
  await page.route('**/api/v1/photos/*', (route) => delivered.then(() => route.continue()));
  await page.evaluate(() => {
    window.print = () => {
      window.printedWidths = [...document.images].map((image) => image.naturalWidth);
    };
  });
  await page.getByRole('button', { name: '모든 답안' }).click();
  await see(page.getByRole('article').filter({ hasText: '박손글' }).getByText('손글씨 답안 2장'));
  await page.getByRole('button', { name: '인쇄', exact: true }).click();
  deliver();
  expect(await (await page.waitForFunction(() => window.printedWidths)).jsonValue()).toEqual([600, 600]);

  const names = (await textsOfPages(page)).map((text) => [...new Set(text.match(/김타자|박손글/g))].join());
  expect(names.join(' ')).toMatch(/^(김타자 ){2,}박손글( 박손글)+$/);
});

test('a paper that is gone says so', async () => {
  const page = await app.open(app.teacher, '/print/exam-papers/999999');
  await see(page.getByRole('alert').getByText('시험지 정보를 찾을 수 없습니다.'));
});

test('a paper prints each passage once, 원고지 for each question, and no rubric', async () => {
  const { paper } = await submitMarked(app.teacher, await app.addStudent());
  const { items: questions } = await must(app.teacher.get(`/exam-papers/${paper.id}/questions`));
  await must(
    app.teacher.put(`/questions/${questions[1].id}`, {
      passages: questions[0].content.passages,
      length: { max: 1000 },
    }),
  );
  const page = await app.open(app.teacher, `/exam-papers/${paper.id}`);
  await page.getByRole('link', { name: '시험지 인쇄' }).click();
  await see(page.getByText('문제 3 답안지'));
  const printed = await page.locator('main').textContent();
  expect(printed.split(questions[0].content.passages[0].content.slice(0, 20))).toHaveLength(2);
  expect(printed).not.toContain(SAMPLE_ANSWER.slice(0, 20));
  expect(printed).not.toContain(questions[0].content.rubric.intention);
  expect(await page.getByRole('img', { name: '빈 원고지' }).nth(1).locator('.manuscript-cells > span').count()).toBe(
    1100,
  );
  expect(await pagesOf(page)).toBeGreaterThan(questions.length);
});
