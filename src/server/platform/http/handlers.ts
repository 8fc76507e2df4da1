import type { FastifyInstance, FastifyRequest, RouteOptions } from 'fastify';
import { EXPECTED_USER_HEADER } from '../../../contract/api.ts';
import type { Call, Method } from '../../../contract/call.ts';
import { type CallKey, type Calls, calls, type Parsed, type Raw } from '../../../contract/calls.ts';
import { type FileReply, fileTypesOf } from '../../../contract/file-reply.ts';
import type { Context } from '../context.ts';
import { type Actor, type Exchange, findActor } from '../sessions.ts';
import { forbidden, unauthorized } from './errors.ts';
import { mayCall, replySchemaFor } from './policy.ts';
import { sendFile } from './send-file.ts';
import { readUploads } from './upload.ts';

interface CallRequest<Key extends CallKey> {
  params: Parsed<Key, 'params'>;
  query: Parsed<Key, 'query'>;
  body: Parsed<Key, 'body'>;
  file: Calls[Key] extends { upload: infer Upload }
    ? Upload extends { streamed: true }
      ? AsyncIterable<Uint8Array>
      : Buffer
    : undefined;
  actor: Calls[Key]['access'] extends 'public' ? Actor | null : Actor;
  /** When the request's headers came, however long its body then took or waited. */
  arrivedAt: Date;
  http: Exchange;
}

type Result<Key extends CallKey> = Calls[Key]['reply'] extends null
  ? unknown
  : Raw<Key, 'reply'> | NonNullable<Raw<Key, 'studentReply'>>;

export type Handlers = { [Key in CallKey]: (request: CallRequest<Key>, ctx: Context) => Promise<Result<Key>> };

/** One feature's handlers, typed from the route table. */
export const defineHandlers = <Key extends CallKey>(handlers: Pick<Handlers, Key>) => handlers;

function authorize(call: Call, actor: Actor | null, request: FastifyRequest): void {
  if (call.access === 'public') return;
  if (!actor) throw unauthorized();
  const expectedUser = request.headers[EXPECTED_USER_HEADER];
  if (expectedUser && expectedUser !== String(actor.id)) throw unauthorized();
  if (!mayCall(actor, call)) throw forbidden();
}

/** The only way that an API route comes to exist, so none can lack a role or a reply schema. */
export function registerCalls(app: FastifyInstance, handlers: Handlers, ctx: Context): void {
  const admitted = new WeakMap<FastifyRequest, { actor: Actor | null; arrivedAt: Date }>();
  const uploadRoutes: { route: RouteOptions; streamed: boolean }[] = [];

  for (const [key, call] of Object.entries(calls) as [CallKey, Call][]) {
    const [method, url] = key.split(' ') as [Method, string];
    const handle = handlers[key] as (request: object, ctx: Context) => Promise<unknown>;
    const route: RouteOptions = {
      method,
      url,
      ...(call.upload && { bodyLimit: call.upload.maxBytes }),
      config: { call },
      schema: {
        ...(call.params && { params: call.params }),
        ...(call.query && { querystring: call.query }),
        ...(call.body && { body: call.body }),
      },
      // Before the body is read, so that a stranger's upload costs nothing.
      async onRequest(request, reply) {
        const arrivedAt = ctx.now();
        reply.header('cache-control', 'no-store');
        const actor = await findActor(ctx, request);
        authorize(call, actor, request);
        admitted.set(request, { actor, arrivedAt });
      },
      async handler(request, reply) {
        const { params, query, body } = request;
        const { actor = null, arrivedAt } = admitted.get(request) ?? {};
        const content = call.upload ? { file: body ?? Buffer.alloc(0) } : { body };
        const result = await handle({ params, query, ...content, actor, arrivedAt, http: { request, reply } }, ctx);
        const schema = replySchemaFor(actor, call);
        if (!schema) return reply.code(204).send();
        const checked = schema.parse(result);
        return fileTypesOf(schema) ? sendFile(reply, checked as FileReply) : checked;
      },
    };
    if (call.upload) uploadRoutes.push({ route, streamed: call.upload.streamed === true });
    else app.route(route);
  }

  for (const { route, streamed } of uploadRoutes) {
    app.register(async (scope) => {
      readUploads(scope, { streamed });
      scope.route(route);
    });
  }
}
