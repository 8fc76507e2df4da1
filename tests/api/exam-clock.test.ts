import { eq } from 'drizzle-orm';
import { describe, expect, test, vi } from 'vitest';
import { startDeadlineSweep } from '../../src/server/exams/time-up.ts';
import { runs } from '../../src/server/platform/db/schema/submissions.ts';
import { must } from '../support/client.ts';
import { ESSAY, problems, setUpCoursework } from '../support/coursework.ts';
import { WAIT_MS } from '../support/machine.ts';

const course = setUpCoursework();
const { app } = course;

const MINUTE = 60_000;
const PAST_GRACE = 6_000;
const inMinutes = (minutes) => new Date(app.ctx.now().getTime() + minutes * MINUTE).toISOString();
const advanceTo = (time, ms = 0) => app.clock.advance(Date.parse(time) + ms - app.ctx.now().getTime());
const minutesOf = ({ started_at, deadline_at }) => (Date.parse(deadline_at) - Date.parse(started_at)) / MINUTE;
const texts = (answers) => answers.map(({ content }) => content);

/** A 90-minute paper of two questions, assigned to a new student. */
async function exam(settings = {}, paperFields = {}) {
  const paper = await course.paper({ points: [50, 50], duration_minutes: 90, ...paperFields });
  const student = await course.student();
  const { id } = await course.assign(paper, student, { settings });
  const path = `/assessments/${id}`;
  const progress = async () => (await must(app.teacher.get(`${path}/progress`))).participants[0];
  return {
    paper,
    student,
    path,
    progress,
    start: () => must(student.post(`${path}/start`)),
    take: () => must(student.get(`${path}/take`)),
    clock: () => must(student.get(`${path}/clock`)),
    save: (content, version = 0, index = 0) =>
      student.put(`${path}/drafts/${paper.questionIds[index]}`, { content, version }),
    submit: (text) => student.post(`${path}/submit`, { answers: paper.answers(text).slice(0, 1) }),
    change: (changed) => app.teacher.patch(path, { settings: changed }),
    staff: (action, body = {}) => app.teacher.post(`${path}/participants/${student.id}/${action}`, body),
    /** Watches as the teacher, whose reads end nothing: only the sweep can. */
    swept: () =>
      vi.waitFor(
        async () => {
          const standing = await progress();
          expect(standing.has_submitted || standing.expired).toBe(true);
          return standing;
        },
        { timeout: WAIT_MS, interval: 100 },
      ),
    submissions: async () => (await must(app.teacher.get(`/submissions/user/${student.id}`))).items,
  };
}

describe('the deadline', () => {
  test('runs from the start on the server, and extra minutes add up', async () => {
    const room = await exam();
    app.clock.advance(30 * MINUTE);
    const started = await room.start();
    expect([started.duration_minutes, minutesOf(started)]).toEqual([90, 90]);
    expect(Math.abs(Date.parse(started.server_time) - app.ctx.now().getTime())).toBeLessThan(MINUTE);

    await must(room.staff('extend', { minutes: 4 }));
    expect(await must(room.staff('extend', { minutes: 6 }))).toMatchObject({ extra_minutes: 10 });
    expect(minutesOf({ ...started, ...(await room.clock()) })).toBe(100);
    advanceTo(started.deadline_at, 5 * MINUTE);
    expect((await room.save('아직 쓰는 중')).status).toBe(200);
  });

  test("follows the assessment's settings, but not an edit of the paper", async () => {
    const room = await exam();
    await room.start();
    await must(app.teacher.put(`/exam-papers/${room.paper.id}`, { duration_minutes: 10 }));
    const changedTo = async (settings) => (await must(room.change(settings))).participants[0];

    expect(minutesOf(await changedTo({ result_release: 'immediate' }))).toBe(90);
    expect(minutesOf(await changedTo({ duration_minutes: 60 }))).toBe(60);
    const due_at = inMinutes(20);
    expect((await changedTo({ due_at })).deadline_at).toBe(due_at);
    expect((await changedTo({ due_at: null, duration_minutes: null })).deadline_at).toBeNull();
    expect(problems(await room.staff('extend', { minutes: 0 }))).toHaveLength(1);
    expect((await room.staff('extend', { minutes: 5 })).body.detail).toContain('시간 제한이 없는');
    expect(minutesOf(await changedTo({ duration_minutes: 'paper' }))).toBe(90);
  });

  test('cut back into the past, it still leaves the grace', async () => {
    const room = await exam();
    await room.start();
    app.clock.advance(30 * MINUTE);
    const before = app.ctx.now().getTime();
    const { participants } = await must(room.change({ duration_minutes: 10 }));
    expect(Date.parse(participants[0].deadline_at)).toBeGreaterThanOrEqual(before);
    expect(Date.parse(participants[0].deadline_at)).toBeLessThanOrEqual(app.ctx.now().getTime());
  });

  test('refuses bad settings, checked against those already stored', async () => {
    const room = await exam({ opens_at: inMinutes(60) });
    expect(problems(await room.change({ due_at: inMinutes(30) }))).toEqual([
      '마감 시각은 시작 시각보다 뒤여야 합니다.',
    ]);
    expect(problems(await room.change({ due_at: '내일' })).join()).toContain('날짜와 시각');
    expect(problems(await room.change({ duration_minutes: 0 })).join()).toContain('시험 시간');
  });
});

describe('when time is up', () => {
  test('the last words count, and several sweeps submit them once with the tab closed', async () => {
    const stopOthers = [startDeadlineSweep(app.ctx), startDeadlineSweep(app.ctx)];
    const room = await exam();
    const { deadline_at } = await room.start();
    await must(room.save('국가의 개입은'));
    advanceTo(deadline_at, 200);
    await must(room.save('국가의 개입은 정당하다\n', 1));
    app.clock.advance(PAST_GRACE);
    expect(await room.save('늦은 글', 2)).toMatchObject({ status: 409, body: { expired: true } });

    expect(await room.swept()).toMatchObject({ auto_submitted: true, expired: false, submitted_at: deadline_at });
    await Promise.all(stopOthers.map((stop) => stop()));
    const [submission, ...more] = await room.submissions();
    expect([texts(submission.answers), more]).toEqual([['국가의 개입은 정당하다'], []]);
    expect(await app.ctx.db.$count(runs, eq(runs.answerId, submission.answers[0].id))).toBe(1);
    expect(await room.clock()).toMatchObject({ has_submitted: true, submission_id: submission.id });
    expect(await room.save('늦은 글', 2)).toMatchObject({ status: 409, body: { expired: true } });
  });

  test('a deadline that passed while the server was down is met, a deleted question included', async () => {
    const room = await exam();
    await must(room.save('첫째 답'));
    await must(room.save('둘째 답', 0, 1));
    await must(app.teacher.delete(`/questions/${room.paper.questionIds[1]}`));
    await app.restart({}, async () => app.clock.advance(120 * MINUTE));
    await room.swept();
    expect(texts((await room.submissions())[0].answers)).toEqual(['첫째 답', '둘째 답']);
  });

  test('a late submit brings no new text and gets the automatic submission', async () => {
    const room = await exam();
    await must(room.save('제때 쓴 글'));
    app.clock.advance(91 * MINUTE);
    const [first, second] = await Promise.all([must(room.submit('늦은 글')), must(room.submit('더 늦은 글'))]);
    expect([second.id, texts(first.answers)]).toEqual([first.id, ['제때 쓴 글']]);
  });

  test('blank drafts expire, which frees the paper for practice and does not bind staff', async () => {
    const room = await exam();
    await must(room.save(' \n'));
    const practise = () => room.student.post('/assessments', { exam_paper_id: room.paper.id });
    expect((await practise()).status).toBe(403);
    app.clock.advance(91 * MINUTE);
    expect(await room.submit('늦은 글')).toMatchObject({ status: 409, body: { expired: true } });
    expect(await room.clock()).toMatchObject({ expired: true, has_submitted: false, submission_id: null });
    expect((await practise()).status).toBe(200);

    const entered = {
      studentId: room.student.id,
      examPaperId: room.paper.id,
      answers: room.paper.answers('종이 답안'),
    };
    await must(app.teacher.post('/submissions', entered));
    expect(await room.progress()).toMatchObject({ expired: false, has_submitted: true, answered_questions: 2 });
  });

  test('a save that races a submit is kept, whichever comes first', async () => {
    const room = await exam();
    await must(room.save('가'));
    const [saved, submitted] = await Promise.all([room.save('가나', 1), room.submit('가')]);
    expect(submitted.status).toBe(200);
    if (saved.status !== 200) expect(saved).toMatchObject({ status: 409, body: { submission_id: submitted.body.id } });
    await must(room.staff('reopen'));
    const { drafts } = await must(room.student.get(`${room.path}/take`));
    const history = await must(room.student.get(`${room.path}/drafts/${room.paper.questionIds[0]}/versions`));
    const [draft, earlier] = saved.status === 200 ? ['가', '가나'] : ['가나', '가'];
    expect([texts(drafts), texts(history.items)]).toEqual([[draft], [earlier]]);
  });
});

describe('before the start', () => {
  const passages = [{ key: '가', content: '공통 제시문' }];
  async function readable({ student, paper, take }) {
    const own = await must(student.get(`/exam-papers/${paper.id}`));
    return [
      (await take()).questions.length > 0,
      own.data.passages.length > 0,
      (await student.get(`/exam-papers/${paper.id}/questions`)).status === 200,
      (await student.get(`/questions/${paper.questionIds[0]}`)).status === 200,
      (await must(student.get(`/questions?search=비교&exam_paper_id=${paper.id}`))).total > 0,
    ];
  }

  test('no call gives the questions of a timed exam', async () => {
    const room = await exam({}, { data: { passages } });
    expect(await readable(room)).not.toContain(true);
    expect((await room.take()).question_count).toBe(2);
    expect((await must(app.teacher.get(`${room.path}/take?student_id=${room.student.id}`))).questions).toHaveLength(2);
    await room.start();
    expect(await readable(room)).not.toContain(false);
  });

  test('nor of an untimed one that has not opened, which takes no work either', async () => {
    const room = await exam({ duration_minutes: null, opens_at: inMinutes(60) }, { data: { passages } });
    expect(await readable(room)).not.toContain(true);
    for (const refused of [
      await room.student.post(`${room.path}/start`),
      await room.save('가'),
      await room.submit('가'),
    ]) {
      expect(refused).toMatchObject({ status: 409, body: { detail: expect.stringContaining('아직 시작할 수 없는') } });
    }
    app.clock.advance(61 * MINUTE);
    expect(await room.start()).toMatchObject({ deadline_at: null, questions: [{}, {}] });
  });

  test('after the due time nobody starts, until it is put off', async () => {
    const room = await exam({ due_at: inMinutes(10) });
    app.clock.advance(11 * MINUTE);
    expect(await room.student.post(`${room.path}/start`)).toMatchObject({
      status: 409,
      body: { detail: expect.stringContaining('마감 시각이 지나') },
    });
    expect(await room.take()).toMatchObject({ expired: true, questions: [] });
    await must(room.change({ due_at: inMinutes(600) }));
    expect(minutesOf(await room.start())).toBe(90);
  });
});

describe('practice', () => {
  async function practice(settings?) {
    const [paper, student] = [await course.paper({ duration_minutes: 30 }), await course.student()];
    const { id } = await must(student.post('/assessments', { exam_paper_id: paper.id, settings }));
    return { paper, student, path: `/assessments/${id}` };
  }

  test("has the paper's time unless the student asks for none", async () => {
    const [timed, untimed] = [await practice(), await practice({ duration_minutes: null })];
    expect(minutesOf(await must(timed.student.post(`${timed.path}/start`)))).toBe(30);
    expect((await must(untimed.student.post(`${untimed.path}/start`))).deadline_at).toBeNull();
  });

  test('is no way to the questions of an exam assigned since', async () => {
    const { paper, student, path } = await practice({ duration_minutes: null });
    await course.assign(paper, student);
    expect((await must(student.get(`${path}/take`))).questions).toEqual([]);
    expect((await student.post(`${path}/start`)).status).toBe(403);
  });

  test('nor, by running out, to its sample answer; the writing waits', async () => {
    const { paper, student, path } = await practice();
    await must(student.put(`${path}/drafts/${paper.questionIds[0]}`, { content: ESSAY, version: 0 }));
    await course.assign(paper, student);
    app.clock.advance(31 * MINUTE);
    const waiting = { has_submitted: false, expired: false, deadline_at: null, drafts: [{ content: ESSAY }] };
    expect(await must(student.get(`${path}/take`))).toMatchObject(waiting);
  });
});

describe('reopening', () => {
  test('gives the submitted text back with a new deadline, which is met in turn', async () => {
    const room = await exam();
    await must(room.save('초안'));
    expect((await room.staff('reopen')).status).toBe(409);
    await must(room.submit(ESSAY));
    expect((await room.staff('extend', { minutes: 5 })).body.detail).toContain('다시 열어');
    app.clock.advance(200 * MINUTE);

    const reopened = await must(room.staff('reopen', { minutes: 15 }));
    expect(Math.round((Date.parse(reopened.deadline_at) - app.ctx.now().getTime()) / MINUTE)).toBe(15);
    expect(await room.take()).toMatchObject({ has_submitted: false, drafts: [{ content: ESSAY, version: 2 }] });
    await must(room.save(`${ESSAY} 끝.`, 2));
    app.clock.advance(16 * MINUTE);
    await room.swept();
    expect((await room.submissions()).map(({ answers }) => texts(answers))).toEqual([[`${ESSAY} 끝.`]]);
  });

  test("is refused where it would destroy a teacher's unfinished marking", async () => {
    const room = await exam();
    const { answers } = await must(room.submit(ESSAY));
    await course.marked(answers[0].review_id);
    const { revision, evaluation_id } = await must(app.teacher.get(`/reviews/${answers[0].review_id}`));
    const draft = { revision, evaluation_id, revised_score: null, revised_feedback: '쓰는 중', teacher_comments: '' };
    await must(app.teacher.put(`/reviews/${answers[0].review_id}/draft`, draft));
    expect((await room.staff('reopen')).body.detail).toContain('작성 중인 첨삭');
  });

  test('lets untimed work follow a due time that is put off afterwards', async () => {
    const inMinutes = (minutes) => new Date(app.ctx.now().getTime() + minutes * MINUTE).toISOString();
    const room = await exam({ duration_minutes: null, due_at: inMinutes(60) });
    await must(room.submit(ESSAY));
    await must(room.staff('reopen'));
    const due_at = inMinutes(600);
    await must(app.teacher.patch(room.path, { settings: { due_at } }));
    expect((await room.take()).deadline_at).toBe(due_at);
  });

  test("is refused where it would destroy a teacher's review", async () => {
    const room = await exam();
    const { answers } = await must(room.submit(ESSAY));
    await course.approve(answers[0].review_id);
    expect(await room.staff('reopen')).toMatchObject({
      status: 409,
      body: { detail: expect.stringContaining('첨삭') },
    });
    expect(await room.submissions()).toHaveLength(1);
  });
});

test("an answer that staff enter is submitted with the student's own typed ones, once", async () => {
  const room = await exam();
  await must(room.save('직접 쓴 답'));
  const answers = [{ question_id: room.paper.questionIds[1], content: '종이에 쓴 답' }];
  const enter = () => must(app.teacher.post('/submissions', { student_id: room.student.id, answers }));
  const submission = await enter();
  expect(texts(submission.answers)).toEqual(['직접 쓴 답', '종이에 쓴 답']);
  expect((await enter()).id).toBe(submission.id);
});

test('a practice that was never started does not open a paper since kept for assignments', async () => {
  const [paper, student] = [await course.paper(), await course.student()];
  const { id } = await must(student.post('/assessments', { exam_paper_id: paper.id }));
  await must(app.teacher.put(`/exam-papers/${paper.id}`, { practice_open: false }));
  expect((await must(student.get(`/assessments/${id}/take`))).questions).toEqual([]);
  expect((await student.post(`/assessments/${id}/start`)).status).toBe(403);
});

test('progress counts what each student has written', async () => {
  const room = await exam();
  expect(await room.progress()).toMatchObject({ characters: 0, answered_questions: 0, last_saved_at: null });
  await must(room.save('자유와'));
  await must(room.save('자유와 평등', 1));
  await must(room.save('  ', 0, 1));
  expect(await room.progress()).toMatchObject({
    characters: 6,
    answered_questions: 1,
    last_saved_at: expect.any(String),
  });
  await must(room.submit('자유와 평등이다'));
  expect(await room.progress()).toMatchObject({ characters: 8, has_submitted: true, auto_submitted: false });
});
