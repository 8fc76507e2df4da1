import type { FastifyError, FastifyReply, FastifyRequest } from 'fastify';
import { type ErrorBody, UserError } from '../../../contract/errors.ts';
import { LIMITS } from '../../../contract/limits.ts';
import { MESSAGES } from '../../../contract/messages.ts';
import { isDatabaseOutage } from '../db/outage.ts';
import { DISK_FULL, isFullDisk } from '../disk.ts';

export class HttpError extends Error {
  constructor(
    readonly status: number,
    readonly body: ErrorBody & Record<string, unknown>,
    readonly headers: Record<string, string> = {},
  ) {
    super(`HTTP ${status}`);
  }
}

export const unauthorized = (detail: string = MESSAGES.loginRequired) => new HttpError(401, { detail });
export const forbidden = (detail: string = MESSAGES.forbidden) => new HttpError(403, { detail });
export const notFound = (detail: string = MESSAGES.dataNotFound) => new HttpError(404, { detail });

/** `held` is added to the error's body unfiltered by any reply schema: give it only what the caller may see. */
export const conflict = (detail: string, held: Record<string, unknown> = {}) => new HttpError(409, { detail, ...held });

export const invalidField = (field: string | (string | number)[], msg: string) =>
  new HttpError(422, { detail: [{ loc: ['body', ...[field].flat()], msg }] });

export const tooManyRequests = (detail: string, retryAfterSeconds: number) =>
  new HttpError(429, { detail }, { 'retry-after': String(Math.max(1, Math.ceil(retryAfterSeconds))) });

export const databaseDown = () =>
  new HttpError(
    503,
    { detail: '데이터베이스가 응답하지 않습니다. 잠시 후 다시 시도해주세요.' },
    { 'retry-after': '5' },
  );

export const diskFull = (detail = DISK_FULL) =>
  new HttpError(503, { detail, code: 'DISK_FULL' }, { 'retry-after': '30' });

/** The row that a query found, or a 404. */
export function found<Row>(row: Row | null | undefined, detail: string): Row {
  if (row == null) throw notFound(detail);
  return row;
}

function toHttpError(error: FastifyError, request: FastifyRequest): HttpError | null {
  if (error instanceof HttpError) return error;
  if (isFullDisk(error)) return diskFull();
  if (error instanceof UserError) return invalidField([], error.message);
  const status = error.statusCode ?? 500;
  if (status === 413) {
    const kilobytes = (request.routeOptions.bodyLimit ?? LIMITS.bodyBytes) / 1024;
    const size = kilobytes < 1024 ? `${kilobytes}KB` : `${kilobytes / 1024}MB`;
    return new HttpError(413, { detail: `보낸 내용이 너무 큽니다. 한 번에 ${size}까지 보낼 수 있습니다.` });
  }
  if (status === 415) return new HttpError(415, { detail: '요청 내용은 JSON(application/json)이어야 합니다.' });
  return status >= 400 && status < 500 ? new HttpError(status, { detail: '요청의 형식이 올바르지 않습니다.' }) : null;
}

export function sendError(error: FastifyError, request: FastifyRequest, reply: FastifyReply) {
  const known = toHttpError(error, request);
  if (!known) request.log.error({ err: error, req: request }, 'request failed');
  else if (error instanceof UserError && error.cause) request.log.warn({ err: error.cause }, 'input refused');
  const { status, headers, body } =
    known ?? (isDatabaseOutage(error) ? databaseDown() : new HttpError(500, { detail: MESSAGES.unexpected }));
  return reply.code(status).headers(headers).send(body);
}
