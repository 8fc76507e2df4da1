import * as z from 'zod';
import { LIMITS } from './limits.ts';

const POSTGRES_INTEGER_MAX = 2_147_483_647;

const onlyWhenMissing = (message?: string) => ({
  error: ({ input }: { input?: unknown }) => (input == null || input === '' ? message : undefined),
});

/** Paths, queries and form controls carry numbers as text, so digits in a string are accepted too. */
export function wholeNumber(min: number, max: number, missingMessage?: string) {
  const digitsToNumber = (value: unknown) =>
    typeof value === 'string' && /^-?\d{1,15}$/.test(value.trim()) ? Number(value) : value;
  return z.preprocess<unknown, z.ZodNumber, number | string>(
    digitsToNumber,
    z.number(onlyWhenMissing(missingMessage)).int().min(min).max(max),
  );
}

export const id = wholeNumber(1, POSTGRES_INTEGER_MAX);
/** An id that a person picks from a list, with the message for picking none. */
export const chosenId = (message: string) => wholeNumber(1, POSTGRES_INTEGER_MAX, message);
export const idParams = z.object({ id });

/** A time in a reply: ISO 8601 in UTC. Handlers may hand over a `Date`. */
export const timestamp = z.preprocess<unknown, z.ZodString, Date | string>(
  (value) => (value instanceof Date ? value.toISOString() : value),
  z.string(),
);

export const requiredText = (max: number, message?: string) =>
  z.string(onlyWhenMissing(message)).trim().min(1, message).max(max);

/** Missing, null and blank all become the empty string. */
export const optionalText = (max: number) =>
  z
    .string()
    .trim()
    .max(max)
    .nullish()
    .transform((text) => text ?? '');

export const pageQuery = z.object({
  skip: wholeNumber(0, POSTGRES_INTEGER_MAX).default(0),
  limit: wholeNumber(1, LIMITS.pageSize).default(100),
});
export type PageQuery = z.output<typeof pageQuery>;

export const searchQuery = pageQuery.extend({ search: z.string().trim().max(LIMITS.titleCharacters).optional() });

export function pageOf<Item extends z.ZodType>(item: Item) {
  return z.object({ items: z.array(item), total: z.number(), skip: z.number(), limit: z.number() });
}
