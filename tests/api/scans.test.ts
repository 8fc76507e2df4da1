import { readFileSync } from 'node:fs';
import sharp from 'sharp';
import { afterAll, beforeEach, expect, test } from 'vitest';
import { must } from '../support/client.ts';
import { ESSAY, problems, setUpCoursework } from '../support/coursework.ts';
import { startModelServer } from '../support/model-server.ts';
import { pdfOfScans, pictureOf, scanOf, spoil } from '../support/scans.ts';

const model = await startModelServer();
afterAll(() => model.close());
beforeEach(() => model.reset());

const course = setUpCoursework(() => ({ ...model.env(), NONSUL_JUDGE: 'llm', NONSUL_LLM_VISION: 'true' }));
const { app } = course;
const reads = (...paragraphs) => ({ text: JSON.stringify({ paragraphs }) });

async function paperExam(count = 1, settings = {}) {
  const paper = await course.paper();
  const students = [];
  while (students.length < count) students.push(await app.addStudent(`학생 ${students.length}`));
  const { id } = await course.assign(paper, students[0], { student_ids: students.map(({ id }) => id), settings });
  const path = `/assessments/${id}`;
  const { items } = await must(app.teacher.post(`${path}/answer-sheets`));
  const read = () => must(app.teacher.get(`${path}/scans`));
  const send = (file) => app.teacher.upload(`${path}/scans?file_name=scan`, file);
  async function upload(file) {
    await must(send(await file));
    await expect.poll(async () => (await read()).files.some(({ reading }) => reading)).toBe(false);
    return read();
  }
  return {
    ...{ path, paper, students, read, send, upload },
    sheet: (student, page = 1, cells = 30, spoiling = {}) =>
      scanOf({ token: items[student].sheets[page - 1].token, cells }, spoiling),
    async submit() {
      const pages = (await read()).pages.filter(({ status }) => status === 'matched');
      return app.teacher.post(`${path}/scan-batches`, { pages });
    },
    reviews: async () => (await must(app.teacher.get(`/reviews?assessment_id=${id}`))).items.toReversed(),
  };
}

const statuses = ({ pages }) => pages.map(({ status }) => status);
const photosOf = async ({ answer_id }) => (await must(app.teacher.get(`/answers/${answer_id}/photos`))).items;

test('a stack is matched, uploading it again doubles nothing, and a batch is undone where no teacher has worked', async () => {
  const exam = await paperExam(2);
  const back = await spoil(await pictureOf(''));
  const pdf = await pdfOfScans([
    await exam.sheet(0, 2, 10, { turn: 180 }),
    back,
    await exam.sheet(1),
    await exam.sheet(0),
  ]);
  expect(statuses(await exam.upload(pdf))).toEqual(['matched', 'blank', 'matched', 'matched']);
  expect(await exam.reviews()).toEqual([]);

  const [batch] = (await must(exam.submit())).batches;
  const [first, second] = await exam.reviews();
  expect((await photosOf(first)).map(({ sheet }) => sheet.cells.written)).toEqual([30, 10]);
  expect((await must(exam.send(pdf))).repeated).toBe(true);
  expect(statuses(await exam.upload(exam.sheet(1, 1, 30, { seed: 2 }))).at(-1)).toBe('doubled');
  expect((await exam.submit()).status).toBe(422);

  await course.approve(second.id);
  expect(await must(app.teacher.delete(`/scan-batches/${batch.id}`))).toEqual({ kept: ['학생 1'] });
  expect((await exam.reviews()).map(({ id }) => id)).toEqual([second.id]);
  expect((await must(exam.students[0].get(exam.path))).has_submitted).toBe(false);
  expect(statuses(await exam.read())).toEqual(['matched', 'blank', 'submitted', 'matched', 'doubled']);
});

test('a page with no code waits for the teacher, whose choice does not overwrite a colleague’s', async () => {
  const exam = await paperExam(2);
  await exam.upload(exam.sheet(0));
  const page = (await exam.upload(scanOf({ cells: 50 }))).pages[1];
  expect((await exam.submit()).body.detail).toContain('확인할 쪽이 1쪽');
  const placeWith = ({ id }) => {
    const place = { student_id: id, question_id: exam.paper.questionIds[0], page: 1 };
    return app.teacher.patch(`${exam.path}/scans`, { pages: [{ ...page, place }] });
  };
  expect(problems(await placeWith(await app.addStudent()))).toEqual([expect.stringContaining('응시자가 아닌')]);
  await must(placeWith(exam.students[1]));
  expect((await placeWith(exam.students[0])).status).toBe(409);
  await must(exam.submit());
  expect(await exam.reviews()).toHaveLength(2);
});

test('a HEIC photo is read', async () => {
  const { pages } = await (await paperExam()).upload(readFileSync('tests/fixtures/answer-sheet.heic'));
  expect(pages).toMatchObject([{ finding: 'unknown', is_sheet: true, cells: { written: 40 } }]);
});

test("a damaged, locked or unknown file, or another assessment's sheets, gets its cause and changes nothing", async () => {
  const [exam, other] = [await paperExam(), await paperExam()];
  const jpeg = await exam.sheet(0);
  const key = `<${'ab'.repeat(32)}>`;
  const locked = await pdfOfScans([jpeg], `/ID[<01><01>]/Encrypt<</Filter/Standard/V 1/R 2/P -4/O${key}/U${key}>>`);
  for (const [file, cause] of [
    [locked, '암호가 걸린'],
    [Buffer.from('%PDF-1.4\nnothing'), '손상'],
    [jpeg.subarray(0, 2000), '손상'],
    [Buffer.from('이름,학번'), 'HEIC 파일이 아닙니다'],
    [Buffer.alloc(0), '빈 파일'],
    [await other.sheet(0), '다른 평가'],
  ]) {
    expect(JSON.stringify((await exam.send(file)).body)).toContain(cause);
  }
  expect(await exam.read()).toMatchObject({ files: [], pages: [] });
  const stack = await exam.upload(pdfOfScans([await other.sheet(0), await other.sheet(0, 2)]));
  expect(stack).toMatchObject({ files: [{ failure: expect.stringContaining('다른 평가') }], pages: [] });
});

test('the written cells count as the length once the teacher takes them', async () => {
  const exam = await paperExam();
  await must(app.teacher.put(`/questions/${exam.paper.questionIds[0]}`, { length: { min: 100, max: 200 } }));
  await exam.upload(exam.sheet(0, 1, 85));
  await must(exam.submit());
  const [{ id }] = await exam.reviews();
  const { question } = await must(app.teacher.get(`/reviews/${id}`));
  const ticks = question.content.rubric.keyPoints.map((point) => ({ on: 'point', id: point.id, verdict: 'met' }));
  const scoreWith = async (counted_length) =>
    (await must(app.teacher.put(`/reviews/${id}`, { decisions: { ticks, counted_length } }))).final_score;
  expect([await scoreWith(null), await scoreWith(85)]).toEqual([100, 90]);
});

async function transcribed(exam, ...steps) {
  for (const index of exam.students.keys()) await exam.upload(exam.sheet(index));
  const [batch] = (await must(exam.submit())).batches;
  model.script(...steps);
  await must(app.teacher.post(`/scan-batches/${batch.id}/transcripts`));
  await expect.poll(async () => (await exam.read()).batches[0].transcription.queued).toBe(0);
  return batch;
}

test("a model's transcript is marked for staff alone, even where results are released at once, until it is approved", async () => {
  const exam = await paperExam(1, { result_release: 'immediate' });
  await transcribed(exam, reads(ESSAY));
  const review = await course.marked((await exam.reviews())[0].id);
  expect(review).toMatchObject({ answer_content: ESSAY, text_unconfirmed: true, released: false });
  expect(review.ai_evaluation.total_score).toBeGreaterThan(60);

  // The stand-in for a name is blue, and nothing else on the sheet is.
  const hasName = async (jpeg) =>
    (await sharp(jpeg).raw().toBuffer()).some((value, at, all) => at % 3 === 2 && value > all[at - 2] + 120);
  const [photo] = await photosOf(review);
  const sent = Buffer.from(/base64,([^"]+)/.exec(model.requests[0].raw)[1], 'base64');
  expect([await hasName((await app.teacher.get(`/photos/${photo.id}`)).bytes), await hasName(sent)]).toEqual([
    true,
    false,
  ]);

  const [student] = exam.students;
  for (const path of [
    '/reviews',
    `/reviews/${review.id}`,
    `/submissions/${review.submission_id}`,
    `/print/submissions/${review.submission_id}`,
  ]) {
    expect(JSON.stringify(await must(student.get(path))), path).not.toMatch(/국가의 역할|total_score":\d/);
  }
  const { skipped } = await must(app.teacher.post('/reviews/approve', { reviews: [review] }));
  expect(skipped).toMatchObject([{ code: 'transcript' }]);
  await must(app.teacher.put(`/reviews/${review.id}`, { status: 'approved' }));
  expect(await must(student.get(`/reviews/${review.id}`))).toMatchObject({ answer_content: ESSAY, released: true });
});

test('a transcript that failed says why and can be asked for again, and one that is corrected is marked afresh', async () => {
  const exam = await paperExam();
  model.fallback = reads();
  const batch = await transcribed(exam);
  expect((await exam.read()).batches[0].transcription).toMatchObject({ unread: 1, failed: 1 });
  const [{ id, answer_id, transcript_error }] = await exam.reviews();
  expect(transcript_error).toContain('글을 찾지 못했습니다');

  model.reset();
  model.script(reads('잘못 읽은 글이다.'));
  await must(app.teacher.post(`/scan-batches/${batch.id}/transcripts`));
  await expect.poll(async () => (await exam.reviews())[0].ai_evaluation?.judge.kind).toBe('llm');
  const note = { id: 'a', kind: 'comment', start: 0, end: 2, quote: '잘못', text: '여기', replacement: null };
  await must(app.teacher.put(`/reviews/${id}/draft`, { revision: 0, annotations: [note] }));
  const correct = () => app.teacher.post(`/answers/${answer_id}/transcript`, { content: ESSAY });
  expect((await correct()).body.detail).toContain('첨삭을 먼저 지워주세요');
  await must(app.teacher.delete(`/reviews/${id}/draft`));
  await must(correct());
  const review = await course.marked(id);
  expect(review).toMatchObject({ answer_content: ESSAY, text_unconfirmed: false });
  expect(JSON.stringify(review)).not.toContain('잘못 읽은');
});
