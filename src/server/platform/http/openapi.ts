import * as z from 'zod';
import { API_BASE, UPLOAD_TYPE } from '../../../contract/api.ts';
import { EVERY_RANK } from '../../../contract/by-role.ts';
import type { Call } from '../../../contract/call.ts';
import { calls } from '../../../contract/calls.ts';
import { fileTypesOf } from '../../../contract/file-reply.ts';
import { VERSION } from '../package.ts';
import { SESSION_COOKIE } from '../sessions.ts';
import { defineHandlers } from './handlers.ts';
import { mayCall } from './policy.ts';

const admitted = (call: Call) => EVERY_RANK.filter((caller) => mayCall(caller, call));

const callersOf = (call: Call) => [
  ...(call.access === 'public' ? ['visitor'] : []),
  ...new Set(
    admitted(call)
      .map(({ role }) => role)
      .sort(),
  ),
];

/** A request is described as it is sent, and a reply as it is after its schema has parsed it. */
function jsonSchema(schema: z.ZodType, io: 'input' | 'output') {
  const { $schema, ...rest } = z.toJSONSchema(schema, { io });
  return rest;
}

const asJson = (schema: object) => ({ content: { 'application/json': { schema } } });

const fileBody = (maxBytes: number) => ({
  required: true,
  description: `The file's own bytes, at most ${maxBytes / 2 ** 20} MB`,
  content: { [UPLOAD_TYPE]: {} },
});

const sentence = asJson(jsonSchema(z.looseObject({ detail: z.string() }), 'output'));
const fieldProblem = z.object({ loc: z.array(z.union([z.string(), z.number()])), msg: z.string() });

const ERRORS = {
  Unauthorized: { description: 'Nobody is logged in', ...sentence },
  Forbidden: { description: "The wrong role or staff level, or another student's work", ...sentence },
  NotFound: { description: 'No such row, or one that the caller may not see', ...sentence },
  TooLarge: { description: 'The file is larger than the call allows', ...sentence },
  Invalid: {
    description: 'Each field at fault, with a message in Korean',
    ...asJson(jsonSchema(z.object({ detail: z.array(fieldProblem) }), 'output')),
  },
  Failure: { description: 'Any other failure, such as a conflict (409) or too many requests (429)', ...sentence },
};

const errorReply = (name: keyof typeof ERRORS) => ({ $ref: `#/components/responses/${name}` });

function parametersOf(schema: z.ZodType | undefined, place: 'path' | 'query') {
  if (!schema) return [];
  const { properties = {}, required = [] } = jsonSchema(schema, 'input');
  return Object.entries(properties).map(([name, property]) => ({
    name,
    in: place,
    required: place === 'path' || required.includes(name),
    schema: property,
  }));
}

function successOf(call: Call) {
  if (!call.reply) return { 204: { description: 'Done' } };
  const fileTypes = fileTypesOf(call.reply);
  if (fileTypes)
    return { 200: { description: 'The file', content: Object.fromEntries(fileTypes.map((type) => [type, {}])) } };
  const reply = jsonSchema(call.reply, 'output');
  if (call.access !== 'user' || !call.studentReply || call.studentReply === call.reply) {
    return { 200: { description: 'Done', ...asJson(reply) } };
  }
  const anyOf = [
    { title: 'teacher', ...reply },
    { title: 'student', ...jsonSchema(call.studentReply, 'output') },
  ];
  return { 200: { description: "Done; the reply's fields depend on the caller's role", ...asJson({ anyOf }) } };
}

function operationOf(key: string, call: Call) {
  const isPublic = call.access === 'public';
  return {
    operationId: key.toLowerCase().replace(/\W+/g, '_'),
    tags: [key.match(/\/([\w-]+)/)?.[1] ?? 'site'],
    summary: call.summary,
    description: `Open to: ${callersOf(call).join(', ')}.`,
    'x-roles': callersOf(call),
    'x-staff-levels': admitted(call).flatMap(({ staff_level }) => staff_level ?? []),
    security: isPublic ? [] : [{ session: [] }],
    parameters: [...parametersOf(call.params, 'path'), ...parametersOf(call.query, 'query')],
    ...(call.body && { requestBody: { required: true, ...asJson(jsonSchema(call.body, 'input')) } }),
    ...(call.upload && { requestBody: fileBody(call.upload.maxBytes) }),
    responses: {
      ...successOf(call),
      ...(!isPublic && { 401: errorReply('Unauthorized'), 403: errorReply('Forbidden') }),
      ...(call.params && { 404: errorReply('NotFound') }),
      ...(call.upload && { 413: errorReply('TooLarge') }),
      ...((call.params || call.query || call.body || call.upload) && { 422: errorReply('Invalid') }),
      default: errorReply('Failure'),
    },
  };
}

function buildDocument() {
  const paths: Record<string, Record<string, object>> = {};
  for (const [key, call] of Object.entries<Call>(calls)) {
    const [method, url] = key.split(' ') as [string, string];
    const path = url.replace(/:(\w+)/g, '{$1}');
    paths[path] = { ...paths[path], [method.toLowerCase()]: operationOf(key, call) };
  }
  return {
    openapi: '3.1.0',
    info: { title: '논술 첨삭실', version: VERSION },
    servers: [{ url: API_BASE }],
    paths,
    components: {
      responses: ERRORS,
      securitySchemes: {
        session: { type: 'apiKey', in: 'cookie', name: SESSION_COOKIE, description: 'Set by POST /auth/login' },
      },
    },
  };
}

let built: ReturnType<typeof buildDocument> | undefined;

export const openApiHandlers = defineHandlers({
  'GET /openapi.json': async () => {
    built ??= buildDocument();
    return built;
  },
});
