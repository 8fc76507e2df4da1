import { expect, test } from 'vitest';
import { TOO_MANY_HIGHLIGHTS } from '../../src/contract/highlights.ts';
import { LIMITS } from '../../src/contract/limits.ts';
import { problems, setUpCoursework } from '../support/coursework.ts';

const course = setUpCoursework();
const FREEDOM = { passage: '가', start: 0, end: 3, quote: '자유란' };
const MEANS = { passage: '나', start: 0, end: 3, quote: '여건이' };

async function noting() {
  const exam = await course.exam();
  await exam.student.post(`${exam.path}/start`);
  return {
    ...exam,
    save: (fields, questionId = exam.questionIds[0]) =>
      exam.student.put(`${exam.path}/notes/${questionId}`, { outline: '', highlights: [], version: 0, ...fields }),
    read: async () => (await exam.student.get(`${exam.path}/notes`)).body.notes,
  };
}

test('a stale save gets the stored note, and changes nothing', async () => {
  const { save, read } = await noting();
  const note = { outline: ' 서론\n', highlights: [FREEDOM] };
  expect((await save(note)).body.version).toBe(1);
  expect(await save({ outline: '오래된 탭' })).toMatchObject({ status: 409, body: { note } });
  expect(await read()).toMatchObject([{ ...note, version: 1 }]);
});

test('a highlight is dropped unless its words are at its place', async () => {
  const { save, read, questionIds } = await noting();
  const saved = await save({ highlights: [FREEDOM, MEANS, { ...FREEDOM, quote: '평등은' }] });
  expect(saved.body.highlights).toEqual([FREEDOM, MEANS]);
  const passages = [
    { key: '가', content: '무릇 자유란 소중하다.' },
    { key: '나', content: '여건이 중요하다.' },
  ];
  const edit = await course.teacher.put(`/questions/${questionIds[0]}`, {
    title: '문제',
    instruction: '쓰시오.',
    passages,
  });
  expect(edit.status).toBe(200);
  expect((await read())[0].highlights).toEqual([MEANS]);
});

test('notes reach neither the submission, nor staff, nor a classmate', async () => {
  const { save, read, submit, path } = await noting();
  const classmate = await course.student();
  await course.teacher.post(`${path}/participants`, { student_ids: [classmate.id] });
  await save({ outline: '나만의 개요' });
  const { body } = await submit();
  const submission = await course.teacher.get(`/submissions/${body.id}`);
  expect(submission.status).toBe(200);
  expect(JSON.stringify(submission.body)).not.toContain('나만의 개요');
  expect((await course.teacher.get(`${path}/notes`)).status).toBe(403);
  expect((await classmate.get(`${path}/notes`)).body).toEqual({ notes: [] });
  expect(await read()).toMatchObject([{ outline: '나만의 개요' }]);
});

test("notes are bounded, and only for the paper's questions after the start", async () => {
  const { save, read } = await noting();
  expect(problems(await save({ outline: '가'.repeat(LIMITS.outlineCharacters + 1) }))).toHaveLength(1);
  const highlights = Array(LIMITS.highlightsPerQuestion + 1).fill(FREEDOM);
  expect(problems(await save({ highlights }))).toEqual([TOO_MANY_HIGHLIGHTS]);
  const { student, path, questionIds } = await course.exam();
  expect((await save({}, questionIds[0])).status).toBe(404);
  const early = await student.put(`${path}/notes/${questionIds[0]}`, {
    outline: '',
    highlights: [FREEDOM],
    version: 0,
  });
  expect(early.status).toBe(404);
  expect(await read()).toEqual([]);
});
