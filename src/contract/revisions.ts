// What a write says it was based on, and what the server answers when two writes overlap.
import * as z from 'zod';
import { timestamp, wholeNumber } from './common.ts';
import type { Difference } from './merge.ts';

const version = wholeNumber(0, 2_147_483_647);

/** Spread into the body of a write. A caller that sends neither field replaces what is stored. */
export const basedOnFields = {
  /** The version of the record that the sender began from. */
  version: version.optional(),
  /** The answer to a conflict: whose side stands where they overlap, as long as the record is still at `version`. */
  resolution: z.object({ keep: z.enum(['mine', 'theirs']), version }).optional(),
};
export type BasedOn = z.output<z.ZodObject<typeof basedOnFields>>;

/** The body of the 409. */
export interface WriteConflict<Value = unknown> {
  detail: string;
  current: Value;
  version: number;
  overlaps: Difference[];
  /** Who made the latest change, where that is known. */
  saved_by: string | null;
}

export interface Revision<Value = unknown> {
  version: number;
  value: Value;
  replaced_by: string | null;
  replaced_at: string;
}

/** The reply of a `GET …/revisions`: the record as it stands, and its earlier values, newest first. */
export const historyOf = <Value extends z.ZodType>(value: Value) =>
  z.object({
    current: value,
    version: z.number(),
    revisions: z.array(
      z.object({ version: z.number(), value, replaced_by: z.string().nullable(), replaced_at: timestamp }),
    ),
  });

export interface History<Value = unknown> {
  current: Value;
  version: number;
  revisions: Revision<Value>[];
}
