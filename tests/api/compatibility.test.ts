// Clients and academies of release 0.1.0 keep working. tests/support/record-release.ts made what they are compared with.

import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { restore } from '../../src/server/operations/backup/restore.ts';
import { readConfig } from '../../src/server/platform/config.ts';
import { startServer } from '../../src/server/start.ts';
import { TEST_SETTINGS } from '../support/app.ts';
import { FIXTURE } from '../support/backups.ts';
import { must } from '../support/client.ts';
import { documentBreaks, lostValues } from '../support/compatibility.ts';
import { WAIT_MS } from '../support/machine.ts';
import { callersOf, readRecord } from '../support/record-release.ts';
import { createStorage } from '../support/storage.ts';

const RELEASE = '0.1.0';
const document = readRecord(RELEASE, 'openapi');
const { at, replies } = readRecord(RELEASE, 'replies');

/** Values that differ from the release's on purpose, as `route place`. */
const CHANGED = [
  '/ .version',
  '/exam-papers/{id}/export .version',
  // Halves are now rounded exactly.
  '/assessments/{id}/report .questions[].median',
  '/reports/marker .judges[].criteria[].bias',
  // An unmarked answer to a question with no criteria now has one item in place of three invented ones.
  '/reviews/{id} .scorable_items',
  // A marker's doubts asked for a teacher's eye, so an approved result has none. Staff still get the marker's own.
  '/print/assessments/{id} .items[].answers[].ai_evaluation.doubts',
  '/print/submissions/{id} .answers[].ai_evaluation.doubts',
  '/reviews/{id} .reviewed_evaluation.doubts',
  // A criterion with a poor score was called a strength if the others were worse.
  '/users/{id}/report .strongest',
  '/users/{id}/report .weakest',
];

/** A reviewed result now reaches students and paper as its teacher left it. Staff still get the marker's own, whole. */
function withoutOverruled(body, isMarkersOwn: boolean) {
  return JSON.parse(JSON.stringify(body), (_key, value) => {
    if (!value?.teacher_review) return value;
    const { ai_evaluation, reviewed_evaluation, ...rest } = value;
    return isMarkersOwn ? { ...rest, ai_evaluation } : rest;
  });
}

let storage;
let server;
let callers;
beforeAll(async () => {
  storage = await createStorage();
  const config = readConfig({ ...TEST_SETTINGS, ...storage.env });
  await restore(config, FIXTURE);
  server = await startServer(config, () => new Date(at));
  callers = await callersOf(server.url, RELEASE);
});
afterAll(async () => {
  await server?.close();
  await storage?.remove();
});

test('every call still takes what it took, and promises what it promised', async () => {
  expect(documentBreaks(document, await must(callers.teacher.get('/openapi.json')))).toEqual([]);
});

test('every reply about its academy still holds every value that it held', async () => {
  const lost = {};
  for (const { role, route, path, body } of replies) {
    const reply = await callers[role].get(path);
    const recorded = withoutOverruled(body, role === 'teacher' && !route.startsWith('/print/'));
    for (const { place, before, now } of lostValues(recorded, reply.body)) {
      const where = `${route} ${place}`;
      if (!CHANGED.includes(where)) {
        lost[where] ??=
          `${role} ${path}: ${JSON.stringify(before)?.slice(0, 90)} is now ${JSON.stringify(now)?.slice(0, 90)}`;
      }
    }
  }
  expect(replies.length).toBeGreaterThan(100);
  expect(lost).toEqual({});
});

test('its questions have gained key points, and its results none that they were not marked by', async () => {
  const { items: questions } = await must(callers.teacher.get('/questions'));
  const described = questions.map(({ content }) => content.rubric).filter(({ sampleAnswer }) => sampleAnswer);
  expect(described.length).toBeGreaterThan(0);
  for (const rubric of described) expect(rubric.keyPoints.length).toBeGreaterThan(0);

  const { items: reviews } = await must(callers.teacher.get('/reviews'));
  const evaluations = reviews.flatMap(({ ai_evaluation }) => ai_evaluation ?? []);
  expect(evaluations.length).toBeGreaterThan(0);
  for (const { key_points } of evaluations) expect(key_points).toEqual([]);
});

test('its unfinished work can be finished with the requests of that release', async () => {
  const { teacher, student } = callers;
  const { items: waiting } = await must(teacher.get('/reviews?status=pending_review'));
  const { id, answer_id } = waiting.find(({ ai_evaluation }) => ai_evaluation);
  const teacher_review = { revised_score: 77.5, revised_feedback: '근거를 더 밝혀 보세요.' };
  expect(await must(teacher.put(`/reviews/${id}`, { status: 'approved', teacher_review }))).toMatchObject({
    final_score: 77.5,
    teacher_review,
  });

  await must(teacher.post('/reviews/evaluate-answer', { answer_id }));
  await vi.waitFor(async () => expect((await must(teacher.get(`/reviews/${id}`))).marking.state).toBe('done'), WAIT_MS);
  expect(await must(teacher.get(`/reviews/${id}`))).toMatchObject({ final_score: 77.5, teacher_review });

  const { path, body: attempt } = replies.find(
    ({ role, route, body }) => role === 'student' && route.endsWith('/take') && !body.has_submitted && body.drafts[0],
  );
  const answers = attempt.drafts.map(({ question_id, content }) => ({ question_id, content }));
  const submission = await must(student.post(path.replace('take', 'submit'), { answers }));
  expect(submission.answers).toMatchObject(answers.map(({ content }) => ({ content: content.trim() })));
});

describe('the comparison of documents', () => {
  const bodyOf = (operation) => operation.requestBody.content['application/json'].schema;
  const replyOf = (operation) => operation.responses[200].content['application/json'].schema;
  function breaksAfter(change) {
    const changed = structuredClone(document);
    change(changed.paths['/users'].post, changed.paths['/users']);
    return documentBreaks(document, changed).map((line) => line.replace('POST /users ', ''));
  }

  test.each([
    ['gone', (_call, path) => Reflect.deleteProperty(path, 'post')],
    ['closed to a teacher', (call) => call['x-roles'].pop()],
    ['body.email: now required', (call) => bodyOf(call).required.push('email')],
    ['body.name: tighter maxLength', (call) => Object.assign(bodyOf(call).properties.name, { maxLength: 3 })],
    ['body.role: tighter choices', (call) => bodyOf(call).properties.role.enum.pop()],
    ['reply.name: gone', (call) => Reflect.deleteProperty(replyOf(call).properties, 'name')],
    ['reply.id: may now be null', (call) => Object.assign(replyOf(call).properties.id, { type: ['number', 'null'] })],
  ])('notices %s', (expected, change) => {
    expect(breaksAfter(change)).toEqual([expected]);
  });

  test('allows new fields and looser limits', () => {
    const breaks = breaksAfter((call) => {
      bodyOf(call).properties.nickname = { type: 'string' };
      bodyOf(call).properties.name.maxLength = 1000;
      replyOf(call).properties.nickname = { type: 'string' };
    });
    expect(breaks).toEqual([]);
  });
});
