import type { WriteConflict } from '../../../contract/revisions.ts';
import type { Side } from '../../../korean/merge-text.ts';
import { hasStatus } from '../../api/errors.ts';

/** A conflict that waits for the user. `resolve` sends the write again with their choice. */
export type PendingConflict = WriteConflict & { resolve: (keep: Side) => void };

/** The conflict, if the call failed because the write overlapped another. */
export const conflictIn = <Value>(error: unknown) =>
  hasStatus(error, 409) && 'overlaps' in error.body ? (error.body as unknown as WriteConflict<Value>) : undefined;
