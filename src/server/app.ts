import cookie from '@fastify/cookie';
import Fastify, { type FastifyError, type FastifyRequest } from 'fastify';
import { API_BASE } from '../contract/api.ts';
import { LIMITS } from '../contract/limits.ts';
import type { Context } from './platform/context.ts';
import { limitCalls } from './platform/http/call-limits.ts';
import { diskFull, forbidden, sendError } from './platform/http/errors.ts';
import { registerCalls } from './platform/http/handlers.ts';
import { readInputWithZod } from './platform/http/input.ts';
import { networkSwitchOf } from './platform/http/network.ts';
import { FOREIGN_WRITE, isForeignWrite } from './platform/http/origin.ts';
import { addSecurityHeaders } from './platform/http/security-headers.ts';
import { serveWebApp } from './platform/http/web-app.ts';
import { handlers } from './routes.ts';

/** For a request to arrive whole: the largest upload on a slow line. Node allows its headers 60 seconds of that. */
const REQUEST_TIMEOUT_MS = 10 * 60 * 1000;

/** Longer than a proxy keeps an idle connection (nginx 60 s, Caddy 120 s), or it would reuse one as we close it. */
const KEEP_ALIVE_MS = 130 * 1000;

/** A smaller request fits in the room that the database keeps free. */
const LARGE_BODY_BYTES = 1e6;

declare module 'fastify' {
  interface FastifyInstance {
    switchNetwork(open: boolean): Promise<void>;
  }
}

function refusalOf({ config, disk }: Context, request: FastifyRequest) {
  if (isForeignWrite(config, request)) return forbidden(FOREIGN_WRITE);
  const bytes = Math.min(Number(request.headers['content-length']), request.routeOptions.bodyLimit);
  return bytes > LARGE_BODY_BYTES && !disk.hasRoomFor(bytes) ? diskFull() : undefined;
}

export async function buildApp(ctx: Context) {
  const { trustedProxies, logLevel } = ctx.config;
  const logsRequests = logLevel === 'info' || logLevel === 'debug';
  const app = Fastify({
    loggerInstance: ctx.log,
    // A logger for each request only serves to tie its lines together.
    ...(!logsRequests && { childLoggerFactory: () => ctx.log }),
    requestTimeout: REQUEST_TIMEOUT_MS,
    keepAliveTimeout: KEEP_ALIVE_MS,
    bodyLimit: LIMITS.bodyBytes,
    trustProxy: trustedProxies > 0 && ((_address: string, hop: number) => hop < trustedProxies),
    routerOptions: { ignoreTrailingSlash: true, maxParamLength: 300 },
    frameworkErrors: sendError,
  });
  app.decorate('switchNetwork', networkSwitchOf(app.server, ctx.config));
  app.setErrorHandler<FastifyError>((error, request, reply) => {
    ctx.disk.noticeFailure(error);
    return sendError(error, request, reply);
  });
  await addSecurityHeaders(app, ctx.config);
  app.addHook('onRequest', (request, _reply, done) => done(refusalOf(ctx, request)));
  await app.register(cookie);
  await app.register(
    async (api) => {
      readInputWithZod(api);
      limitCalls(api, ctx);
      registerCalls(api, handlers, ctx);
    },
    { prefix: API_BASE },
  );
  await serveWebApp(app, ctx.config.webDir);
  return app;
}
