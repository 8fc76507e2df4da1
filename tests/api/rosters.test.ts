import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { LIMITS } from '../../src/contract/limits.ts';
import { appForThisFile } from '../support/app.ts';
import { must, PASSWORD } from '../support/client.ts';

const app = appForThisFile();
const fixture = (name) => readFileSync(new URL(`../fixtures/rosters/${name}`, import.meta.url));
const preview = (file) => app.teacher.upload('/rosters/preview', file);
const save = (students) => app.teacher.post('/rosters', { students });
const listed = async (query = '') => (await must(app.teacher.get(`/users?role=student&${query}`))).items;

test('a preview saves nothing, and importing twice at once makes each student once', async () => {
  const expected = JSON.parse(fixture('expected.json').toString());
  const { entries } = await must(preview(fixture('number-format.xlsx')));
  expect(entries).toEqual(expected.map((student) => ({ ...student, status: 'new', registered: null })));
  expect(await listed()).toEqual([]);

  const replies = await Promise.all([must(save(entries)), must(save(entries))]);
  expect(replies.map((counts) => counts.new).sort()).toEqual([0, 5]);
  expect((await listed()).sort((a, b) => a.id - b.id)).toMatchObject(expected);
});

test('a later roster moves students, but neither renames them nor clears their class', async () => {
  const { entries, problems } = await must(
    preview(
      '이름\t학번\t반\n김똠\t00123\t토요반\n이 서연\t123\t\n박다른\t30105\t월요반\n최새봄\t9\t월요반\n정번호\t\t월요반',
    ),
  );
  expect(entries.map(({ status }) => status)).toEqual(['class_changed', 'unchanged', 'name_differs', 'new']);
  expect(problems).toEqual([{ row: 6, text: '정번호, 월요반', reason: '학번이 비어 있습니다.' }]);
  expect(await must(save(entries))).toEqual({ new: 1, unchanged: 1, class_changed: 1, name_differs: 1 });
  expect((await listed('class_name=월요반')).map(({ name }) => name)).toEqual(['이서연', '최새봄']);
  expect(await listed('search=30105')).toMatchObject([{ name: '김민지', class_name: '토요반' }]);
});

test('a number that lost its zeros is pointed out beside the registered student of that name', async () => {
  const { entries } = await must(preview('이름,학번\n김똠,0123\n다른이,000123'));
  expect(entries.map(({ status, lookalike }) => [status, lookalike?.identity_number])).toEqual([
    ['new', '00123'],
    ['new', undefined],
  ]);
});

test('an edit keeps the class unless it names one, and a blank clears it', async () => {
  const { id } = await must(
    app.teacher.post('/users', { name: '한별', identity_number: 'E1', class_name: ' 고3  심화 ' }),
  );
  expect((await must(app.teacher.put(`/users/${id}`, { name: '한샛별' }))).class_name).toBe('고3 심화');
  expect((await must(app.teacher.put(`/users/${id}`, { class_name: '' }))).class_name).toBeNull();
});

test('a resident registration number is refused on every way in, and is not sent back', async () => {
  const student = { name: '김하늘', identity_number: '080101-3000000' };
  const [{ id }] = await listed();
  const replies = await Promise.all([
    app.teacher.post('/users', student),
    app.teacher.put(`/users/${id}`, student),
    save([student]),
  ]);
  for (const { status, body } of replies) {
    expect(status).toBe(422);
    expect(JSON.stringify(body)).toContain('주민등록번호');
    expect(JSON.stringify(body)).not.toContain('3000000');
  }
});

test('an unreadable file, an oversized one and a repeated number are refused', async () => {
  expect(await preview('그냥 메모입니다')).toMatchObject({
    status: 422,
    body: { detail: [{ msg: expect.stringContaining('열 제목') }] },
  });
  expect((await preview(Buffer.alloc(LIMITS.rosterBytes + 1))).status).toBe(413);
  expect((await save(['가', '나'].map((name) => ({ name, identity_number: 'twice' })))).status).toBe(422);
});

test("a class's invites go to those who have not joined, and replace their earlier links", async () => {
  const invite = async () => (await must(app.teacher.post('/classes/invites', { class_name: '월요반' }))).items;
  const pathOf = ({ url }) => `/auth/invites/${url.split('/invite/')[1]}`;
  const [joins, waits] = await invite();
  await must(app.visitor().post(pathOf(joins), { username: 'seoyeon', password: PASSWORD }));
  expect((await must(app.teacher.get('/classes'))).items).toMatchObject([
    // A class is a record, and outlasts its last student.
    { name: '고3 심화', students: 0, not_joined: 0 },
    { name: '월요반', students: 2, not_joined: 1 },
    { name: '토요반', students: 4, not_joined: 4 },
  ]);

  const again = await invite();
  expect(again.map(({ name }) => name)).toEqual(['최새봄']);
  expect((await app.visitor().get(pathOf(waits))).status).toBe(404);
  expect((await must(app.visitor().get(pathOf(again[0])))).name).toBe('최새봄');
});

test('the largest roster allowed is saved whole', async () => {
  const students = Array.from({ length: LIMITS.studentsPerRequest }, (_, at) => ({
    name: '수강생',
    identity_number: `L${at}`,
    class_name: '큰 반',
  }));
  await must(save(students));
  expect((await must(app.teacher.get('/users?class_name=큰 반&limit=1'))).total).toBe(students.length);
});
