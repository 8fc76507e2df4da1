// Spoiled requests to the operations of the served OpenAPI document, in an allowed role and about real rows.
// NONSUL_TEST_SEED and NONSUL_TEST_CASES (for each operation that takes a body) make a longer search.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { throttles } from '../../src/server/platform/db/schema/accounts.ts';
import { must, PASSWORD } from '../support/client.ts';
import { ESSAY, setUpCoursework } from '../support/coursework.ts';
import { providerForThisFile } from '../support/login-provider.ts';
import { BAD_ESCAPES, CONTENT_TYPES, damaged, spoiled, toJson, validValue } from '../support/malformed.ts';
import { attachPhoto, sheet } from '../support/photos.ts';

const SEED = Number(process.env.NONSUL_TEST_SEED ?? 1);
const CASES = Number(process.env.NONSUL_TEST_CASES ?? 16);

const provider = providerForThisFile();
const course = setUpCoursework(() => provider.settings('kakao', 'google', 'naver'));
const { app } = course;

const create = (path, body?) => must(app.teacher.post(path, body));
const picture = () => sheet(80, 80).png().toBuffer();
let names = 0;
const unique = () => `made-${++names}`;

/** Rows that belong together, each made when it is first asked for, in the state that `operation` needs. */
function newRows(operation: string, student?) {
  const makers = {
    student: () => student ?? course.student(),
    visitor: () => app.visitor(),
    callback: async () => {
      const started = await must(rows.visitor.post('/users/social/start', { provider: 'kakao' }));
      return provider.consent(started.authorization_url);
    },
    paper: () => course.paper(),
    exam: async () => {
      const student = await rows.student;
      const { id } = await course.assign(await rows.paper, student, { settings: { duration_minutes: 90 } });
      if (!operation.startsWith('delete /assessments')) await must(student.post(`/assessments/${id}/start`));
      const answers = (await rows.paper).answers();
      if (operation.endsWith('/reopen')) await must(student.post(`/assessments/${id}/submit`, { answers }));
      return id;
    },
    submission: async () => {
      if (operation.endsWith('/transcript') && (await rows.photo)) {
        const answers = (await rows.paper).answers('');
        return must((await rows.student).post(`/assessments/${await rows.exam}/submit`, { answers }));
      }
      const answers = (await course.paper()).answers(ESSAY);
      const submission = await must((await rows.student).post('/submissions', { answers }));
      await course.marked(submission.answers[0].review_id);
      if (operation.endsWith('/withdraw')) await course.approve(submission.answers[0].review_id);
      return submission;
    },
    answer: async () => (await rows.submission).answers[0],
    question: async () => (await rows.paper).questionIds[0],
    scan: async () => {
      const path = `/assessments/${await rows.exam}/scans`;
      await must(app.teacher.upload(path, await picture()));
      return (await must(app.teacher.get(path))).pages[0];
    },
    photo: async () => {
      const place = { assessment_id: await rows.exam, question_id: await rows.question };
      return must(attachPhoto(await rows.student, place, await picture()));
    },
  };
  const rows = { saves: 0 } as Record<keyof typeof makers | 'saves', ReturnType<typeof JSON.parse>>;
  for (const [name, make] of Object.entries(makers)) {
    let row;
    Object.defineProperty(rows, name, { get: () => (row ??= make()) });
  }
  return rows;
}

/** By a field's name in snake case, or for `{id}` by the part of the path before it. */
function knownValues(rows: ReturnType<typeof newRows>, path: string) {
  const idOf = async (row) => (await row).id;
  const student = () => idOf(rows.student);
  const paper = () => idOf(rows.paper);
  const submission = () => idOf(rows.submission);
  const answer = () => idOf(rows.answer);
  const review = async () => (await rows.answer).review_id;
  const staffReview = async () => must(app.teacher.get(`/reviews/${await review()}`));
  // biome-ignore format: one line a kind of row
  return {
    '/users': student, '/user': student, student_id: student, 'student_ids[]': student,
    '/exam-papers': paper, '/exam-paper': paper, exam_paper_id: paper,
    '/questions': () => rows.question, question_id: () => rows.question,
    '/assessments': () => rows.exam, assessment_id: () => rows.exam,
    '/submissions': submission, '/submission': submission, '/answers': answer, answer_id: answer,
    '/reviews': review, id: path === '/reviews/approve' ? review : path.includes('/scan') ? () => idOf(rows.scan) : undefined,
    revision: async () => (await staffReview()).revision,
    evaluation_id: async () => (await staffReview()).evaluation_id,
    item_name: () => '비교', max_score: async () => Number(JSON.stringify(await staffReview()).match(/"max_score":([\d.]+)/)[1]),
    version: async () => rows.saves,
    '/photos': () => idOf(rows.photo),
    '/classes': () => idOf(create('/classes', { name: unique() })), marker_id: () => app.teacher.id,
    first_day: () => '2026-03-01', last_day: () => '2026-03-31',
    '/universities': () => idOf(create('/universities', { name: unique() })),
    '/comments': () => idOf(create('/comments', { text: unique() })),
    '/paper-images': async () => idOf(must(app.teacher.upload('/paper-images', await picture()))),
    provider: () => 'kakao', state: async () => (await rows.callback).state,
    code: async () => path.includes('social') ? (await rows.callback).code : (await create(`/users/${await idOf(create('/users', { name: '새 학생', identity_number: unique() }))}/invite`)).code,
    username: async () => (path === '/auth/login' ? (await rows.student).username : undefined),
    password: () => PASSWORD, current_password: () => PASSWORD,
    from: async () => (await must(app.teacher.get(`/exam-papers/${await paper()}/passages`))).passages[0],
    opens_at: () => '2020-01-01T00:00:00Z', due_at: () => '2100-01-01T00:00:00Z',
    contact_url: () => 'mailto:office@example.com',
    start: () => 0, end: () => 3, quote: () => (path.includes('notes') ? '자유란' : ESSAY.slice(0, 3)), passage: () => '가',
  };
}

const FILES = {
  '/exam-papers/import': async (rows) => (await app.teacher.get(`/exam-papers/${(await rows.paper).id}/export`)).bytes,
  '/rosters/preview': () => Buffer.from('이름,학번\n새 학생,1001'),
  '/imports/rubric': () => Buffer.from('[문제 1]\n채점 기준\n1. 두 관점을 비교했는가 (10점)'),
  '/imports/paper': () => Buffer.from('[문제 1] 자신의 생각을 쓰시오.'),
};

/** Each upload to these starts a process. */
const SLOW = ['/rosters/preview', '/imports/paper', '/imports/rubric'];

/**
 * These would act on a made-up value outside the database: call a provider, open a port, write to a folder or replace
 * the academy. Their own tests give them bad input, against local stand-ins.
 */
const REACHES_OUTSIDE = /^(post|put|patch|delete) \/(settings\/|backup)/;

/** After one of these has succeeded, the same rows would only give a refusal. */
const USES_UP_ROWS = /^delete |^post .*(submit|submissions|password|reopen|withdraw|photos|transcript|auth)$/;

/** A valid request, and the places in it that can be spoiled. */
async function validRequest({ path, parameters, requestBody }, rows, wants: () => boolean) {
  const values = knownValues(rows, path);
  const known = async (name) => values[name.replace(/[A-Z]/g, (capital) => `_${capital.toLowerCase()}`)]?.();
  const request = { path: {}, query: {}, body: undefined, file: undefined };
  const inAddress = [];
  for (const { name, in: place, required, schema } of parameters) {
    const kind = name === 'id' ? path.match(/(\/[\w-]+)\/\{id\}/)[1] : name;
    if (required || wants()) {
      request[place][name] = (await known(kind)) ?? (await validValue(schema, name, { known, wants, spots: [] }));
    }
    inAddress.push({ holder: request[place], key: name, schema });
  }
  const schema = requestBody?.content['application/json']?.schema;
  const inBody = schema ? [{ holder: request, key: 'body', schema }] : [];
  if (schema) request.body = await validValue(schema, 'body', { known, wants, spots: inBody });
  else if (requestBody) request.file = await (FILES[path] ?? picture)(rows);
  if (path === '/exam-papers/import') {
    request.body = JSON.parse(request.file);
    inBody.push(...spotsIn(request.body));
  }
  return { request, inAddress, inBody };
}

const spotsIn = (holder) =>
  Object.entries(holder).flatMap(([key, value]) => [
    { holder, key, schema: { type: Array.isArray(value) ? 'array' : typeof value } },
    ...(value && typeof value === 'object' ? spotsIn(value) : []),
  ]);

const inUrl = (value) =>
  BAD_ESCAPES.includes(value)
    ? value
    : encodeURIComponent((typeof value === 'string' ? value : toJson(value)).slice(0, 600).toWellFormed());

type Pick = <Value>(arbitrary: fc.Arbitrary<Value>) => Value;

/** The arguments of `call`: a valid request with one kind of damage, or with none. */
async function requestFor(operation, rows, pick: Pick, isSpoiled: boolean) {
  const oneOf = (choices) => pick(fc.constantFrom(...choices));
  const { request, inAddress, inBody } = await validRequest(operation, rows, () =>
    isSpoiled ? oneOf([true, true, false]) : operation.path.startsWith('/photos'),
  );
  const kinds = [
    ...(inAddress.length > 0 ? ['address'] : []),
    ...(inBody.length > 0 ? Array(8).fill('field') : []),
    ...(operation.method === 'get' ? [] : ['bytes', 'type']),
  ];
  const kind = isSpoiled && oneOf(kinds);
  if (kind === 'address' || kind === 'field') {
    const spot = oneOf(kind === 'field' ? inBody : inAddress);
    const value = pick(spoiled(spot));
    spot.holder[spot.key] = kind === 'field' ? value : oneOf([value, value, value, oneOf(BAD_ESCAPES)]);
  }
  const path = operation.path.replace(/\{(\w+)\}/g, (_, name) => inUrl(request.path[name]));
  const query = Object.entries(request.query).map(([name, value]) => `${name}=${inUrl(value)}`);
  const whole = request.body === undefined ? (request.file ?? Buffer.alloc(0)) : Buffer.from(toJson(request.body));
  const bytes = kind === 'bytes' ? pick(damaged(whole)) : whole;
  const type = kind === 'type' ? oneOf(CONTENT_TYPES) : `application/${request.file ? 'octet-stream' : 'json'}`;
  const body = operation.method === 'get' ? undefined : bytes;
  return [operation.method.toUpperCase(), `${path}?${query.join('&')}`, body, { 'content-type': type }] as const;
}

function casesFor({ method, path, parameters, requestBody }) {
  if (SLOW.includes(path)) return Math.ceil(CASES / 8);
  if (requestBody) return CASES;
  return method === 'get' && parameters.length === 0 ? 1 : Math.ceil(CASES / 4);
}

test('no spoiled request gets a 5xx, and many of them get all the way through', {
  timeout: CASES * 40_000,
}, async () => {
  const { paths } = await must(app.visitor().get('/openapi.json'));
  const operations = Object.entries(paths)
    .flatMap(([path, methods]) =>
      Object.entries(methods).map(([method, operation]) => ({ ...operation, path, method })),
    )
    .filter(({ method, path }) => !REACHES_OUTSIDE.test(`${method} ${path}`));
  const student = await course.student();
  const forReading = newRows('get', student);
  const failures = [];
  const served = new Set();
  const spoiledBodies = { sent: 0, served: 0 };

  for (const [index, operation] of operations.entries()) {
    const name = `${operation.method} ${operation.path}`;
    const rowsToUse = () => {
      if (operation.method === 'get') return forReading;
      return newRows(name, /^\/(auth|users)/.test(operation.path) ? undefined : student);
    };
    let rows = rowsToUse();
    let sent = 0;
    const sendOne = fc.asyncProperty(fc.gen(), async (generate) => {
      const pick: Pick = (arbitrary) => generate(() => arbitrary);
      // A limit of rate would turn the request away before it was read.
      if (sent % 8 === 0) await app.ctx.db.delete(throttles);
      const isSpoiled = sent++ > 0;
      const roles = operation['x-roles'];
      const role = roles.includes('visitor') ? 'visitor' : isSpoiled ? pick(fc.constantFrom(...roles)) : roles[0];
      const caller = role === 'student' ? await rows.student : role === 'teacher' ? app.teacher : rows.visitor;
      const request = await requestFor(operation, rows, pick, isSpoiled);
      const { status } = await caller.call(...request);
      if (status >= 500)
        failures.push(
          `${status} for a ${role}: ${request
            .slice(0, 3)
            .join(' ')
            .replace(/[^"]{80,}/g, (text) => `${text.slice(0, 70)}…`)}`,
        );
      if (isSpoiled && operation.requestBody) {
        spoiledBodies.sent += 1;
        if (status < 300) spoiledBodies.served += 1;
      }
      if (status >= 300) return;
      served.add(name);
      rows.saves += operation.method === 'put' ? 1 : 0;
      if (USES_UP_ROWS.test(name)) rows = rowsToUse();
    });
    await fc.assert(sendOne, {
      seed: SEED * 1_000 + index,
      numRuns: casesFor(operation),
      endOnFailure: true,
      unbiased: true,
    });
  }

  const neverServed = operations.map(({ method, path }) => `${method} ${path}`).filter((name) => !served.has(name));
  expect(failures).toEqual([]);
  expect(neverServed.length, neverServed.join(', ')).toBeLessThan(operations.length * 0.15);
  expect(spoiledBodies.served).toBeGreaterThan(spoiledBodies.sent * 0.15);
});
