import type { FastifyBaseLogger, FastifyRequest } from 'fastify';
import pino from 'pino';
import { isFullDisk } from './disk.ts';

interface Failure extends Error {
  code?: string;
  query?: string;
  /** These two are PostgreSQL's. */
  severity?: string;
  routine?: string;
  /** Zod's. */
  issues?: { code: string; path: PropertyKey[] }[];
}

/** PostgreSQL's classes whose messages name only tables and states: connection, constraint, syntax, resources. */
const QUOTES_NO_VALUE = /^(08|23|25|28|3D|40|42|5[3578])/;

const LONGEST_MESSAGE = 300;

/** An error's message, unless it is of a kind that may quote what it was given. */
function safeMessage({ name, message, code = '', query, severity, routine, issues }: Failure): string | undefined {
  if (severity) return QUOTES_NO_VALUE.test(code) ? message : routine;
  if (Array.isArray(issues)) return issues.map((issue) => `${issue.code} at ${issue.path.join('.')}`).join(', ');
  // Node's own quote the argument that they refuse.
  if (query || name === 'SyntaxError' || String(code).startsWith('ERR_INVALID_')) return undefined;
  return message;
}

const framesOf = (stack = '') => stack.match(/^ {4}at .*/gm)?.join('\n');

/** A failed query's message lists its parameters, which may be an essay, so only the cause is kept. */
function describeError(error: Failure | string) {
  // A child process's failure comes as the text of its stack.
  if (typeof error === 'string') return { type: error.match(/^\w*/)?.[0], stack: framesOf(error) };
  // pg-boss reports plain objects, and anything at all may be thrown.
  if (typeof error?.message !== 'string') return { type: typeof error };
  const cause: Failure = error.query && error.cause instanceof Error ? error.cause : error;
  return {
    type: cause.name,
    code: cause.code,
    message: safeMessage(cause)?.split('\n', 1)[0]?.slice(0, LONGEST_MESSAGE),
    query: error.query?.slice(0, LONGEST_MESSAGE),
    // A stack begins with the message, whose lines may look like frames.
    stack: framesOf(cause.stack?.replace(cause.message, '')),
  };
}

/** JSON lines on standard error. Requests are logged by route, since a path may hold an invite code. */
export function createLog(level: string): FastifyBaseLogger {
  const req = (request: FastifyRequest) => ({ method: request.method, route: request.routeOptions?.url });
  let fullDiskLoggedAt = -Infinity;
  // Every job fails every second on a full disk, and those lines would take what room is freed.
  function logMethod(this: pino.Logger, line: Parameters<pino.LogFn>, write: pino.LogFn) {
    if (isFullDisk((line[0] as { err?: unknown } | undefined)?.err)) {
      if (performance.now() - fullDiskLoggedAt < 60_000) return;
      fullDiskLoggedAt = performance.now();
    }
    write.apply(this, line);
  }
  return pino({ level, serializers: { err: describeError, req }, hooks: { logMethod } }, process.stderr);
}
