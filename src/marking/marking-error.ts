export type MarkingFailure = 'answer_too_long' | 'bad_verdict';

/** A failure never becomes a score. The message is Korean, and fit to show to a teacher. */
export class MarkingError extends Error {
  readonly code: MarkingFailure;

  constructor(code: MarkingFailure, message: string, options?: ErrorOptions) {
    super(message, options);
    this.name = 'MarkingError';
    this.code = code;
  }
}
