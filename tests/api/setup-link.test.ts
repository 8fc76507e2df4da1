import { sql } from 'drizzle-orm';
import { beforeEach, expect, test } from 'vitest';
import { runFirstStart } from '../../src/server/operations/setup/first-start.ts';
import { offerSetup } from '../../src/server/operations/setup/setup-link.ts';
import { must, PASSWORD } from '../support/client.ts';
import { setUpCoursework } from '../support/coursework.ts';

const course = setUpCoursework();
const { app } = course;
const ANSWERS = { academy_name: '한빛 논술', name: '이한빛', password: '내가 정한 비밀번호', keep_samples: true };

let link: string;
const firstSteps = () => must(app.teacher.get('/first-steps'));
const ticked = async () => Object.entries(await firstSteps()).flatMap(([step, isDone]) => (isDone ? step : []));

beforeEach(async () => {
  await app.ctx.db.execute(
    sql`truncate settings, users, universities, bank_comments, revisions restart identity cascade`,
  );
  await runFirstStart({ ...app.ctx, config: { ...app.ctx.config, samples: true } });
  link = `/setup/${await offerSetup(app.ctx.db)}`;
  app.teacher = await app.logIn();
});

test('the link names the academy, sets the password and logs the owner in, once', async () => {
  // As after a second start: the link printed earlier still works.
  await offerSetup(app.ctx.db);
  const visitors = [app.visitor(), app.visitor()];
  expect((await visitors[0].post(link, { ...ANSWERS, password: '짧음' })).status).toBe(422);
  const replies = await Promise.all(visitors.map((visitor) => visitor.post(link, ANSWERS)));
  expect(replies.map(({ status }) => status).sort()).toEqual([200, 404]);

  const owner = visitors[replies.findIndex(({ status }) => status === 200)];
  expect(await must(owner.get('/auth/me'))).toMatchObject({ username: 'admin', name: '이한빛', role: 'teacher' });
  expect((await must(owner.get('/site'))).academy.name).toBe('한빛 논술');
  expect((await must(owner.get('/exam-papers'))).total).toBeGreaterThan(0);
  const logIn = async (password) => (await app.visitor().post('/auth/login', { username: 'admin', password })).status;
  expect([await logIn(PASSWORD), await logIn(ANSWERS.password)]).toEqual([401, 200]);
  expect(await offerSetup(app.ctx.db)).toBeUndefined();
});

test('declining the samples leaves no trace of them', async () => {
  const owner = app.visitor();
  await must(owner.post(link, { ...ANSWERS, keep_samples: false }));
  for (const list of ['/exam-papers', '/assessments', '/users?role=student']) {
    expect((await must(owner.get(list))).total, list).toBe(0);
  }
  expect(JSON.stringify(await must(owner.get('/universities')))).not.toContain('샘플');
});

test.each([
  ['registered a student', () => app.addStudent()],
  ['entered a paper', () => course.paper()],
  ['named the academy', () => must(app.teacher.put('/settings', { academy: { name: '한빛' } }))],
  [
    'changed the password',
    () => must(app.teacher.post('/auth/password', { current_password: PASSWORD, password: ANSWERS.password })),
  ],
])('the link is dead once someone has %s with the printed password', async (_, begin) => {
  expect((await app.visitor().get(link)).body).toEqual({ username: 'admin', has_samples: true });
  await begin();
  expect((await app.visitor().post(link, ANSWERS)).status).toBe(404);
});

test('the first steps are ticked by what the teacher did, and not by the samples', async () => {
  expect(await ticked()).toEqual([]);
  const student = await app.addStudent();
  const paper = await course.paper();
  expect(await ticked()).toEqual(['student', 'paper']);
  const { id } = await course.assign(paper, student);
  expect(await ticked()).toEqual(['student', 'paper', 'assessment']);
  const { answers } = await must(student.post(`/assessments/${id}/submit`, { answers: paper.answers() }));
  expect(await firstSteps()).toMatchObject({ submission: true, approval: false });
  await course.marked(answers[0].review_id);
  await course.approve(answers[0].review_id);
  expect(await firstSteps()).toMatchObject({ approval: true, academy: false, network: false });
});
