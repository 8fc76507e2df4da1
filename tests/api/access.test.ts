// Every call of the route table, made by everyone in CALLERS. A new call needs one line, here or in access/.
import { randomUUID } from 'node:crypto';
import { eq } from 'drizzle-orm';
import sharp from 'sharp';
import { beforeAll, expect, test } from 'vitest';
import { calls } from '../../src/contract/calls.ts';
import { reviews } from '../../src/server/platform/db/schema/submissions.ts';
import { must, PASSWORD } from '../support/client.ts';
import { ESSAY, setUpCoursework } from '../support/coursework.ts';
import { attachPhoto, sheetPhoto } from '../support/photos.ts';

const course = setUpCoursework();
const { app } = course;

/** Who calls, in order, and whose work each may be shown. `owner` is the student who owns the rows. */
const CALLERS = {
  visitor: [],
  other: ['other'],
  idleAssistant: [],
  /** Holds every answer of `owner`. */
  assistant: ['owner'],
  owner: ['owner'],
  teacher: ['owner', 'other'],
  /** Of the staff level `owner`. */
  head: ['owner', 'other'],
};

/** Statuses for a visitor, another student, the student who owns the rows, and staff. Assistants are refused. */
function byCaller(statuses) {
  if (!Array.isArray(statuses)) return statuses;
  const [visitor, other, owner, teacher] = statuses;
  const assistant = visitor === 401 ? 403 : visitor;
  return { visitor, other, idleAssistant: assistant, assistant, owner, teacher, head: teacher };
}
const anyone = (status = 200) => byCaller([status, status, status, status]);
const users = (status = 200) => byCaller([401, status, status, status]);
const staff = (status = 200) => byCaller([401, 403, 403, status]);
const headAlone = (status = 200) => ({ ...staff(status), teacher: 403 });
const ownerAndStaff = (refusal: number, status = 200) => byCaller([401, refusal, status, status]);
const ownerAlone = byCaller([401, 403, 200, 403]);
/** For a call with `assistant: true`. `idle` is what one gets who holds no answer. */
const andAssistant = (statuses, idle = statuses.teacher) => ({
  ...statuses,
  assistant: statuses.teacher,
  idleAssistant: idle,
});

// Two students have each submitted their own assignment on one paper.
let paper;
let owner;
let other;
let own;
const WORK = { owner: '갑돌이', other: '을순이' };

const unique = () => randomUUID();
const made = (path, body?) => must(app.teacher.post(path, body));
const newUser = () => made('/users', { name: '새 학생', identity_number: unique() });
const newInvite = async () => made(`/users/${(await newUser()).id}/invite`);
const newUniversity = () => made('/universities', { name: unique() });
const newAssignment = () => course.assign(paper, owner);
const newSubmitted = async () => {
  const { id, student, submit } = await course.exam();
  await must(submit());
  return { id, student_id: student.id };
};
const newPractice = async () => must(owner.post('/assessments', { exam_paper_id: (await course.paper()).id }));
const newReleasedAnswer = async () =>
  (await must(owner.post('/submissions', { answers: (await course.paper()).answers() }))).answers[0].id;
const newPhotoPlace = async () => ({
  assessment_id: (await newAssignment()).id,
  student_id: owner.id,
  question_id: paper.questionIds[0],
});
const newPhoto = async () => must(attachPhoto(owner, await newPhotoPlace()));
const newSubmittedPhoto = async () => {
  const place = await newPhotoPlace();
  const photo = await must(attachPhoto(owner, place));
  await must(owner.post(`/assessments/${place.assessment_id}/submit`, { answers: paper.answers() }));
  return photo;
};
const newRewrite = async () => must(owner.post(`/answers/${await newReleasedAnswer()}/rewrite`));
const newRewrittenAnswer = async () => {
  const path = `/assessments/${(await newRewrite()).id}`;
  const { drafts } = await must(owner.get(`${path}/take`));
  return (await must(owner.post(`${path}/submit`, { answers: drafts }))).answers[0];
};
const newQuestion = async () => ({ id: (await course.paper()).questionIds[0] });
const newPassageChange = async () => {
  const { id } = await course.paper();
  const [from] = (await must(app.teacher.get(`/exam-papers/${id}/passages`))).passages;
  return { id, body: { from, to: { key: from.key, content: '고친 글' } } };
};
const graph = () =>
  sharp({ create: { width: 8, height: 8, channels: 3, background: 'white' } })
    .png()
    .toBuffer();
const socialAccount = () => ({ social_provider: 'kakao', social_id: unique(), name: '소셜 학생' });
const ownAnswer = () => ({ id: own.id, answer_id: own.answers[0].id });
const ownReview = () => ({ id: own.answers[0].review_id });
const correction = { teacher_review: { revised_score: 80, revised_feedback: '잘 썼습니다.' } };

/** The statuses, then what makes the request anew for each: path parameters, `query` and `body`. */
// biome-ignore format: one line a call
const EXPECTED = {
  'GET /': [anyone()],
  'GET /health': [anyone()],
  'GET /openapi.json': [anyone()],
  'GET /site': [anyone()],
  'GET /settings': [staff()],
  'PUT /settings': [headAlone(), () => ({ body: { academy: { name: '논술 학원' } } })],
  'GET /dashboard': [staff()],
  'GET /reports/marker': [staff()],
  'GET /users/:id/report': [ownerAndStaff(403), () => owner],
  'GET /assessments/:id/report': [staff(), () => ({ id: own.assessment_id })],
  'GET /assessments/:id/scores.xlsx': [staff(), () => ({ id: own.assessment_id })],

  'POST /auth/login': [anyone(), () => ({ body: { username: 'admin', password: PASSWORD } })],
  'POST /auth/logout': [anyone(204)],
  'GET /auth/me': [andAssistant(users())],
  'GET /auth/session': [anyone()],
  'POST /auth/password': [andAssistant(users(204)), () => ({ body: { current_password: PASSWORD, password: PASSWORD } })],
  'GET /auth/invites/:code': [anyone(), newInvite],
  'POST /auth/invites/:code': [anyone(), async () => ({ ...(await newInvite()), body: { username: unique(), password: PASSWORD } })],

  // No provider is configured here, so these two let everyone as far as the same refusal.
  'POST /users/social/start': [anyone(409), () => ({ body: { provider: 'kakao' } })],
  'POST /users/social/auth': [anyone(400), () => ({ body: { provider: 'kakao', code: 'code', state: 'state' } })],
  'POST /users/social': [staff(), () => ({ body: socialAccount() })],
  'GET /users/social/:provider/:socialId': [staff(), async (account = socialAccount()) => (await made('/users/social', account)) && { provider: 'kakao', socialId: account.social_id }],

  'POST /users': [staff(), () => ({ body: { name: '새 학생', identity_number: unique() } })],
  'GET /users': [staff()],
  'GET /users/:id': [ownerAndStaff(403), () => owner],
  'PUT /users/:id': [staff(), () => ({ id: owner.id, body: { email: 'student@example.com' } })],
  'DELETE /users/:id': [staff(204), newUser],
  'POST /users/:id/invite': [staff(), () => owner],
  'POST /users/:id/reset-password': [staff(), () => app.addStudent()],
  'POST /rosters/preview': [staff(), () => ({ file: '이름,학번\n새 학생,1001' })],
  'POST /rosters': [staff(), () => ({ body: { students: [{ name: '새 학생', identity_number: unique() }] } })],
  'GET /classes': [staff()],
  'POST /classes/invites': [staff(), () => ({ body: { class_name: '월요반' } })],

  'GET /universities': [users()],
  'POST /universities': [staff(), () => ({ body: { name: unique() } })],
  'PUT /universities/:id': [staff(), async () => ({ ...(await newUniversity()), body: { name: unique() } })],
  'DELETE /universities/:id': [staff(204), newUniversity],
  'POST /exam-papers': [staff(), () => ({ body: { university_id: 1, title: '새 시험지', year: 2026 } })],
  'POST /exam-papers/whole': [staff(), async () => ({ body: { title: '시험지', year: 2026, university_id: (await newUniversity()).id, questions: [] } })],
  'GET /exam-papers': [users()],
  'GET /exam-papers/:id': [users(), () => paper],
  'PUT /exam-papers/:id': [staff(), () => ({ id: paper.id, body: { year: 2025 } })],
  'DELETE /exam-papers/:id': [staff(204), () => course.paper()],

  'POST /exam-papers/:id/duplicate': [staff(), () => paper],
  'GET /exam-papers/:id/export': [staff(), () => paper],
  'POST /exam-papers/import': [staff(), async () => ({ file: (await app.teacher.get(`/exam-papers/${paper.id}/export`)).bytes })],
  'GET /exam-papers/:id/passages': [staff(), () => paper],
  'PUT /exam-papers/:id/passages': [staff(), newPassageChange],
  'POST /paper-images': [staff(), async () => ({ file: await graph() })],
  'GET /paper-images/:id': [andAssistant(users()), async () => must(app.teacher.upload('/paper-images', await graph()))],
  'GET /exam-papers/:id/questions': [users(), () => paper],
  'POST /questions': [staff(), async () => ({ body: { examPaperId: (await course.paper()).id, title: '문제', instruction: '논하시오.' } })],
  'GET /questions': [users()],
  'GET /questions/:id': [users(), newQuestion],
  'PUT /questions/:id': [staff(), async () => ({ ...(await newQuestion()), body: { title: '고친 문제' } })],
  'DELETE /questions/:id': [staff(204), newQuestion],
  'GET /questions/exam-papers/:id/next-number': [staff(), () => paper],

  'GET /assessments': [users(), () => ({ query: { limit: 1000 } })],
  'GET /assessments/:id': [ownerAndStaff(403), () => ({ id: own.assessment_id })],
  'POST /assessments': [ownerAndStaff(403), async () => ({ body: { title: '평가', exam_paper_id: (await course.paper()).id, student_ids: [owner.id] } })],
  'PATCH /assessments/:id': [staff(), () => ({ id: own.assessment_id, body: { description: '설명' } })],
  'DELETE /assessments/:id': [ownerAndStaff(403, 204), newPractice],
  'POST /assessments/:id/participants': [staff(), async () => ({ ...(await newAssignment()), body: { student_ids: [other.id] } })],
  'DELETE /assessments/:id/participants/:student_id': [staff(204), async () => ({ ...(await newAssignment()), student_id: owner.id })],
  'GET /assessments/:id/take': [ownerAndStaff(403), () => ({ id: own.assessment_id, query: { student_id: owner.id } })],
  'POST /assessments/:id/participants/:student_id/extend': [staff(), async () => ({ ...(await course.assign(paper, owner, { settings: { duration_minutes: 90 } }).then(({ id }) => must(owner.post(`/assessments/${id}/start`)))), student_id: owner.id, body: { minutes: 10 } })],
  'POST /assessments/:id/participants/:student_id/reopen': [staff(), async () => ({ ...(await newSubmitted()), body: {} })],
  'GET /assessments/:id/progress': [staff(), () => ({ id: own.assessment_id })],
  'GET /assessments/:id/clock': [ownerAlone, newAssignment],
  'GET /assessments/:id/drafts/:question_id/versions': [ownerAlone, async () => ({ ...(await newAssignment()), question_id: paper.questionIds[0] })],
  'POST /assessments/:id/start': [ownerAlone, newAssignment],
  'PUT /assessments/:id/drafts/:question_id': [ownerAlone, async () => ({ ...(await newAssignment()), question_id: paper.questionIds[0], body: { content: ESSAY, version: 0 } })],
  'GET /assessments/:id/notes': [ownerAlone, newAssignment],
  'PUT /assessments/:id/notes/:question_id': [ownerAlone, async () => { const { id } = await newAssignment(); await owner.post(`/assessments/${id}/start`); return { id, question_id: paper.questionIds[0], body: { outline: '개요', highlights: [], version: 0 } }; }],
  'POST /assessments/:id/submit': [ownerAndStaff(403), async () => ({ ...(await newAssignment()), body: { student_id: owner.id, answers: paper.answers() } })],

  'POST /submissions': [ownerAndStaff(403), async () => ({ body: { studentId: owner.id, assessmentId: (await newAssignment()).id, answers: paper.answers() } })],
  'GET /submissions': [users(), () => ({ query: { limit: 1000 } })],
  'GET /submissions/:id': [ownerAndStaff(404), () => own],
  'GET /submissions/user/:id': [ownerAndStaff(403), () => owner],
  'GET /submissions/exam-paper/:id': [users(), () => paper],
  'GET /submissions/:id/answer/:answer_id': [ownerAndStaff(404), ownAnswer],

  'GET /reviews': [andAssistant(users()), () => ({ query: { limit: 1000 } })],
  'GET /reviews/:id': [andAssistant(ownerAndStaff(404), 404), ownReview],
  'PUT /reviews/:id': [andAssistant(staff(), 404), () => ({ ...ownReview(), body: correction })],
  'POST /reviews': [andAssistant(staff(), 404), () => ({ body: { answer_id: own.answers[0].id, ...correction } })],
  'POST /reviews/evaluate-answer': [andAssistant(ownerAndStaff(404), 404), () => ({ body: { answer_id: own.answers[0].id } })],
  'GET /reviews/submission/:id': [andAssistant(ownerAndStaff(404), 404), () => own],
  'GET /reviews/submission/:id/answer/:answer_id': [andAssistant(ownerAndStaff(404), 404), ownAnswer],
  'GET /review-queue': [andAssistant(staff())],
  'GET /review-queue/groups': [andAssistant(staff())],
  'POST /reviews/approve': [staff(), () => ({ body: { reviews: [{ ...ownReview(), revision: 0, evaluation_id: null }] } })],
  'POST /reviews/:id/withdraw': [andAssistant(staff(409), 404), () => ({ ...ownReview(), body: { revision: 0 } })],
  'PUT /reviews/:id/draft': [andAssistant(staff(), 404), async () => ({ ...ownReview(), body: { revision: (await must(app.teacher.get(`/reviews/${ownReview().id}`))).revision } })],
  'DELETE /reviews/:id/draft': [andAssistant(staff(204)), ownReview],
  'GET /comments': [andAssistant(staff())],
  'POST /comments': [andAssistant(staff()), () => ({ body: { text: unique() } })],
  'POST /comments/:id/use': [andAssistant(staff()), () => made('/comments', { text: unique() })],
  'DELETE /comments/:id': [staff(204), () => made('/comments', { text: unique() })],
  'POST /evaluation/evaluate': [staff(), () => ({ body: { student_answer: ESSAY, question_id: paper.questionIds[0], student_id: owner.id } })],
  'POST /answers/:id/rewrite': [[401, 404, 200, 403], async () => ({ id: await newReleasedAnswer() })],
  'GET /answers/:id/rewrite': [ownerAndStaff(404), () => own.answers[0]],
  'GET /answers/:id/comparison': [ownerAndStaff(404), newRewrittenAnswer],
  'GET /assessments/:id/earlier-result': [ownerAlone, newRewrite],
  'GET /photos': [ownerAndStaff(403), () => ({ query: { assessment_id: own.assessment_id, student_id: owner.id } })],
  'POST /photos': [ownerAndStaff(403), async () => ({ query: await newPhotoPlace(), file: await sheetPhoto() })],
  'GET /photos/:id': [andAssistant(ownerAndStaff(404), 404), newSubmittedPhoto],
  'DELETE /photos/:id': [ownerAndStaff(404, 204), newPhoto],
  // No model is configured here, so this lets them as far as a refusal.
  'POST /photos/transcript': [ownerAndStaff(403, 409), async () => ({ body: await newPhotoPlace() })],
  'GET /answers/:id/photos': [andAssistant(ownerAndStaff(404), 404), () => own.answers[0]],
  'POST /answers/:id/transcript': [andAssistant(staff(409), 404), () => ({ id: own.answers[0].id, body: { content: ESSAY } })],
  'GET /print/submissions/:id': [ownerAndStaff(404), () => own],
  'GET /print/assessments/:id': [staff(), () => ({ id: own.assessment_id })],
  'POST /imports/paper': [staff(), () => ({ file: '[문제 1] 자신의 생각을 쓰시오.' })],
  'GET /marking/status': [staff()],
  // The rules stand here, so these two let a teacher as far as a refusal.
  'POST /marking/test-connection': [headAlone(409)],
  'POST /marking/retry-reader': [headAlone(409)],
};

// Each feature may add lines of its own, from a file in access/ whose default export takes these.
const kit = {
  ...{ course, app, anyone, users, staff, ownerAndStaff, ownerAlone, headAlone, andAssistant, made, unique },
  ...{ newUser, newAssignment, newSubmitted, newQuestion, newPhotoPlace, ownAnswer, ownReview },
  rows: () => ({ paper, owner, other, own, callers }),
};
const features = Object.values(import.meta.glob('./access/*.ts', { eager: true }));
for (const feature of features) Object.assign(EXPECTED, feature.default(kit));

// A file may also export `guests`: for each name, a function from the kit to a client with no login, such as the holder
// of a link to `owner`'s work. A guest makes every call, and must get what a visitor gets unless a line names them.
const guests = Object.assign({}, ...features.map((feature) => feature.guests));
for (const name of Object.keys(guests)) CALLERS[name] = ['owner'];

/** A student whose name is also in their assignment's title and in their answer, so that any row of theirs shows it. */
async function studentWithWork(name: string) {
  const student = await app.addStudent(name);
  const { id } = await course.assign(paper, student, { title: `${name}의 평가` });
  const answers = paper.answers(`${name}의 답안. ${ESSAY}`);
  return [student, await must(student.post(`/assessments/${id}/submit`, { answers }))];
}

let callers;
beforeAll(async () => {
  paper = await course.paper();
  [owner, own] = await studentWithWork(WORK.owner);
  [other] = await studentWithWork(WORK.other);
  callers = {
    ...{ visitor: app.visitor(), other, owner },
    ...{ idleAssistant: await app.addStaff('assistant'), assistant: await app.addStaff('assistant') },
    ...{ teacher: await app.addStaff('teacher'), head: await app.addStaff('owner') },
  };
  for (const [name, admit] of Object.entries(guests)) callers[name] = await admit(kit);
});

const requestFor = async (key: string) => (await EXPECTED[key][1]?.()) ?? {};

async function callAs(who: string, key: string, request) {
  const caller = callers[who];
  const [method, pattern] = key.split(' ');
  const { body, file, query, ...params } = request;
  if (who === 'assistant')
    await app.ctx.db.update(reviews).set({ markerId: caller.id }).where(eq(reviews.studentId, owner.id));
  const path = pattern.replace(/:(\w+)/g, (_, name) => params[name]);
  const cookies = JSON.stringify([...caller.cookies]);
  const address = `${path}?${new URLSearchParams(query)}`;
  const reply = await (file ? caller.upload(address, file, method) : caller.call(method, address, body));
  // A call that logged the caller out, or in as someone else, must not decide the next one.
  if (JSON.stringify([...caller.cookies]) !== cookies) {
    caller.cookies.clear();
    if (caller.username) await must(caller.post('/auth/login', { username: caller.username, password: PASSWORD }));
  }
  return reply;
}

test('every call has an expectation, and every expectation a call', () => {
  expect(Object.keys(EXPECTED).sort()).toEqual(Object.keys(calls).sort());
});

test.each(Object.keys(EXPECTED))('%s', async (key) => {
  const statuses = {};
  let request;
  for (const [who, shown] of Object.entries(CALLERS)) {
    // What was refused has changed nothing, so the next caller can send the same.
    request ??= await requestFor(key);
    const { status, bytes } = await callAs(who, key, request);
    if (![401, 403, 404].includes(status)) request = undefined;
    statuses[who] = status;
    for (const [student, name] of Object.entries(WORK)) {
      if (!shown.includes(student)) expect(bytes.toString(), `${who} sees the work of ${student}`).not.toContain(name);
    }
  }
  const expected = byCaller(EXPECTED[key][0]);
  expect(statuses).toEqual({
    ...Object.fromEntries(Object.keys(guests).map((name) => [name, expected.visitor])),
    ...expected,
  });
});

test.each(['GET /assessments', 'GET /submissions', 'GET /submissions/exam-paper/:id', 'GET /reviews'])(
  '%s shows each student their own rows, and a teacher both',
  async (key) => {
    const seenBy = async (who) => {
      const text = (await callAs(who, key, await requestFor(key))).bytes.toString();
      return Object.keys(WORK).filter((student) => text.includes(WORK[student]));
    };
    expect(await seenBy('owner')).toEqual(['owner']);
    expect(await seenBy('other')).toEqual(['other']);
    expect(await seenBy('teacher')).toEqual(['owner', 'other']);
  },
);

test.each(['GET /reviews', 'GET /review-queue', 'GET /review-queue/groups'])(
  '%s shows an assistant what they hold',
  async (key) => {
    await newAssignment().then(({ id }) => must(owner.post(`/assessments/${id}/submit`, { answers: paper.answers() })));
    expect((await callAs('assistant', key, {})).bytes.toString()).toContain(WORK.owner);
    expect((await callAs('idleAssistant', key, {})).body.items).toEqual([]);
  },
);

test.each(['/assessments', '/reviews'])('a student cannot filter %s by another student', async (path) => {
  expect((await other.get(`${path}?student_id=${owner.id}`)).status).toBe(403);
});
