export type MarkingFailure =
  | 'answer_too_long'
  | 'unreadable'
  | 'bad_verdict'
  | 'cut_off'
  | 'refused'
  | 'prompt_too_long'
  | 'bad_key'
  | 'quota_spent'
  | 'bad_request'
  | 'rate_limited'
  | 'unavailable'
  | 'timed_out';

interface MarkingErrorOptions extends ErrorOptions {
  /** How long the model's server asked us to wait. */
  retryAfterSeconds?: number | undefined;
}

/** A failure never becomes a score. The message is Korean, and fit to show to a teacher. */
export class MarkingError extends Error {
  readonly code: MarkingFailure;
  readonly retryAfterSeconds: number | undefined;

  constructor(code: MarkingFailure, message: string, options?: MarkingErrorOptions) {
    super(message, options);
    this.name = 'MarkingError';
    this.code = code;
    this.retryAfterSeconds = options?.retryAfterSeconds;
  }
}
