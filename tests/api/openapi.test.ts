import { beforeAll, expect, test } from 'vitest';
import * as z from 'zod';
import { calls } from '../../src/contract/calls.ts';
import { must } from '../support/client.ts';
import { setUpCoursework } from '../support/coursework.ts';

const course = setUpCoursework();

/** The calls that clients rely on, with the parameters' names left out. */
const SPECIFIED = {
  '/': 'get',
  '/health': 'get',
  '/users': 'get post',
  '/users/{}': 'get put delete',
  '/users/social': 'post',
  '/users/social/{}/{}': 'get',
  '/users/social/auth': 'post',
  '/exam-papers': 'get post',
  '/exam-papers/{}': 'get put delete',
  '/exam-papers/{}/questions': 'get',
  '/questions': 'get post',
  '/questions/{}': 'get put delete',
  '/questions/exam-papers/{}/next-number': 'get',
  '/assessments': 'get post',
  '/assessments/{}': 'get patch delete',
  '/assessments/{}/participants': 'post',
  '/assessments/{}/take': 'get',
  '/assessments/{}/submit': 'post',
  '/submissions': 'get post',
  '/submissions/{}': 'get',
  '/submissions/user/{}': 'get',
  '/submissions/exam-paper/{}': 'get',
  '/submissions/{}/answer/{}': 'get',
  '/reviews': 'get post',
  '/reviews/{}': 'get put',
  '/reviews/evaluate-answer': 'post',
  '/reviews/submission/{}': 'get',
  '/reviews/submission/{}/answer/{}': 'get',
  '/evaluation/evaluate': 'post',
};

const SPECIFIED_FILTERS = {
  '/users': 'skip limit role',
  '/exam-papers': 'skip limit university_id year search',
  '/exam-papers/{id}/questions': 'skip limit',
  '/questions': 'skip limit exam_paper_id search',
  '/assessments': 'student_id',
  '/assessments/{id}/take': 'student_id',
  '/submissions': 'skip limit',
  '/reviews': 'skip limit status student_id exam_paper_id university_id',
};

let document;
beforeAll(async () => {
  document = await must(course.app.visitor().get('/openapi.json'));
});

const operations = () =>
  Object.entries(document.paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, operation]) => ({ path, method, ...operation })),
  );
const schemaOf = ({ content }) => content['application/json'].schema;
const namesIn = ({ parameters }, place) => parameters.filter((one) => one.in === place).map(({ name }) => name);

test('the document holds each call of the route table once, with its path parameters', () => {
  const keys = operations().map(({ method, path }) => `${method.toUpperCase()} ${path.replace(/{(\w+)}/g, ':$1')}`);
  expect(keys.sort()).toEqual(Object.keys(calls).sort());
  expect(new Set(operations().map(({ operationId }) => operationId)).size).toBe(keys.length);
  for (const operation of operations()) {
    expect(namesIn(operation, 'path')).toEqual(operation.path.match(/(?<={)\w+/g) ?? []);
  }
});

test('every call and filter that clients rely on is there', () => {
  const served = operations().map(({ method, path }) => `${method} ${path.replace(/{\w+}/g, '{}')}`);
  const specified = Object.entries(SPECIFIED).flatMap(([path, methods]) =>
    methods.split(' ').map((method) => `${method} ${path}`),
  );
  expect(specified.filter((call) => !served.includes(call))).toEqual([]);
  for (const [path, filters] of Object.entries(SPECIFIED_FILTERS)) {
    expect(namesIn(document.paths[path].get, 'query')).toEqual(expect.arrayContaining(filters.split(' ')));
  }
});

test('a request is described as it is sent', () => {
  const body = (path) => schemaOf(document.paths[path].post.requestBody);
  expect(body('/assessments').required).toEqual(['exam_paper_id']);
  expect(body('/evaluation/evaluate').required).toEqual(['student_answer', 'question_id']);
  expect(body('/submissions').properties.answers.items.properties).toHaveProperty('questionId');
  expect(document.paths['/users'].get.parameters).toContainEqual(
    expect.objectContaining({ name: 'limit', required: false, schema: expect.objectContaining({ maximum: 1000 }) }),
  );
});

test("real replies fit the schema of the caller's role and not the other's", async () => {
  const exam = await course.exam();
  const { id } = await exam.marked();
  const schemas = schemaOf(document.paths['/reviews/{id}'].get.responses[200]).anyOf;
  const rolesFitting = async (client) => {
    const reply = await must(client.get(`/reviews/${id}`));
    return schemas.filter((schema) => z.fromJSONSchema(schema).safeParse(reply).success).map(({ title }) => title);
  };
  expect(await rolesFitting(course.teacher)).toEqual(['teacher']);
  expect(await rolesFitting(exam.student)).toEqual(['student']);
});

test('real errors fit the schema of their status', async () => {
  const { responses } = document.paths['/users/{id}'].get;
  const replies = [
    course.app.visitor().get('/users/1'),
    course.teacher.get('/users/999'),
    course.teacher.get('/users/x'),
  ];
  for (const { status, body } of await Promise.all(replies)) {
    const described = document.components.responses[responses[status].$ref.split('/').pop()];
    expect(z.fromJSONSchema(schemaOf(described)).parse(body)).toEqual(body);
  }
});

test('each call names its roles and the cookie that it needs', () => {
  expect(course.teacher.cookies.has(document.components.securitySchemes.session.name)).toBe(true);
  expect(document.paths['/users'].post).toMatchObject({ 'x-roles': ['teacher'], security: [{ session: [] }] });
  expect(document.paths['/health'].get).toMatchObject({ 'x-roles': ['visitor', 'student', 'teacher'], security: [] });
});
