import { and, count, eq, isNotNull, sql } from 'drizzle-orm';
import type { Db } from '../../platform/db/database.ts';
import { users } from '../../platform/db/schema/accounts.ts';
import { inHangulOrder } from '../../platform/db/sql.ts';
import { createInvite } from '../invites.ts';
import { isStudentRow } from '../policy.ts';

const hasNotJoined = sql`${users.username} is null and ${users.socialProvider} is null`;

/** A class is only a name that students share, so it comes and goes with them. */
export const listClasses = (db: Db) =>
  db
    .select({
      name: sql<string>`${users.className}`,
      students: count(),
      not_joined: sql`count(*) filter (where ${hasNotJoined})`.mapWith(Number),
    })
    .from(users)
    .where(and(isStudentRow, isNotNull(users.className)))
    .groupBy(users.className)
    .orderBy(inHangulOrder(users.className));

/** Those who have joined get none: a slip left on a desk would let anyone take over their account. */
export const inviteClass = (db: Db, className: string, now: Date) =>
  db.transaction(async (tx) => {
    const students = await tx
      .select()
      .from(users)
      .where(and(isStudentRow, eq(users.className, className), hasNotJoined))
      .orderBy(inHangulOrder(users.name), users.id);
    const invited = [];
    for (const student of students) invited.push({ student, ...(await createInvite(tx, student.id, now)) });
    return invited;
  });
