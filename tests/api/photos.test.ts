import { eq } from 'drizzle-orm';
import sharp from 'sharp';
import { afterAll, beforeAll, beforeEach, expect, test } from 'vitest';
import { LIMITS } from '../../src/contract/limits.ts';
import { MESSAGES } from '../../src/contract/messages.ts';
import { transcribe } from '../../src/marking/llm/index.ts';
import { photos } from '../../src/server/platform/db/schema/photos.ts';
import { readLlmSettings } from '../../src/server/platform/llm-settings.ts';
import { must } from '../support/client.ts';
import { ESSAY, problems, setUpCoursework } from '../support/coursework.ts';
import { MODEL_PROVIDERS, type ModelServer, startModelServer } from '../support/model-server.ts';
import { attachPhoto, sheet, sheetPhoto } from '../support/photos.ts';

let model: ModelServer;
beforeAll(async () => {
  model = await startModelServer();
});
beforeEach(() => model.reset());
afterAll(() => model.close());

const course = setUpCoursework(() => ({
  ...model.env(),
  NONSUL_LLM_VISION: 'true',
  NONSUL_LLM_STUDENT_DAILY_LIMIT: '2',
}));
const { app } = course;
const reads = (...paragraphs) => ({ text: JSON.stringify({ paragraphs }) });

async function photographed(options?) {
  const exam = await course.exam(options);
  const place = { assessment_id: exam.id, student_id: exam.student.id, question_id: exam.questionIds[0] };
  const photo = await must(attachPhoto(exam.student, place));
  const handIn = () => must(exam.student.post(`${exam.path}/submit`, { answers: [] }));
  return { ...exam, place, photo, handIn };
}

test('a photo is stored upright and downscaled, without its location', async () => {
  const { student, place } = await photographed();
  const sideways = await sheet(3000, 1500)
    .withMetadata({ orientation: 6 })
    .withExifMerge({ IFD0: { Make: 'TestPhone' }, IFD3: { GPSLatitudeRef: 'N', GPSLatitude: '37/1 30/1 0/1' } })
    .jpeg()
    .toBuffer();
  expect(await sharp(sideways).metadata()).toMatchObject({ orientation: 6, exif: expect.any(Buffer) });

  const { id, width, height } = await must(attachPhoto(student, place, sideways));
  const { bytes } = await student.get(`/photos/${id}`);
  expect([width, height]).toEqual([1000, 2000]);
  const { exif, xmp, orientation } = await sharp(bytes).metadata();
  expect([exif, xmp, orientation]).toEqual([undefined, undefined, undefined]);
  const topRight = await sharp(bytes).extract({ left: 975, top: 25, width: 1, height: 1 }).raw().toBuffer();
  expect(topRight[0]).toBeLessThan(30);
});

test('a file that is no usable photo is refused with its cause, and so is one photo too many', async () => {
  const { student, place } = await photographed();
  const refusal = async (file) => problems(await attachPhoto(student, place, file))[0];
  expect(await refusal(Buffer.from('\0\0\0\x18ftypheic\0\0\0\0mif1heic'))).toContain('HEIC');
  expect(await refusal((await sheetPhoto()).subarray(0, 3000))).toContain('손상');
  expect(await refusal(Buffer.from('<svg xmlns="http://www.w3.org/2000/svg"/>'))).toContain('이미지가 아닙니다');
  const vast = await sheetPhoto();
  vast.writeUInt32BE(0x4e204e20, vast.indexOf(Buffer.from([0xff, 0xc0])) + 5);
  expect(await refusal(vast)).toContain('너무 큽니다');

  const webp = await sheet(80, 80).webp().toBuffer();
  for (let count = 1; count < LIMITS.photosPerAnswer; count++) await must(attachPhoto(student, place, webp));
  expect((await attachPhoto(student, place)).body.detail).toContain(`${LIMITS.photosPerAnswer}장까지`);
});

test('photos alone are submitted, wait for the teacher unmarked, and can be approved', async () => {
  const { student, place, photo, handIn } = await photographed({ points: [50, 50] });
  const submission = await handIn();
  expect(submission.answers).toMatchObject([{ question_id: place.question_id, content: '', final_score: null }]);
  expect((await handIn()).id).toBe(submission.id);
  const [{ id, review_id }] = submission.answers;
  await must(app.teacher.post('/reviews/evaluate-answer', { answer_id: id }));
  expect(await must(app.teacher.get(`/reviews/${review_id}`))).toMatchObject({ marking: null, runs: [] });

  expect((await attachPhoto(student, place)).status).toBe(409);
  expect((await student.delete(`/photos/${photo.id}`)).status).toBe(409);
  const added = await must(attachPhoto(app.teacher, place));
  expect((await app.teacher.delete(`/photos/${photo.id}`)).status).toBe(409);

  await course.approve(review_id, 84);
  expect((await must(student.get(`/submissions/${submission.id}`))).total_score).toBe(42);
  expect((await must(student.get(`/answers/${id}/photos`))).items).toEqual([photo, added]);
});

test('with its photo removed, a submission is empty again', async () => {
  const { student, path, photo } = await photographed();
  await must(student.delete(`/photos/${photo.id}`));
  expect(problems(await student.post(`${path}/submit`, { answers: [] }))).toEqual([MESSAGES.answerRequired]);
});

test('the deadline submits photos, and takes no more', async () => {
  const { student, path, place } = await photographed({ duration_minutes: 10 });
  app.clock.advance(11 * 60_000);
  expect((await attachPhoto(student, place)).body).toMatchObject({ expired: true });
  expect(await must(student.get(`${path}/take`))).toMatchObject({
    auto_submitted: true,
    submitted_answers: [{ question_id: place.question_id, content: '' }],
  });
});

test('what a teacher attaches while entering answers joins that submission, and goes with the student', async () => {
  const [paper, student] = [await course.paper(), await course.student()];
  const place = { student_id: student.id, question_id: paper.questionIds[0] };
  const enter = () => must(app.teacher.post('/submissions', { ...place, examPaperId: paper.id, answers: [] }));
  expect((await attachPhoto(student, place)).status).toBe(403);
  const photo = await must(attachPhoto(app.teacher, place));
  const first = await enter();
  expect((await must(student.get(`/answers/${first.answers[0].id}/photos`))).items).toEqual([photo]);
  expect((await enter()).id).toBe(first.id);
  await must(attachPhoto(app.teacher, place));
  expect((await enter()).id).not.toBe(first.id);

  await must(attachPhoto(app.teacher, place));
  const stored = () => app.ctx.db.$count(photos, eq(photos.studentId, student.id));
  expect(await stored()).toBe(3);
  await must(app.teacher.delete(`/users/${student.id}`));
  expect(await stored()).toBe(0);
});

test('a transcript is only a proposal, and is marked once a teacher has confirmed it', async () => {
  const { student, place, photo, handIn } = await photographed();
  const [{ id, review_id }] = (await handIn()).answers;
  model.script(reads('자유는 중요 하다고 생각됀다.', '그러나 □□는 다르다.'));
  expect(await must(app.teacher.post('/photos/transcript', place))).toEqual({
    text: '자유는 중요 하다고 생각됀다.\n그러나 □□는 다르다.',
  });
  expect(model.requests[0].raw).toContain((await student.get(`/photos/${photo.id}`)).bytes.toString('base64'));
  expect(await must(app.teacher.get(`/reviews/${review_id}`))).toMatchObject({ answer_content: '', runs: [] });

  const confirm = (content) => app.teacher.post(`/answers/${id}/transcript`, { content });
  expect((await confirm(' ')).status).toBe(422);
  await must(confirm(ESSAY));
  expect((await course.marked(review_id)).answer_content).toBe(ESSAY);
  expect((await must(student.get(`/answers/${id}/photos`))).transcribed.by_name).toBe(app.teacher.name);
  expect((await confirm('다른 글')).status).toBe(409);
});

test("a failed transcript gives its cause, and each try counts against the student's cap", async () => {
  const { student, place, path } = await photographed();
  const ask = () => student.post('/photos/transcript', place);
  model.script({ status: 401 }, reads('읽은 글'));
  expect(await ask()).toEqual({ status: 502, body: { detail: expect.stringContaining('API 키') } });
  expect((await ask()).body).toEqual({ text: '읽은 글' });
  expect(await ask()).toEqual({ status: 429, body: { detail: expect.stringContaining('한도(2건)') } });
  expect(model.requests).toHaveLength(2);
  expect((await must(student.get(`${path}/take`))).drafts).toEqual([]);
});

test.each(MODEL_PROVIDERS)('photos reach a model in the wire format of %s', async (provider) => {
  const image = await sheetPhoto();
  model.script(reads('읽은 글'));
  expect(await transcribe(readLlmSettings(model.env(provider)), [image])).toBe('읽은 글');
  expect(model.requests[0].raw).toContain(image.toString('base64'));
});

test('no photo is sent unless NONSUL_LLM_VISION says so', async () => {
  await app.restart({ NONSUL_LLM_VISION: '' });
  const { student, place, id } = await photographed();
  expect((await must(student.get(`/photos?assessment_id=${id}`))).can_transcribe).toBe(false);
  expect((await student.post('/photos/transcript', place)).status).toBe(409);
  expect(model.requests).toEqual([]);
});
