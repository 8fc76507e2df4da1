import type { ErrorBody, FieldProblem } from '../../contract/errors.ts';
import { FIELD_LABELS } from '../../contract/field-labels.ts';
import { MESSAGES } from '../../contract/messages.ts';

function describeProblem({ loc, msg }: FieldProblem): string {
  const place = loc
    .filter((part) => part !== 'body' && part !== 'query' && part !== 'params')
    .map((part) => (typeof part === 'number' ? `${part + 1}번째` : (FIELD_LABELS[part] ?? part)))
    .join(' ');
  return place ? `${place}: ${msg}` : msg;
}

function describeFailure(status: number, detail: ErrorBody['detail'] | undefined): string {
  if (status === 0) return MESSAGES.network;
  if (Array.isArray(detail)) return detail.map(describeProblem).join(', ') || MESSAGES.invalidInput;
  if (detail) return detail;
  return status === 422 ? MESSAGES.invalidInput : `HTTP error! status: ${status}`;
}

/** A failed call. Status 0 means that no reply came. */
export class ApiError extends Error {
  readonly status: number;
  /** The whole reply: a 409 holds what the server has. */
  readonly body: Partial<ErrorBody> & Record<string, unknown>;

  constructor(status: number, body: ApiError['body'] = {}) {
    super(describeFailure(status, body.detail));
    this.status = status;
    this.body = body;
  }

  get problems(): FieldProblem[] {
    return Array.isArray(this.body.detail) ? this.body.detail : [];
  }
}

export const hasStatus = (error: unknown, status: number): error is ApiError =>
  error instanceof ApiError && error.status === status;

export const isNetworkError = (error: unknown) => hasStatus(error, 0);

/** The server's own words where it gave any, else the screen's. */
export function errorMessage(error: unknown, fallback: string, networkFallback: string = MESSAGES.network): string {
  if (isNetworkError(error)) return networkFallback;
  return error instanceof ApiError && error.body.detail ? error.message : fallback;
}
