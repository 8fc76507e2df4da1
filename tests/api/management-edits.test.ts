// Two teachers editing one assessment, one student or the academy's settings, and requests that are sent twice.
import { describe, expect, test, vi } from 'vitest';
import { must } from '../support/client.ts';
import { ESSAY, setUpCoursework } from '../support/coursework.ts';

const course = setUpCoursework();
const { app } = course;

const DUE = '2099-03-02T00:00:00.000Z';
const LATER = '2099-03-09T00:00:00.000Z';
const NO_ENDINGS = { writing: 0, not_started: 0 };
const minutesAgo = (minutes) => new Date(app.ctx.now().getTime() - minutes * 60_000).toISOString();

async function write({ path, questionIds }, student, content = ESSAY) {
  await must(student.post(`${path}/start`));
  await must(student.put(`${path}/drafts/${questionIds[0]}`, { content, version: 0 }));
}

/** An exam that one student is writing and another has not begun. */
async function examUnderWay() {
  const [exam, absent] = [await course.exam(), await course.student()];
  await must(course.teacher.post(`${exam.path}/participants`, { student_ids: [absent.id] }));
  await write(exam, exam.student);
  return exam;
}

describe('an assessment', () => {
  test("saved from a page opened earlier keeps a colleague's due time", async () => {
    const { path } = await course.exam();
    const { current: opened, version } = await must(course.teacher.get(`${path}/revisions`));
    await must(course.teacher.patch(path, { settings: { due_at: DUE }, version }));

    const saved = await must(course.teacher.patch(path, { ...opened, title: '새 이름', version }));
    expect(saved).toMatchObject({ title: '새 이름', settings: { due_at: DUE }, version: version + 2 });
    expect(saved.participants[0].deadline_at).toBe(DUE);
    expect(await must(course.teacher.patch(path, { ...opened, title: '새 이름', version }))).toEqual(saved);
  });

  test('given two due times is a conflict, and the one that loses can be restored', async () => {
    const [{ path }, colleague] = [await course.exam(), await app.addTeacher('박강사')];
    await must(colleague.patch(path, { settings: { due_at: DUE }, version: 0 }));
    const mine = { settings: { due_at: LATER }, version: 0 };
    expect(await course.teacher.patch(path, mine)).toMatchObject({
      status: 409,
      body: { saved_by: '박강사', overlaps: [{ path: ['settings', 'due_at'], mine: LATER, theirs: DUE }] },
    });
    await must(course.teacher.patch(path, { ...mine, resolution: { keep: 'mine', version: 1 } }));

    const { revisions, version } = await must(course.teacher.get(`${path}/revisions`));
    expect(revisions.map(({ value }) => value.settings.due_at)).toEqual([DUE, null]);
    expect((await must(course.teacher.patch(path, { ...revisions[0].value, version }))).settings.due_at).toBe(DUE);
  });

  test('is never merged into opening after it is due', async () => {
    const { path } = await course.exam();
    await must(course.teacher.patch(path, { settings: { due_at: DUE }, version: 0 }));
    expect((await course.teacher.patch(path, { settings: { opens_at: LATER }, version: 0 })).status).toBe(422);
    expect((await must(course.teacher.get(path))).version).toBe(1);
  });

  test('counts the attempts that a past due time would end, and ends them only once that is accepted', async () => {
    const { path } = await examUnderWay();
    const change = { title: '마감', settings: { due_at: minutesAgo(60) } };
    const refusal = await course.teacher.patch(path, { ...change, accepted_endings: NO_ENDINGS });
    expect(refusal).toMatchObject({ status: 409, body: { endings: { writing: 1, not_started: 1 } } });
    expect(await must(course.teacher.get(path))).toMatchObject({
      title: '주간 평가',
      version: 0,
      participants: [{ deadline_at: null }, { deadline_at: null }],
    });

    await must(course.teacher.patch(path, { ...change, accepted_endings: refusal.body.endings }));
    await must(course.teacher.patch(path, { title: '끝난 평가', accepted_endings: NO_ENDINGS }));
    app.clock.advance(10_000);
    await vi.waitFor(async () => {
      const { participants } = await must(course.teacher.get(path));
      expect(participants).toMatchObject([{ auto_submitted: true }, { expired: true }]);
    }, 30_000);
  });

  test('counts those whom a shorter duration would stop', async () => {
    const { path } = await examUnderWay();
    app.clock.advance(30 * 60_000);
    const shorten = (duration_minutes) =>
      course.teacher.patch(path, { settings: { duration_minutes }, accepted_endings: NO_ENDINGS });
    expect((await shorten(20)).body.endings).toEqual({ writing: 1, not_started: 0 });
    expect((await shorten(50)).status).toBe(200);
  });

  test('that is deleted in mid-exam first hands in what was written', async () => {
    const { path, student } = await examUnderWay();
    await must(course.teacher.delete(path));
    expect((await must(student.get('/submissions'))).items).toMatchObject([{ answers: [{ content: ESSAY }] }]);
  });

  test('is made once for one request, however often that is sent', async () => {
    const [paper, student] = [await course.paper(), await course.student()];
    const assign = async (request_key) => (await course.assign(paper, student, { request_key })).id;
    const ids = await Promise.all([assign('first'), assign('first'), assign('second')]);
    expect([ids[0] === ids[1], ids[0] === ids[2]]).toEqual([true, false]);
    expect((await must(student.get('/assessments'))).total).toBe(2);
  });

  test('gives extra minutes once for one request', async () => {
    const student = await course.student();
    const { id } = await course.assign(await course.paper(), student, { settings: { duration_minutes: 60 } });
    const extend = (body) => course.teacher.post(`/assessments/${id}/participants/${student.id}/extend`, body);
    await must(extend({ minutes: 10, extra_minutes: 0 }));
    expect((await must(extend({ minutes: 10, extra_minutes: 0 }))).extra_minutes).toBe(10);
    expect((await extend({ minutes: 5, extra_minutes: 0 })).status).toBe(409);
    expect((await must(extend({ minutes: 5, extra_minutes: 10 }))).extra_minutes).toBe(15);
    expect((await must(extend({ minutes: 5 }))).extra_minutes).toBe(20);
  });
});

describe('a user', () => {
  test("saved from a page opened earlier keeps a colleague's change, or is a conflict", async () => {
    const path = `/users/${(await course.student('김하늘')).id}`;
    const { current: opened, version } = await must(course.teacher.get(`${path}/revisions`));
    await must(course.teacher.put(path, { ...opened, class_name: '월요반', version }));
    expect(await must(course.teacher.put(path, { ...opened, name: '김하나', version }))).toMatchObject({
      name: '김하나',
      class_name: '월요반',
    });
    expect((await course.teacher.put(path, { class_name: '화요반', version })).body.overlaps).toEqual([
      { path: ['class_name'], mine: '화요반', theirs: '월요반' },
    ]);
    const { revisions } = await must(course.teacher.get(`${path}/revisions`));
    expect(await must(course.teacher.put(path, revisions.at(-1).value))).toMatchObject(opened);
  });

  test('who is given a new password can no longer be entered by an earlier invite', async () => {
    const student = await course.student();
    const { code } = await must(course.teacher.post(`/users/${student.id}/invite`));
    await must(course.teacher.post(`/users/${student.id}/reset-password`));
    expect((await app.visitor().get(`/auth/invites/${code}`)).status).toBe(404);
    const takeover = await app.visitor().post(`/auth/invites/${code}`, { username: 'taken', password: 'a-password' });
    expect(takeover.status).toBe(404);
  });

  test('has their work counted, in all and in one assessment', async () => {
    const exam = await course.exam();
    await course.approve((await exam.marked()).id);
    const paper = await course.paper();
    const { id } = await course.assign(paper, exam.student);
    await write({ path: `/assessments/${id}`, ...paper }, exam.student);

    const path = `/users/${exam.student.id}/work`;
    expect(await must(course.teacher.get(path))).toEqual({
      answers: 1,
      reviewed_answers: 1,
      drafts: 1,
      photos: 0,
      review_drafts: 0,
    });
    expect(await must(exam.student.get(`${path}?assessment_id=${id}`))).toEqual({ answers: 0, drafts: 1, photos: 0 });
  });
});

describe("the academy's settings", () => {
  test('merge, conflict and can be restored', async () => {
    const { version, ...opened } = await must(course.teacher.get('/settings'));
    const save = (fields) => course.teacher.put('/settings', { ...opened, academy: fields, version });
    await must(save({ name: '한빛 논술' }));
    expect((await must(save({ contact: '02-000-0000' }))).academy).toMatchObject({
      name: '한빛 논술',
      contact: '02-000-0000',
    });
    expect((await save({ name: '새솔 학원' })).body.overlaps).toMatchObject([{ path: ['academy', 'name'] }]);
    const { revisions } = await must(course.teacher.get('/settings/revisions'));
    expect(await must(course.teacher.put('/settings', revisions.at(-1).value))).toMatchObject(opened);
  });

  test('hold a default base score, which may be 0, is not public, and outlasts a save that leaves it out', async () => {
    expect((await must(course.teacher.get('/settings'))).default_base_score).toBe(60);
    expect((await course.teacher.put('/settings', { default_base_score: 100 })).status).toBe(422);
    await must(course.teacher.put('/settings', { default_base_score: 0 }));
    expect((await must(course.teacher.put('/settings', { academy: { name: '한빛' } }))).default_base_score).toBe(0);
    expect(JSON.stringify(await must(app.visitor().get('/site')))).not.toContain('base_score');

    const { questionIds } = await course.paper();
    expect((await must(course.teacher.get(`/questions/${questionIds[0]}`))).base_score).toBe(0);
  });
});
