import { beforeAll, describe, expect, test } from 'vitest';
import { appForThisFile } from '../support/app.ts';
import type { Client } from '../support/client.ts';

const app = appForThisFile();

let teacher: Client;
beforeAll(async () => {
  teacher = await app.logIn();
});

const create = (fields = {}) =>
  teacher.post('/exam-papers/', { university_id: 1, title: '모의 논술', year: 2026, ...fields });
const addPaper = async (fields = {}) => (await create(fields)).body;
const addUniversity = async (name) => (await teacher.post('/universities', { name })).body;
const addQuestion = async (paper, rubric = null) =>
  (await teacher.post('/questions', { examPaperId: paper.id, title: '문제', instruction: '논하시오.', rubric })).body;
const listed = async (client, query = '') => (await client.get(`/exam-papers?${query}`)).body.items.map(({ id }) => id);

async function assign(paper, student) {
  const { body: me } = await student.get('/auth/me');
  return (await teacher.post('/assessments', { title: '과제', exam_paper_id: paper.id, student_ids: [me.id] })).body;
}

const submit = async (student, assessment, question) =>
  (
    await student.post(`/assessments/${assessment.id}/submit`, {
      answers: [{ question_id: question.id, content: '답안이다.' }],
    })
  ).body;

describe('creating and changing', () => {
  test('a new paper is 통합형 and open for practice', async () => {
    expect(await addPaper({ year: '2025' })).toMatchObject({
      year: 2025,
      universityId: 1,
      university: { id: 1, type: '사립대학교' },
      data: { type: '통합형', description: '', additional_info: '', passages: [] },
      practice_open: true,
      is_sample: false,
      question_count: 0,
      completion: 0,
    });
  });

  test.each([
    [{ title: ' ' }, ['title'], '필수 필드를 모두 입력해주세요.'],
    [{ university_id: null }, ['university_id'], '필수 필드를 모두 입력해주세요.'],
    [{ year: undefined }, ['year'], '필수 필드를 모두 입력해주세요.'],
    [{ university_id: 999_999 }, ['university_id'], '대학교 정보를 찾을 수 없습니다.'],
    [{ title: '가'.repeat(201) }, ['title'], '제목은 200자 이하여야 합니다.'],
    [{ data: { type: '면접형' } }, ['data', 'type'], '유형은 통합형, 개별형, 실기형 중 하나여야 합니다.'],
  ])('refusal %# names its field', async (fields, loc, msg) => {
    expect(await create(fields)).toMatchObject({ status: 422, body: { detail: [{ loc: ['body', ...loc], msg }] } });
  });

  test('NUL and lone surrogates are mended, in JSON columns too', async () => {
    const paper = await addPaper({ title: '가\0나', data: { description: '다\0\udc00' } });
    expect(paper).toMatchObject({ title: '가나', data: { description: '다\ufffd' } });
    expect((await teacher.get('/exam-papers?search=%00')).status).toBe(200);
  });

  test('a change keeps what is left out, and null clears', async () => {
    const data = {
      type: '개별형',
      description: '설명',
      additional_info: '덧말',
      passages: [{ key: '가', content: '글' }],
    };
    const { id } = await addPaper({ data, duration_minutes: 100, practice_open: false });
    const change = async (body) => (await teacher.put(`/exam-papers/${id}`, body)).body;
    expect(await change({ title: '새 제목' })).toMatchObject({
      title: '새 제목',
      year: 2026,
      data,
      duration_minutes: 100,
      practice_open: false,
    });
    expect((await change({ data: { type: '실기형' } })).data).toEqual({ ...data, type: '실기형' });
    expect(await change({ data: { description: null, passages: null }, duration_minutes: null })).toMatchObject({
      data: { description: '', additional_info: '덧말', passages: [] },
      duration_minutes: null,
    });
  });

  test('the university cannot change', async () => {
    const { id } = await addPaper();
    expect((await teacher.put(`/exam-papers/${id}`, { university_id: 1 })).status).toBe(200);
    expect((await teacher.put(`/exam-papers/${id}`, { university_id: 2 })).body.detail).toEqual([
      { loc: ['body', 'university_id'], msg: '대학교는 수정할 수 없습니다.' },
    ]);
  });
});

describe('listing', () => {
  test('completion is the rounded mean of three checks a question', async () => {
    const paper = await addPaper({ title: '완성도' });
    await addQuestion(paper, {
      intention: '의도',
      criteria: [{ title: '기준', description: '설명' }],
      sampleAnswer: '예시',
    });
    await addQuestion(paper, { intention: '의도' });
    await teacher.delete(`/questions/${(await addQuestion(paper)).id}`);
    expect((await teacher.get('/exam-papers?search=완성도')).body.items).toMatchObject([
      { question_count: 2, completion: 67 },
    ]);
    expect((await (await app.addStudent()).get(`/exam-papers/${paper.id}`)).body.question_count).toBe(2);
  });

  test('search and filters cover every row', async () => {
    const { id: university_id } = await addUniversity('한빛대학교');
    const oldest = await addPaper({ university_id, year: 2001, data: { description: '공리주의'.normalize('NFD') } });
    await Promise.all(Array.from({ length: 104 }, () => create({ university_id })));
    const { body: page } = await teacher.get(`/exam-papers?university_id=${university_id}&skip=100&year=`);
    expect(page).toMatchObject({ total: 105, skip: 100, limit: 100 });
    expect(page.items).toHaveLength(5);
    expect((await teacher.get('/exam-papers?search=한빛')).body.total).toBe(105);
    for (const query of ['year=2001', 'search=공리', `search=${'공리'.normalize('NFD')}`]) {
      expect(await listed(teacher, query)).toEqual([oldest.id]);
    }
  });
});

describe('a student', () => {
  test('reads an assignments-only paper once they have started it, and never finds it listed', async () => {
    const [student, other] = [await app.addStudent(), await app.addStudent()];
    const paper = await addPaper({ practice_open: false });
    const question = await addQuestion(paper);
    const paths = [`/exam-papers/${paper.id}`, `/exam-papers/${paper.id}/questions`, `/questions/${question.id}`];
    const statuses = (client) => Promise.all(paths.map(async (path) => (await client.get(path)).status));
    const questionsFound = async (client) => (await client.get(`/questions?exam_paper_id=${paper.id}`)).body.total;

    const assessment = await assign(paper, student);
    expect(await statuses(student)).toEqual([404, 404, 404]);
    expect(await questionsFound(student)).toBe(0);
    await student.post(`/assessments/${assessment.id}/start`);
    expect(await statuses(student)).toEqual([200, 200, 200]);
    expect(await questionsFound(student)).toBe(1);
    expect(await statuses(other)).toEqual([404, 404, 404]);
    expect(await listed(student)).not.toContain(paper.id);
  });

  test('who left a practice open does not see a question added after the paper was closed', async () => {
    const [student, paper] = [await app.addStudent(), await addPaper()];
    const first = await addQuestion(paper);
    const { body: practice } = await student.post('/assessments', { exam_paper_id: paper.id });
    await student.post(`/assessments/${practice.id}/start`);
    const data = { passages: [{ key: '가', content: '내일의 제시문' }] };
    await teacher.put(`/exam-papers/${paper.id}`, { practice_open: false, data });
    const tomorrows = await addQuestion(paper);

    for (const path of [`/exam-papers/${paper.id}/questions`, `/questions?exam_paper_id=${paper.id}`]) {
      expect((await student.get(path)).body).toMatchObject({ items: [{ id: first.id }], total: 1 });
    }
    expect((await student.get(`/questions/${tomorrows.id}`)).status).toBe(404);
    expect((await student.get(`/exam-papers/${paper.id}`)).body.data.passages).toEqual([]);

    await student.post(`/assessments/${(await assign(paper, student)).id}/start`);
    await addQuestion(paper);
    expect((await student.get(`/exam-papers/${paper.id}/questions`)).body.total).toBe(3);
  });

  test('is told that an unreleased assignment blocks practice', async () => {
    const [student, other] = [await app.addStudent(), await app.addStudent()];
    const paper = await addPaper({ title: '막힘' });
    await addQuestion(paper);
    await assign(paper, student);
    const seenBy = async (client) => (await client.get('/exam-papers?search=막힘')).body.items[0];
    expect((await seenBy(student)).practice_blocked).toContain('결과가 공개된 뒤');
    expect((await seenBy(other)).practice_blocked).toBeNull();
    expect(await seenBy(other)).not.toHaveProperty('submission_count');
  });

  test('writes nothing', async () => {
    const student = await app.addStudent();
    const { id } = await addPaper();
    for (const path of ['/exam-papers', '/universities', '/questions']) {
      const replies = [
        await student.post(path, {}),
        await student.put(`${path}/${id}`, {}),
        await student.delete(`${path}/${id}`),
      ];
      expect(replies.map(({ status }) => status)).toEqual([403, 403, 403]);
    }
  });
});

test('a deleted paper leaves every list with its questions, and the student keeps the answer', async () => {
  const student = await app.addStudent();
  const university = await addUniversity('기록대학교');
  const paper = await addPaper({ university_id: university.id });
  const question = await addQuestion(paper);
  const submission = await submit(student, await assign(paper, student), question);
  expect((await teacher.get(`/exam-papers/${paper.id}`)).body.submission_count).toBe(1);

  expect((await teacher.delete(`/exam-papers/${paper.id}`)).status).toBe(204);
  for (const client of [teacher, student]) {
    expect(await listed(client)).not.toContain(paper.id);
    expect((await client.get(`/exam-papers/${paper.id}`)).body).toEqual({ detail: '시험지를 찾을 수 없습니다.' });
    expect((await client.get(`/questions/${question.id}`)).status).toBe(404);
  }
  expect((await teacher.put(`/exam-papers/${paper.id}`, { title: '부활' })).status).toBe(404);
  expect((await teacher.delete(`/universities/${university.id}`)).body.detail).toContain('제출된 답안');
  expect((await student.get(`/submissions/${submission.id}`)).body.answers).toMatchObject([{ content: '답안이다.' }]);
});

test('what deleting a paper or a question would touch is counted', async () => {
  const paper = await addPaper();
  const question = await addQuestion(paper);
  const [done, writing, idle] = [await app.addStudent(), await app.addStudent(), await app.addStudent()];
  await submit(done, await assign(paper, done), question);
  const { id } = await assign(paper, writing);
  await writing.post(`/assessments/${id}/start`);
  await writing.put(`/assessments/${id}/drafts/${question.id}`, { content: '쓰는 중', version: 0 });
  await assign(paper, idle);

  const usageOf = async (path) => (await teacher.get(`${path}/usage`)).body;
  expect(await usageOf(`/exam-papers/${paper.id}`)).toEqual({
    questions: 1,
    assessments: 3,
    writing: 1,
    submissions: 1,
  });
  expect(await usageOf(`/questions/${question.id}`)).toEqual({ assigned: 2, drafts: 1, answers: 1 });
});

describe('universities', () => {
  test('have one name each, and are listed in Hangul order', async () => {
    const { id } = await addUniversity('가람대학교');
    const taken = [{ loc: ['body', 'name'], msg: '이미 등록된 대학교입니다.' }];
    expect((await addUniversity('가람대학교')).detail).toEqual(taken);
    expect((await teacher.put(`/universities/${id}`, { name: '연세대학교' })).body.detail).toEqual(taken);
    await teacher.put(`/universities/${id}`, { name: '가나대학교', type: '국립대학교' });
    expect((await teacher.get('/universities/')).body.items[0]).toMatchObject({
      id,
      name: '가나대학교',
      type: '국립대학교',
    });
  });

  test('can be deleted once their papers are', async () => {
    const { id } = await addUniversity('폐교대학교');
    const paper = await addPaper({ university_id: id });
    await addQuestion(paper);
    await assign(paper, await app.addStudent());
    expect((await teacher.delete(`/universities/${id}`)).status).toBe(409);
    await teacher.delete(`/exam-papers/${paper.id}`);
    expect((await teacher.delete(`/universities/${id}`)).status).toBe(204);
    expect((await teacher.delete(`/universities/${id}`)).status).toBe(404);
  });
});

test('a student is told why a paper with no questions cannot be practised', async () => {
  const [paper, student] = [await addPaper(), await app.addStudent()];
  const reason = async () =>
    (await student.get('/exam-papers')).body.items.find(({ id }) => id === paper.id).practice_blocked;
  expect(await reason()).toBe('아직 문제가 등록되지 않은 시험지입니다.');
  await addQuestion(paper);
  expect(await reason()).toBeNull();
});
