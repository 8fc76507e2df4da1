import { beforeAll, expect, test } from 'vitest';
import { NO_DECISIONS } from '../../src/contract/teacher-decisions.ts';
import { parentLinks } from '../../src/server/platform/db/schema/results.ts';
import { addUser, must } from '../support/client.ts';
import { ESSAY, problems, setUpCoursework } from '../support/coursework.ts';

const course = setUpCoursework();
const { app } = course;

const DAY_MS = 24 * 60 * 60 * 1000;
const dayIn = (days: number) => new Date(Date.now() + days * DAY_MS).toISOString().slice(0, 10);
const period = { first_day: dayIn(-3), last_day: dayIn(5) };

const reports = (query) => app.teacher.get(`/parent-reports?${new URLSearchParams({ ...period, ...query })}`);
const reportOn = async (student, query = {}) =>
  (await must(reports({ student_id: student.id, ...query }))).items[0].report;
async function linkTo(student) {
  const { id, url } = await must(app.teacher.post(`/users/${student.id}/parent-links`, period));
  const code = url.split('/report#')[1];
  return { id, code, open: () => app.visitor().post('/parent-report', { code }) };
}

let classmates;
beforeAll(async () => {
  classmates = [];
  for (const name of ['가학생', '나학생', '다학생', '라학생', '마학생', '바학생', '사학생']) {
    classmates.push(await addUser(app.url, app.teacher, { name, class_name: '월요반' }));
  }
});

test('a link has an average only of six or more released results, which then never moves, and no other student', async () => {
  const paper = await course.paper();
  const [student] = classmates;
  const { id } = await course.assign(paper, student, { student_ids: classmates.map(({ id }) => id) });
  const reviewIds = [];
  for (const one of classmates) {
    const answers = paper.answers(`${one.name}의 글. ${ESSAY}`);
    reviewIds.push((await must(one.post(`/assessments/${id}/submit`, { answers }))).answers[0].review_id);
  }
  for (const [index, score] of [90, 60, 70, 80, 85].entries()) await course.approve(reviewIds[index], score);
  expect((await reportOn(student)).work).toMatchObject([{ score: 90, average: null }]);

  await course.approve(reviewIds[5], 66);
  const link = await linkTo(student);
  await course.approve(reviewIds[6], 0);
  expect((await reportOn(student)).work).toMatchObject([{ average: 64 }]);
  const opened = await must(link.open());
  expect(opened.work).toMatchObject([{ state: 'scored', score: 90, average: 75 }]);
  expect(JSON.stringify(opened)).not.toMatch(/[나다라마바사]학생|_id"/);

  const { items } = await must(reports({ class_name: '월요반' }));
  expect(items.map(({ report }) => report.student_name)).toEqual(classmates.map(({ name }) => name));
  expect(items[6].report.work).toMatchObject([{ score: 0, average: 64 }]);
});

test("skills and the excerpt are the teacher's, and reach a link only while the result is released", async () => {
  const rubric = {
    criteria: [
      { id: 'c', title: '비교', description: '두 관점의 차이를 밝힌다.', kind: 'content' },
      { id: 'w', title: '글의 구성', description: '문단을 알맞게 나눈다.', kind: 'writing' },
      { id: 'l', title: '문장 표현', description: '문장이 자연스럽다.', kind: 'writing', check: null },
    ],
    keyPoints: [
      { id: 'a', text: '(가)의 자유는 간섭의 부재이다.', skill: '독해', weight: 3 },
      { id: 'b', text: '(나)의 자유는 여건의 보장이다.', skill: '독해', weight: 1 },
      { id: 'd', text: '국가의 역할에서 차이가 드러난다.', skill: '논증' },
    ],
  };
  const { student, marked } = await course.exam({ rubric });
  const { id } = await marked();
  const start = ESSAY.indexOf('반면');
  const decisions = {
    ...NO_DECISIONS,
    teacher_comments: '비공개 메모',
    annotations: [{ id: 'n', kind: 'praise', start, end: start + 2, quote: '반면', text: '대조가 분명합니다.' }],
    ticks: [
      { on: 'point', id: 'a', verdict: 'met' },
      { on: 'point', id: 'b', verdict: 'missing' },
      { on: 'point', id: 'd', verdict: 'partial' },
      { on: 'criterion', id: 'w', verdict: 'met' },
    ],
  };
  const percents = ({ skills }) => skills.map(({ points }) => points.map(({ percent }) => percent));
  function expectWithheld(report) {
    expect(report).toMatchObject({ work: [{ state: 'waiting', score: null, average: null }], excerpt: null });
    expect(percents(report)).toEqual([[], [], [], []]);
  }
  await must(app.teacher.put(`/reviews/${id}`, { decisions }));
  expectWithheld(await reportOn(student));

  const early = await linkTo(student);
  const { revision, final_score } = await must(app.teacher.put(`/reviews/${id}`, { status: 'approved' }));
  expect(await must(early.open())).toMatchObject({ work: [{ score: final_score }], excerpt: null });
  const link = await linkTo(student);
  const report = await must(link.open());
  // Nobody judged 문장 표현, so 표현 has no figure.
  expect(percents(report)).toEqual([[75], [50], [100], []]);
  expect(report.excerpt).toMatchObject({ text: `… ${ESSAY.slice(start)}`, notes: [{ start: 2, quote: '반면' }] });
  expect(JSON.stringify(report)).not.toContain('비공개 메모');

  await must(app.teacher.post(`/reviews/${id}/withdraw`, { revision }));
  expectWithheld(await must(link.open()));
});

test("work falls on Seoul's days, and what is not yet due is not called missing", async () => {
  const [paper, student] = [await course.paper(), await course.student()];
  await course.assign(paper, student, { title: '기한 없음' });
  await course.assign(paper, student, { title: '자정 뒤', settings: { due_at: `${dayIn(3)}T00:10:00+09:00` } });
  await must(student.post('/submissions', { answers: (await course.paper()).answers() }));
  expect(await reportOn(student, { last_day: dayIn(3) })).toMatchObject({
    work: [{ state: 'missing' }, { title: '자정 뒤', state: 'open' }],
    extra_count: 1,
  });
  expect((await reportOn(student, { last_day: dayIn(2) })).work).toHaveLength(1);

  const refusal = async (query) => problems(await reports({ student_id: student.id, ...query }))[0];
  expect(await refusal({ last_day: dayIn(-4) })).toContain('빠릅니다');
  expect(await refusal({ last_day: dayIn(400) })).toContain('1년');
  expect(await refusal({ last_day: '2026-02-30' })).toContain('날짜를');
  expect(problems(await reports({}))[0]).toContain('학생이나 반');
  expect((await reports({ student_id: app.teacher.id })).status).toBe(404);
});

test("a note belongs to its period, and does not overwrite a colleague's unseen", async () => {
  const student = await course.student();
  const write = (note, seen_note) =>
    app.teacher.put(`/users/${student.id}/report-note`, { ...period, note, seen_note });
  await must(write('먼저 쓴 의견', ''));
  expect(await write('나중에 쓴 의견', '')).toMatchObject({ status: 409, body: { note: '먼저 쓴 의견' } });
  await must(write('나중에 쓴 의견', '먼저 쓴 의견'));
  expect((await reportOn(student)).note).toBe('나중에 쓴 의견');
  expect((await reportOn(student, { last_day: dayIn(6) })).note).toBe('');
  expect(problems(await write('가\n나\n다\n라', undefined))[0]).toContain('3문단');
});

test('a link is stored hashed, and ends when it is revoked, when its student is erased, and after 30 days', async () => {
  const [student, erased] = [await course.student(), await course.student()];
  const [kept, revoked, orphan] = [await linkTo(student), await linkTo(student), await linkTo(erased)];
  expect(JSON.stringify(await app.ctx.db.select().from(parentLinks))).not.toContain(kept.code);
  await must(app.teacher.delete(`/parent-links/${revoked.id}`));
  await must(app.teacher.delete(`/users/${erased.id}`));
  expect((await must(reports({ student_id: student.id }))).items[0].links).toMatchObject([{ id: kept.id }]);
  const statuses = () => Promise.all([kept, revoked, orphan].map(async (link) => (await link.open()).status));
  app.clock.advance(29.9 * DAY_MS);
  expect(await statuses()).toEqual([200, 404, 404]);
  app.clock.advance(0.2 * DAY_MS);
  expect(await statuses()).toEqual([404, 404, 404]);
});
