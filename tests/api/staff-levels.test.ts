import { expect, test } from 'vitest';
import { appForThisFile } from '../support/app.ts';
import { must } from '../support/client.ts';

const app = appForThisFile();
const setLevel = (by, { id }, staff_level: string) => by.put(`/users/${id}/staff-level`, { staff_level });

test('the first account, and staff made with no level, are owners; a student has no level', async () => {
  expect(app.teacher).toMatchObject({ role: 'teacher', staff_level: 'owner' });
  const unnamed = await must(app.teacher.post('/users', { name: '부원장', role: 'teacher' }));
  expect(unnamed.staff_level).toBe('owner');
  const student = await must(app.teacher.post('/users', { name: '학생', identity_number: '1', staff_level: 'owner' }));
  expect(student).toMatchObject({ role: 'student', staff_level: null });
  expect((await setLevel(app.teacher, student, 'owner')).status).toBe(404);
});

test('a teacher has no way into a staff account', async () => {
  const [teacher, assistant] = [await app.addStaff('teacher'), await app.addStaff('assistant')];
  const social = { social_provider: 'kakao', social_id: '1', name: '소셜', role: 'teacher' };
  const replies = [
    await teacher.post('/users', { name: '새 조교', role: 'teacher', staff_level: 'assistant' }),
    await teacher.post('/users/social', social),
  ];
  for (const { id } of [app.teacher, assistant]) {
    replies.push(
      await teacher.put(`/users/${id}`, { name: '바뀐 이름' }),
      await teacher.get(`/users/${id}/revisions`),
      await teacher.post(`/users/${id}/invite`),
      await teacher.post(`/users/${id}/reset-password`),
      await teacher.delete(`/users/${id}`),
    );
  }
  expect(replies.map(({ status }) => status)).toEqual(replies.map(() => 403));
});

test('a new level holds for sessions that are already open', async () => {
  const member = await app.addStaff('teacher');
  await must(setLevel(app.teacher, member, 'assistant'));
  expect((await member.get('/users')).status).toBe(403);
  expect((await member.get(`/users/${member.id}`)).body.staff_level).toBe('assistant');
});

test('the last owner who can log in stays one', async () => {
  const { status, body } = await setLevel(app.teacher, app.teacher, 'teacher');
  expect([status, body.detail]).toEqual([409, expect.stringContaining('원장이 한 명은')]);
  expect((await app.teacher.delete(`/users/${app.teacher.id}`)).status).toBe(409);
});

const demoteOther = (by, other) => setLevel(by, other, 'teacher');
const stepDown = (by) => setLevel(by, by, 'teacher');
const deleteOther = (by, { id }) => by.delete(`/users/${id}`);

test.each([
  ['demote each other', demoteOther, demoteOther],
  ['both step down', stepDown, stepDown],
  ['delete each other', deleteOther, deleteOther],
  ['delete and demote each other', deleteOther, demoteOther],
])('of two owners who %s at once, one is left', async (_, first, second) => {
  const pair = [app.teacher, await app.addStaff('owner')];
  await Promise.all([first(pair[0], pair[1]), second(pair[1], pair[0])]);
  const owners = [];
  for (const one of pair) if ((await one.get('/settings/revisions')).status === 200) owners.push(one);
  expect(owners).toHaveLength(1);
  [app.teacher] = owners;
});
