import { and, eq, inArray, isNull, not, type SQL } from 'drizzle-orm';
import type { Db } from '../../platform/db/database.ts';
import { invites, sessions, users } from '../../platform/db/schema/accounts.ts';
import { classes } from '../../platform/db/schema/classes.ts';
import { isStudentRow } from '../policy.ts';
import { lockClass } from './changes.ts';
import { inClassWhere, isEnrolled } from './queries.ts';

/** With no time, brings them back. Gives how many that changed. Call it in a transaction. */
export async function archiveStudents(tx: Db, which: SQL | undefined, archivedAt: Date | null): Promise<number> {
  const changed = await tx
    .update(users)
    .set({ archivedAt })
    .where(and(isStudentRow, which, archivedAt ? isEnrolled : not(isEnrolled)))
    .returning({ id: users.id });
  const ids = changed.map(({ id }) => id);
  for (const table of [sessions, invites]) await tx.delete(table).where(inArray(table.userId, ids));
  return ids.length;
}

/** A student who goes on in another class stays. */
export async function archiveClass(tx: Db, id: number, now: Date): Promise<number> {
  const archivedAt = (await lockClass(tx, id)).archivedAt ?? now;
  await tx.update(classes).set({ archivedAt }).where(eq(classes.id, id));
  const leaves = and(inClassWhere(eq(classes.id, id)), not(inClassWhere(isNull(classes.archivedAt))));
  return archiveStudents(tx, leaves, archivedAt);
}

/** A student who had left on their own stays archived: only those archived together with a class come back. */
export async function restoreClass(tx: Db, id: number): Promise<number> {
  await lockClass(tx, id);
  const wentWithClass = inClassWhere(eq(classes.archivedAt, users.archivedAt));
  const restored = await archiveStudents(tx, and(inClassWhere(eq(classes.id, id)), wentWithClass), null);
  await tx.update(classes).set({ archivedAt: null }).where(eq(classes.id, id));
  return restored;
}
