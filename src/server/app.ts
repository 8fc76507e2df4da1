import cookie from '@fastify/cookie';
import helmet from '@fastify/helmet';
import Fastify from 'fastify';
import { API_BASE } from '../contract/api.ts';
import { LIMITS } from '../contract/limits.ts';
import type { Context } from './platform/context.ts';
import { sendError } from './platform/http/errors.ts';
import { registerCalls } from './platform/http/handlers.ts';
import { readInputWithZod } from './platform/http/input.ts';
import { serveWebApp } from './platform/http/web-app.ts';
import { handlers } from './routes.ts';

export async function buildApp(ctx: Context) {
  const { trustedProxies } = ctx.config;
  const app = Fastify({
    loggerInstance: ctx.log,
    bodyLimit: LIMITS.bodyBytes,
    trustProxy: trustedProxies > 0 && ((_address: string, hop: number) => hop < trustedProxies),
    routerOptions: { ignoreTrailingSlash: true, maxParamLength: 300 },
    frameworkErrors: sendError,
  });
  app.setErrorHandler(sendError);
  await app.register(cookie);
  // An academy may run on plain HTTP inside its own network, where upgraded requests would all fail.
  await app.register(helmet, { contentSecurityPolicy: { directives: { upgradeInsecureRequests: null } } });
  await app.register(
    async (api) => {
      readInputWithZod(api);
      registerCalls(api, handlers, ctx);
    },
    { prefix: API_BASE },
  );
  await serveWebApp(app, ctx.config.webDir);
  return app;
}
