import { expect, test } from 'vitest';
import { addUser, must, PASSWORD } from '../support/client.ts';
import { problems, setUpCoursework } from '../support/coursework.ts';

const course = setUpCoursework();
const { app } = course;
const enrol = (name, class_name) => addUser(app.url, app.teacher, { name, class_name });
const classNamed = async (name) =>
  (await must(app.teacher.get('/classes?with_archived=true'))).items.find((record) => record.name === name);
const namesOf = async (query) => (await must(app.teacher.get(`/users?${query}`))).items.map(({ name }) => name);
const detailsOf = ({ id }) => must(app.teacher.get(`/users/${id}`));

test('class_name makes and moves, a student can be in two classes, and renaming and deleting follow through', async () => {
  const student = await enrol('가온', '월요반');
  const [monday, special] = [await classNamed('월요반'), await must(app.teacher.post('/classes', { name: '특강' }))];
  await must(app.teacher.put(`/classes/${special.id}/students/${student.id}`));
  expect([await namesOf('class_name=월요반'), await namesOf('class_name=특강')]).toEqual([['가온'], ['가온']]);

  expect(problems(await app.teacher.put(`/classes/${monday.id}`, { name: '특강' }))).toEqual([
    '같은 이름의 반이 이미 있습니다.',
  ]);
  await must(app.teacher.put(`/classes/${monday.id}`, { name: '화요반' }));
  expect(await detailsOf(student)).toMatchObject({ class_name: '화요반', class_names: ['특강', '화요반'] });
  await must(app.teacher.put(`/users/${student.id}`, { class_name: '수요반' }));
  expect((await detailsOf(student)).class_names).toEqual(['수요반', '특강']);
  await must(app.teacher.delete(`/classes/${(await classNamed('수요반')).id}`));
  expect(await detailsOf(student)).toMatchObject({ class_name: '특강', class_names: ['특강'] });
});

test('an archived student is logged out, cannot log in or be assigned, and keeps their work', async () => {
  const { student, paper, marked } = await course.exam();
  const review = await marked();
  const open = await course.assign(paper, student);
  const archive = (archived) => must(app.teacher.put(`/users/${student.id}/archived`, { archived }));
  const logIn = () => app.visitor().post('/auth/login', { username: student.username, password: PASSWORD });
  await archive(true);
  expect((await student.get('/reviews')).status).toBe(401);
  expect((await logIn()).body.detail).toContain('보관된 계정');
  expect([await namesOf('search=김학생'), await namesOf('archived=true')]).toEqual([[], ['김학생']]);
  await expect(course.assign(paper, student)).rejects.toThrow('보관');
  expect((await must(app.teacher.post(`/assessments/${open.id}/notice`))).missing).toEqual([]);
  expect((await must(app.teacher.get(`/reviews/${review.id}`))).answer_content).toBe(review.answer_content);
  await archive(false);
  expect((await logIn()).status).toBe(200);
});

test('a class is archived with those who are in no other, and brings back only them', async () => {
  const [, staying, gone] = [await enrol('나래', '고3'), await enrol('다온', '고3'), await enrol('라온', '고3')];
  const [year, repeaters] = [await classNamed('고3'), await must(app.teacher.post('/classes', { name: '재수' }))];
  await must(app.teacher.put(`/classes/${repeaters.id}/students/${staying.id}`));
  await must(app.teacher.put(`/users/${gone.id}/archived`, { archived: true }));
  app.clock.advance(1000);
  const archive = (archived) => must(app.teacher.put(`/classes/${year.id}/archived`, { archived }));
  expect(await archive(true)).toEqual({ students: 1 });
  expect(await namesOf('archived=true&class_name=고3')).toEqual(['나래', '라온']);
  expect((await must(app.teacher.get('/classes'))).items.map(({ name }) => name)).not.toContain('고3');
  await archive(false);
  expect(await namesOf('class_name=고3')).toEqual(['나래', '다온']);
});
