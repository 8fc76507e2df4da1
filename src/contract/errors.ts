/** A failure that its message explains to a person in one sentence. The command prints it with no stack trace. */
export class UserError extends Error {
  override readonly name = 'UserError';
}

export interface FieldProblem {
  loc: (string | number)[];
  msg: string;
}

/** The body of every error reply: a sentence, or for a 422 a list of fields. */
export interface ErrorBody {
  detail: string | FieldProblem[];
}
