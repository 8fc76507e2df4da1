// What is handed in when two devices, a teacher and the clock all have a say.
import { request } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { must } from '../support/client.ts';
import { ESSAY, setUpCoursework } from '../support/coursework.ts';
import { attachPhoto, sheetPhoto } from '../support/photos.ts';

const course = setUpCoursework();
const { app } = course;
const MINUTE = 60_000;

async function sitting(settings = {}) {
  const [paper, student] = [await course.paper({ points: [50, 50] }), await course.student()];
  const { id } = await course.assign(paper, student, { settings });
  const path = `/assessments/${id}`;
  const [first, second] = paper.questionIds;
  await must(student.post(`${path}/start`));
  return {
    ...{ id, path, paper, student, first, second },
    save: (question, content, version) => student.put(`${path}/drafts/${question}`, { content, version }),
    submit: (...answers) => student.post(`${path}/submit`, { answers }),
    enter: (fields, ...answers) => app.teacher.post('/submissions', { studentId: student.id, answers, ...fields }),
    take: () => must(student.get(`${path}/take`)),
    clock: () => must(student.get(`${path}/clock`)),
    history: async (question) => textsOf((await must(student.get(`${path}/drafts/${question}/versions`))).items),
    late: async () => (await must(app.teacher.get(`${path}/late-answers?student_id=${student.id}`))).items,
    reopen: () => must(app.teacher.post(`${path}/participants/${student.id}/reopen`, {})),
  };
}

const answer = (question_id, content, version?) => ({ question_id, content, version });
const textsOf = (rows) => rows.map(({ content }) => content);
const accept = ({ id }) => app.teacher.post(`/late-answers/${id}/accept`);

test('a submit that has not seen the newest drafts is refused with them', async () => {
  const { first, second, save, submit } = await sitting();
  await save(first, '노트북', 0);
  await save(first, '노트북과 전화기', 1);
  expect(await submit(answer(first, '노트북', 1))).toMatchObject({
    status: 409,
    body: { drafts: [{ content: '노트북과 전화기', version: 2 }] },
  });

  await save(second, '전화기에서 쓴 둘째 답', 0);
  const seenFirst = answer(first, '노트북과 전화기', 2);
  expect((await submit(seenFirst)).status).toBe(409);
  expect((await submit(seenFirst, answer(second, '', 0))).status).toBe(409);

  // A version that is behind only by a lost reply is no conflict, and neither is sending it all again.
  const both = [seenFirst, answer(second, '전화기에서 쓴 둘째 답', 0)];
  const [one, again] = await Promise.all([must(submit(...both)), must(submit(...both))]);
  expect([textsOf(one.answers), again.id]).toEqual([textsOf(both), one.id]);
});

test('a submit with no versions goes through, and the drafts that it drops join the history', async () => {
  const { first, second, save, submit, history } = await sitting();
  await save(first, ESSAY, 0);
  await save(second, '내지 않은 둘째 답안이다.', 0);
  await must(submit(answer(first, '짧은 글')));
  expect([await history(first), await history(second)]).toEqual([[ESSAY], ['내지 않은 둘째 답안이다.']]);
});

test('of submits that arrive together, a refused one holds up no other', async () => {
  const paper = await course.paper();
  const students = await Promise.all([1, 2, 3, 4].map(() => course.student()));
  const { id } = await course.assign(paper, students[0], { student_ids: students.slice(0, 3).map((one) => one.id) });
  const [question] = paper.questionIds;
  await must(students[1].put(`/assessments/${id}/drafts/${question}`, { content: '다른 기기의 글', version: 0 }));
  const replies = await Promise.all(
    students.map((one) => one.post(`/assessments/${id}/submit`, { answers: [answer(question, `답안 ${one.id}`, 0)] })),
  );
  expect(replies.map(({ status }) => status)).toEqual([200, 409, 200, 403]);
  for (const place of [0, 2]) {
    const { user_id, answers } = replies[place].body;
    expect([user_id, textsOf(answers)]).toEqual([students[place].id, [`답안 ${students[place].id}`]]);
    await course.marked(answers[0].review_id);
  }
});

test("the clock tells an open room of another device's text and photos, and of a corrected question", async () => {
  const { id, student, first, save, take, clock } = await sitting();
  const { paper_stamp } = await take();
  await save(first, '전화기', 0);
  const photo = await must(attachPhoto(student, { assessment_id: id, question_id: first }));
  expect(await clock()).toMatchObject({
    draft_versions: [{ question_id: first, version: 1 }],
    photo_ids: [photo.id],
    paper_stamp,
  });
  await must(app.teacher.put(`/questions/${first}`, { instruction: '(가)를 비판하시오.' }));
  expect((await clock()).paper_stamp).not.toBe(paper_stamp);
});

test('text that comes after the deadline is kept, and a teacher can make it the answer', async () => {
  const { path, student, first, second, save, take, late, history } = await sitting({ duration_minutes: 10 });
  await save(first, '마감 전에 쓴 글이다.', 0);
  app.clock.advance(11 * MINUTE);
  const whole = '마감 전에 쓴 글이다. 연결이 끊긴 동안 쓴 글이다.';
  expect(await save(first, whole, 1)).toMatchObject({ status: 409, body: { expired: true, kept: true } });
  await save(second, '둘째 답', 0);
  const { submission_id, submitted_answers } = await take();
  expect(textsOf(submitted_answers)).toEqual(['마감 전에 쓴 글이다.']);
  const waiting = await late();
  expect(waiting).toMatchObject([
    { content: whole, submitted_content: '마감 전에 쓴 글이다.', accepted_by_name: null },
    { content: '둘째 답', submitted_content: null },
  ]);
  expect((await must(student.get(`${path}/late-answers`))).items).toEqual(waiting);

  for (const text of [...waiting, waiting[0]]) expect((await accept(text)).status).toBe(204);
  const { answers } = await must(app.teacher.get(`/submissions/${submission_id}`));
  expect(textsOf(answers)).toEqual([whole, '둘째 답']);
  expect(await course.marked(answers[0].review_id)).toMatchObject({ answer_content: whole });
  expect(await history(first)).toEqual(['마감 전에 쓴 글이다.']);
  expect((await late())[0].accepted_by_name).toBe(app.teacher.name);
});

test('a late text can be accepted where nothing was handed in, but never over a review', async () => {
  const { first, save, take, late } = await sitting({ duration_minutes: 10 });
  app.clock.advance(11 * MINUTE);
  await save(first, '모두 늦은 글', 0);
  await must(accept((await late())[0]));
  const { submission_id, expired } = await take();
  const { answers } = await must(app.teacher.get(`/submissions/${submission_id}`));
  expect([expired, textsOf(answers)]).toEqual([false, ['모두 늦은 글']]);

  await course.approve(answers[0].review_id);
  await save(first, '더 늦은 글', 0);
  expect(await accept((await late())[1])).toMatchObject({ status: 409, body: { detail: /첨삭/ } });
});

test('reopening gives back a late text: as the draft if it continues it, or else in the history', async () => {
  const { first, second, save, submit, take, reopen, history, late } = await sitting();
  await save(first, '처음', 0);
  await save(second, '전화기의 글', 0);
  await must(submit(answer(first, '처음'), answer(second, '전화기의 글')));
  await save(first, '처음과 그다음', 1);
  await save(second, '노트북의 글', 0);
  await reopen();
  expect(textsOf((await take()).drafts)).toEqual(['처음과 그다음', '전화기의 글']);
  expect([await history(second), await late()]).toEqual([['노트북의 글'], []]);
});

/** Sends a photo's headers and first byte now, and the rest when the function returned is called. */
async function beginUpload(student, place) {
  const file = await sheetPhoto();
  const headers = {
    cookie: [...student.cookies].map((pair) => pair.join('=')).join('; '),
    'content-type': 'application/octet-stream',
    'content-length': file.length,
  };
  const sent = request(`${app.url}/api/v1/photos?${new URLSearchParams(place)}`, { method: 'POST', headers });
  const status = new Promise((resolve) => sent.on('response', (reply) => resolve(reply.resume().statusCode)));
  await new Promise((written) => sent.write(file.subarray(0, 1), written));
  // A later request's reply shows that the server has read this one's headers.
  await must(student.get('/auth/me'));
  await sleep(20);
  return () => {
    sent.end(file.subarray(1));
    return status;
  };
}

test.each([
  ['nothing else was written', false],
  ['another answer was handed in by the clock', true],
])('a page that began to arrive in time counts when %s', async (_, hasText) => {
  const { id, student, first, second, save, take } = await sitting({ duration_minutes: 10 });
  if (hasText) await save(first, '글로 쓴 답', 0);
  const place = { assessment_id: id, question_id: second };
  app.clock.advance(10 * MINUTE - 15_000);
  const finishPage2 = await beginUpload(student, { ...place, position: 2 });
  const finishPage1 = await beginUpload(student, { ...place, position: 1 });
  app.clock.advance(MINUTE);
  expect(await take()).toMatchObject({ has_submitted: hasText, expired: !hasText });

  expect([await finishPage2(), await finishPage1()]).toEqual([200, 200]);
  expect((await attachPhoto(student, place)).status).toBe(409);
  const ended = await take();
  expect(ended).toMatchObject({ has_submitted: true, auto_submitted: true, expired: false });
  expect(textsOf(ended.submitted_answers)).toEqual(hasText ? ['글로 쓴 답', ''] : ['']);
  const { items } = await must(student.get(`/photos?assessment_id=${id}`));
  expect(items.map(({ position }) => position)).toEqual([1, 2]);
});

test.each(['by paper', 'by assessment'])(
  "an answer that staff enter %s joins the student's submission",
  async (how) => {
    const { id, paper, student, first, second, submit, enter } = await sitting();
    const submitted = await must(submit(answer(first, '학생이 낸 답')));
    const target = how === 'by paper' ? { examPaperId: paper.id } : { assessmentId: id };
    for (const _ of ['once', 'again']) {
      const joined = await must(enter(target, answer(second, '종이에 쓴 답')));
      expect([joined.id, textsOf(joined.answers)]).toEqual([submitted.id, ['학생이 낸 답', '종이에 쓴 답']]);
      await course.marked(joined.answers[1].review_id);
    }
    expect((await must(app.teacher.get(`/submissions/user/${student.id}`))).total).toBe(1);
    expect((await enter({ assessmentId: id }, answer(first, '덮어쓰는 답'))).status).toBe(409);
  },
);

test("what staff enter replaces only a draft that they have seen, which stays in the student's history", async () => {
  const { id, first, save, enter, history } = await sitting();
  await save(first, '학생 글', 0);
  expect((await enter({ assessmentId: id }, answer(first, '강사 글', 0))).status).toBe(409);
  await must(enter({ assessmentId: id }, answer(first, '강사 글', 1)));
  expect(await history(first)).toEqual(['학생 글']);
});

test('staff can enter answers apart from an open assignment', async () => {
  const { id, paper, first, enter, take } = await sitting();
  const entered = await must(enter({ examPaperId: paper.id, separate: true }, answer(first, '따로 낸 답')));
  expect(entered.assessment_id).not.toBe(id);
  expect((await take()).has_submitted).toBe(false);
});

test('an open practice does not show a question that is added once its paper is closed', async () => {
  const [paper, student] = [await course.paper(), await course.student()];
  const { id } = await must(student.post('/assessments', { exam_paper_id: paper.id }));
  await must(student.post(`/assessments/${id}/start`));
  app.clock.advance(MINUTE);
  await must(app.teacher.put(`/exam-papers/${paper.id}`, { practice_open: false }));
  await must(app.teacher.post('/questions', { examPaperId: paper.id, title: '내일 문제', instruction: '논하시오.' }));
  const { questions } = await must(student.get(`/assessments/${id}/take`));
  expect(questions.map((question) => question.id)).toEqual(paper.questionIds);
});

test("a paper's own passages reach a student with its questions, and not before", async () => {
  const passages = [{ key: '공통', content: '모든 문제에 딸린 글이다.' }];
  const [paper, student] = [await course.paper({ data: { passages } }), await course.student()];
  const { id } = await course.assign(paper, student, { settings: { duration_minutes: 10 } });
  expect((await must(student.get(`/assessments/${id}/take`))).exam_paper.data.passages).toEqual([]);
  expect((await must(student.post(`/assessments/${id}/start`))).exam_paper.data.passages).toEqual(passages);
});

test('a student who is writing on a paper that is deleted can go on and submit', async () => {
  const { paper, first, save, take, submit } = await sitting();
  await save(first, '쓰던 글', 0);
  await must(app.teacher.delete(`/exam-papers/${paper.id}`));
  await must(save(first, '쓰던 글과 그다음', 1));
  expect(textsOf((await take()).drafts)).toEqual(['쓰던 글과 그다음']);
  await must(submit(answer(first, '쓰던 글과 그다음', 2)));
});
