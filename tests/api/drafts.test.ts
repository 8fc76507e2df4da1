import { expect, test } from 'vitest';
import { MESSAGES } from '../../src/contract/messages.ts';
import { problems, setUpCoursework } from '../support/coursework.ts';

const course = setUpCoursework();

async function writing(options = {}) {
  const exam = await course.exam(options);
  return {
    ...exam,
    save: (content, version, questionId = exam.questionIds[0]) =>
      exam.student.put(`${exam.path}/drafts/${questionId}`, { content, version }),
    take: async () => (await exam.student.get(`${exam.path}/take`)).body,
  };
}

test('a first save starts the attempt, and the text comes back as typed', async () => {
  const { save, take, questionIds } = await writing();
  expect(await take()).toMatchObject({ started_at: null, drafts: [] });
  expect((await save('가', 0)).body).toEqual({ version: 1 });
  const { started_at } = await take();
  expect(started_at).not.toBeNull();

  expect((await save(' 가나 \n', 1)).body).toEqual({ version: 2 });
  expect(await take()).toMatchObject({
    started_at,
    drafts: [{ question_id: questionIds[0], content: ' 가나 \n', version: 2 }],
  });
});

test('a stale save gets the stored draft, and changes nothing', async () => {
  const { save, take } = await writing();
  await save('처음', 0);
  await save('노트북의 긴 글', 1);
  const stored = { content: '노트북의 긴 글', version: 2 };
  for (const version of [0, 1, 3]) {
    expect(await save('휴대폰', version)).toMatchObject({ status: 409, body: { draft: stored } });
  }
  expect((await take()).drafts).toMatchObject([stored]);
});

test('a retry after a lost reply succeeds', async () => {
  const { save } = await writing();
  expect([(await save('가', 0)).body, (await save('가', 0)).body]).toEqual([{ version: 1 }, { version: 1 }]);
  expect((await save('가나', 1)).body).toEqual({ version: 2 });
});

test('of saves at once from one version, one wins', async () => {
  const { save, take } = await writing();
  const texts = ['하나', '둘', '셋', '넷'];
  const statuses = (await Promise.all(texts.map((text) => save(text, 0)))).map(({ status }) => status);
  expect(statuses.toSorted()).toEqual([200, 409, 409, 409]);
  expect((await take()).drafts).toMatchObject([{ content: texts[statuses.indexOf(200)], version: 1 }]);
});

test('after submission every save is refused', async () => {
  const { save, take, submit, questionIds } = await writing({ points: [50, 50] });
  await save('가', 0);
  const { id } = (await submit('제출한 글')).body;
  for (const reply of [await save('가', 0), await save('가나', 1), await save('다', 0, questionIds[1])]) {
    expect(reply).toMatchObject({ status: 409, body: { detail: MESSAGES.alreadySubmitted, submission_id: id } });
  }
  expect(await take()).toMatchObject({
    has_submitted: true,
    drafts: [],
    submitted_answers: [{ content: '제출한 글' }],
  });
});

test('a question of another paper takes no draft', async () => {
  const [{ save, take }, other] = [await writing(), await course.paper()];
  expect((await save('가', 0, other.questionIds[0])).status).toBe(404);
  expect((await take()).started_at).toBeNull();
});

test('writing on a question that the teacher then deletes is kept, shown and submitted', async () => {
  const { save, take, submit, questionIds } = await writing({ points: [50, 50] });
  await save('가', 0);
  for (const id of questionIds) await course.teacher.delete(`/questions/${id}`);

  expect((await save('가나', 1)).status).toBe(200);
  expect(await take()).toMatchObject({ questions: [{ id: questionIds[0] }], drafts: [{ content: '가나' }] });
  expect((await submit('가나')).body).toMatchObject({ question_count: 1, answers: [{ content: '가나' }] });
});

test('the limit is 20,000 characters, and NUL and lone surrogates do no harm', async () => {
  const { save, take } = await writing();
  expect(problems(await save('가'.repeat(20_001), 0))).toEqual(['답안은 20,000자를 넘을 수 없습니다.']);
  expect((await save('😀'.repeat(20_000), 0)).status).toBe(200);
  await save('가\0나\ud800\r\n다', 1);
  expect((await take()).drafts[0].content).toBe('가나\ufffd\n다');
});

test('saves that arrive together each reach their own draft, and of two on one draft only one wins', async () => {
  const paper = await course.paper();
  const students = [await course.student(), await course.student(), await course.student()];
  const { id } = await course.assign(paper, students[0], { student_ids: students.map((student) => student.id) });
  const save = (student, content, version) =>
    student.put(`/assessments/${id}/drafts/${paper.questionIds[0]}`, { content, version });
  const stored = async (student) => (await student.get(`/assessments/${id}/take`)).body.drafts[0];
  for (const student of students) await save(student, '자유', 0);

  for (let version = 1; version <= 5; version++) {
    const texts = students.flatMap((student) =>
      ['가', '나'].map((end) => [student, `자유${student.id}${version}${end}`]),
    );
    const replies = await Promise.all(texts.map(([student, content]) => save(student, content, version)));
    const won = texts.filter((_, index) => replies[index].status === 200);
    expect(replies.filter(({ status }) => status === 409)).toHaveLength(students.length);
    expect(won.map(([student]) => student)).toEqual(students);
    for (const [student, content] of won)
      expect(await stored(student)).toMatchObject({ content, version: version + 1 });
  }
});
