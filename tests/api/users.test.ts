import { beforeAll, describe, expect, test } from 'vitest';
import { users } from '../../src/server/platform/db/schema/accounts.ts';
import { drafts } from '../../src/server/platform/db/schema/assessments.ts';
import { answers, reviews, runs } from '../../src/server/platform/db/schema/submissions.ts';
import { appForThisFile } from '../support/app.ts';
import type { Client } from '../support/client.ts';

const app = appForThisFile();

let teacher: Client;
beforeAll(async () => {
  teacher = await app.logIn();
});

const register = (name, identity_number) => teacher.post('/users/', { name, identity_number, role: 'student' });
const search = async (text) => (await teacher.get(`/users?search=${encodeURIComponent(text)}`)).body;

async function addTeacher(username) {
  const { body: user } = await teacher.post('/users', { name: '박선생', role: 'teacher' });
  const { body: invite } = await teacher.post(`/users/${user.id}/invite`);
  const client = app.visitor();
  await client.post(`/auth/invites/${invite.code}`, { username, password: 'a-password' });
  return { id: user.id, client };
}

describe('registering', () => {
  test('trims, and makes a student by default', async () => {
    const { body } = await teacher.post('/users', { name: ' 김민지 ', identity_number: ' 2026-1 ' });
    expect(body).toEqual({
      id: expect.any(Number),
      version: 0,
      name: '김민지',
      identity_number: '2026-1',
      role: 'student',
      username: null,
      email: null,
      social_provider: null,
      class_name: null,
      staff_level: null,
      archived_at: null,
      created_at: expect.stringMatching(/Z$/),
    });
  });

  test.each([
    [' ', '1', 'name', '모든 필드를 입력해주세요.'],
    ['\0', '1', 'name', '모든 필드를 입력해주세요.'],
    ['김', ' ', 'identity_number', '모든 필드를 입력해주세요.'],
    ['김', undefined, 'identity_number', '모든 필드를 입력해주세요.'],
    ['김'.repeat(51), '1', 'name', '이름은 50자 이하여야 합니다.'],
  ])('refuses %j with number %j', async (name, number, field, msg) => {
    expect(await register(name, number)).toMatchObject({
      status: 422,
      body: { detail: [{ loc: ['body', field], msg }] },
    });
  });

  test('00123 and 123 are two people, but a number is used once', async () => {
    expect((await register('가', '00123')).status).toBe(200);
    const { body: other } = await register('나', '123');
    const taken = {
      status: 422,
      body: { detail: [{ loc: ['body', 'identity_number'], msg: '이미 등록된 학번입니다.' }] },
    };
    expect(await register('다', '00123')).toMatchObject(taken);
    expect(await teacher.put(`/users/${other.id}`, { identity_number: '00123' })).toMatchObject(taken);
  });

  test('drops NUL and replaces a lone surrogate', async () => {
    expect((await register('김\0똠\ud83d', 'N1')).body.name).toBe('김똠\ufffd');
  });
});

describe('listing', () => {
  test('decomposed Hangul is stored and searched as composed', async () => {
    await register('한결'.normalize('NFD'), 'F3');
    for (const form of ['NFC', 'NFD'])
      expect((await search('한결'.normalize(form))).items).toMatchObject([{ name: '한결' }]);
  });

  test('search ignores case, and % is only text', async () => {
    await register('백%', 'Case-1');
    expect((await search('%')).items).toMatchObject([{ name: '백%' }]);
    expect((await search('cASE-')).total).toBe(1);
    expect((await search('ADMIN')).items).toMatchObject([{ username: 'admin' }]);
  });

  test('search, filter and count cover more than a page', async () => {
    const names = Array.from({ length: 130 }, (_, index) => `대형반${String(index).padStart(3, '0')}`);
    await app.ctx.db
      .insert(users)
      .values(names.toReversed().map((name) => ({ name, role: 'student', createdAt: new Date() })));
    const first = await search('대형반');
    const { body: rest } = await teacher.get('/users?search=대형반&role=student&skip=100');
    expect(first).toMatchObject({ total: 130, skip: 0, limit: 100 });
    expect([...first.items, ...rest.items].map(({ name }) => name)).toEqual(names);
    expect((await search('대형반129')).total).toBe(1);
    expect((await teacher.get('/users?search=대형반&role=teacher')).body.total).toBe(0);
  });
});

describe('changing', () => {
  test('keeps what is left out, and never the role', async () => {
    const { body: user } = await register('이도윤', 'U1');
    const change = async (body) => (await teacher.put(`/users/${user.id}`, body)).body;
    expect(await change({ role: 'teacher' })).toEqual(user);
    expect(await change({ email: 'a@example.com' })).toEqual({ ...user, email: 'a@example.com', version: 1 });
    expect(await change({ name: '이도현', email: null })).toEqual({ ...user, name: '이도현', version: 2 });
    expect((await teacher.put('/users/999999', { name: '없음' })).status).toBe(404);
  });

  test('a reset gives a typeable password and ends the sessions', async () => {
    const { id, client } = await addTeacher('reset-me');
    const { body: login } = await teacher.post(`/users/${id}/reset-password`);
    expect(login).toEqual({ username: 'reset-me', password: expect.stringMatching(/^\w{4}-\w{4}-\w{4}$/) });
    expect((await client.get('/auth/me')).status).toBe(401);
    expect((await client.post('/auth/login', { ...login, password: 'a-password' })).status).toBe(401);
    expect((await client.post('/auth/login', login)).body).toMatchObject({ id, role: 'teacher' });
  });

  test('a reset for someone with no username points to the invite', async () => {
    const { body: user } = await register('최하늘', 'U2');
    expect(await teacher.post(`/users/${user.id}/reset-password`)).toMatchObject({
      status: 409,
      body: { detail: expect.stringContaining('초대 링크') },
    });
  });
});

test('a student reads only their own row and changes none', async () => {
  const student = await app.addStudent();
  const { body: me } = await student.get('/auth/me');
  const { body: other } = await register('남', 'U3');
  expect((await student.get(`/users/${me.id}`)).body).toEqual({ ...me, class_names: [] });
  const replies = await Promise.all([
    student.get(`/users/${other.id}`),
    student.get('/users'),
    student.post('/users', { name: '나', role: 'teacher' }),
    student.put(`/users/${me.id}`, { name: '나' }),
    student.delete(`/users/${other.id}`),
    student.post(`/users/${other.id}/invite`),
    student.post(`/users/${other.id}/reset-password`),
  ]);
  expect(replies.map(({ status }) => status)).toEqual(Array(7).fill(403));
});

describe('deleting', () => {
  test("erases a student's session, drafts, answers and evaluations", async () => {
    const student = await app.addStudent();
    const { body: me } = await student.get('/auth/me');
    const { body: paper } = await teacher.post('/exam-papers', { university_id: 1, title: '시험지', year: 2026 });
    const { body: question } = await teacher.post('/questions', {
      examPaperId: paper.id,
      title: '문제',
      instruction: '논하시오.',
    });
    const { body: practice } = await student.post('/assessments', { exam_paper_id: paper.id });
    await student.post(`/assessments/${practice.id}/start`);
    await student.put(`/assessments/${practice.id}/drafts/${question.id}`, { content: '초안', version: 0 });
    await student.post(`/assessments/${practice.id}/submit`, {
      answers: [{ question_id: question.id, content: '답안이다.' }],
    });
    expect(await app.ctx.db.$count(answers)).toBe(1);

    expect((await teacher.delete(`/users/${me.id}`)).status).toBe(204);
    for (const table of [drafts, answers, runs, reviews]) expect(await app.ctx.db.$count(table)).toBe(0);
    expect((await student.get('/auth/me')).status).toBe(401);
    expect((await teacher.delete(`/users/${me.id}`)).status).toBe(404);
  });

  test('nobody deletes themselves', async () => {
    const { id, client } = await addTeacher('myself');
    expect(await client.delete(`/users/${id}`)).toMatchObject({
      status: 409,
      body: { detail: '자신의 계정은 삭제할 수 없습니다.' },
    });
  });

  test('of two teachers who delete each other at once, one remains', async () => {
    const [a, b] = [await addTeacher('one'), await addTeacher('two')];
    const replies = await Promise.all([a.client.delete(`/users/${b.id}`), b.client.delete(`/users/${a.id}`)]);
    expect(replies.filter(({ status }) => status === 204)).toHaveLength(1);
    const left = await Promise.all([a, b].map(({ id }) => teacher.get(`/users/${id}`)));
    expect(left.map(({ status }) => status).sort()).toEqual([200, 404]);
  });
});
