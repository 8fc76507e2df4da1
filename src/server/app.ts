import cookie from '@fastify/cookie';
import Fastify from 'fastify';
import { API_BASE } from '../contract/api.ts';
import { LIMITS } from '../contract/limits.ts';
import type { Context } from './platform/context.ts';
import { limitCalls } from './platform/http/call-limits.ts';
import { forbidden, sendError } from './platform/http/errors.ts';
import { registerCalls } from './platform/http/handlers.ts';
import { readInputWithZod } from './platform/http/input.ts';
import { FOREIGN_WRITE, isForeignWrite } from './platform/http/origin.ts';
import { securityHeaders } from './platform/http/security-headers.ts';
import { serveWebApp } from './platform/http/web-app.ts';
import { handlers } from './routes.ts';

/** For a request to arrive whole: the largest upload on a slow line. Node allows its headers 60 seconds of that. */
const REQUEST_TIMEOUT_MS = 10 * 60 * 1000;

/** Longer than a proxy keeps an idle connection (nginx 60 s, Caddy 120 s), or it would reuse one as we close it. */
const KEEP_ALIVE_MS = 130 * 1000;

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
  app.setErrorHandler(sendError);
  app.addHook('onRequest', (request, reply, done) => {
    reply.headers(securityHeaders(ctx.config, request));
    done(isForeignWrite(ctx.config, request) ? forbidden(FOREIGN_WRITE) : undefined);
  });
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
