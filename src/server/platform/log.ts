import type { FastifyBaseLogger, FastifyRequest } from 'fastify';
import pino from 'pino';

/** A failed query's message lists its parameters, which may be an essay, so only the cause is kept. */
function describeError(error: Error & { code?: string; query?: string }) {
  const cause: Error & { code?: string } = error.query && error.cause instanceof Error ? error.cause : error;
  const frames = cause.stack?.split('\n').filter((line) => line.startsWith('    at '));
  return { type: cause.name, code: cause.code, message: cause.message, query: error.query, stack: frames?.join('\n') };
}

/** JSON lines on standard error. Requests are logged by route, since a path may hold an invite code. */
export function createLog(level: string): FastifyBaseLogger {
  const req = (request: FastifyRequest) => ({ method: request.method, route: request.routeOptions?.url });
  return pino({ level, serializers: { err: describeError, req } }, process.stderr);
}
