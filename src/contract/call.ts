import type * as z from 'zod';

export type Method = 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';

interface CallShape {
  summary: string;
  /** Opens the call to assistants too. Its handler must then keep them to the answers allotted to them. */
  assistant?: true;
  /**
   * For what a results page reads. At the bell a whole class opens it while others are still submitting, so these calls
   * run one at a time, which leaves most of the database's connections to saves and submits.
   */
  takesTurns?: true;
  params?: z.ZodType;
  query?: z.ZodType;
  body?: z.ZodType;
  /** In place of `body`: the body is a file's own bytes, `file` to the handler and to `api`. Its name goes in the query. */
  upload?: {
    maxBytes: number;
    /** The handler gets the bytes as they arrive, for a file too large to hold in memory. */
    streamed?: true;
  };
  /** Null for a 204, `fileReply` for a file. A JSON reply is cut down to the fields declared here. */
  reply: z.ZodType | null;
}

/**
 * `staff` is owners and teachers, and `user` is those and students. Such a call must say what a student gets, so that
 * no staff field reaches one by default.
 */
export type Call = CallShape &
  ({ access: 'public' | 'owner' | 'staff' | 'student' } | { access: 'user'; studentReply: z.ZodType | null });

/** Keys are `METHOD /path`, relative to `/api/v1`. */
export const defineCalls = <const Calls extends Record<`${Method} /${string}`, Call>>(calls: Calls) => calls;
