import { and, eq, gt, inArray, lte, type SQL, sql } from 'drizzle-orm';
import type { Db } from './db/database.ts';
import { throttles } from './db/schema/accounts.ts';
import { theRow } from './db/sql.ts';

export interface Tally {
  /** Uses in the current window, this one included. */
  count: number;
  secondsLeft: number;
}

/**
 * Counts one use, in a window that opens with the first. Inside a transaction the row stays locked,
 * so concurrent callers each see their own count, and a rollback takes the use back.
 */
export async function countUse(db: Db, key: string, windowSeconds: number, now: Date): Promise<Tally> {
  const isOver = lte(throttles.resetsAt, now);
  const { count, resetsAt } = theRow(
    await db
      .insert(throttles)
      .values({ key, count: 1, resetsAt: new Date(now.getTime() + windowSeconds * 1000) })
      .onConflictDoUpdate({
        target: throttles.key,
        set: {
          count: sql`case when ${isOver} then 1 else ${throttles.count} + 1 end`,
          resetsAt: sql`case when ${isOver} then excluded.resets_at else ${throttles.resetsAt} end`,
        },
      })
      .returning(),
  );
  return { count, secondsLeft: (resetsAt.getTime() - now.getTime()) / 1000 };
}

export async function refundUse(db: Db, key: string): Promise<void> {
  await db
    .update(throttles)
    .set({ count: sql`${throttles.count} - 1` })
    .where(and(eq(throttles.key, key), gt(throttles.count, 0)));
}

export async function forgetUses(db: Db, key: string): Promise<void> {
  await db.delete(throttles).where(eq(throttles.key, key));
}

export const forgetUsesUnder = (db: Db, keyPrefix: string) =>
  sweep(db, sql`starts_with(${throttles.key}, ${keyPrefix})`);

export const forgetExpiredUses = (db: Db, now: Date) => sweep(db, lte(throttles.resetsAt, now));

/** Rows being counted are passed over, since waiting for several of them could deadlock. */
async function sweep(db: Db, where: SQL): Promise<void> {
  const idle = db.select({ key: throttles.key }).from(throttles).where(where).for('update', { skipLocked: true });
  await db.delete(throttles).where(inArray(throttles.key, idle));
}
