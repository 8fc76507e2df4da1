import { and } from 'drizzle-orm';
import type { Db } from '../../platform/db/database.ts';
import { users } from '../../platform/db/schema/accounts.ts';
import { inHangulOrder } from '../../platform/db/sql.ts';
import { hasNotJoined, inClass, isEnrolled } from '../classes/queries.ts';
import { createInvite } from '../invites.ts';
import { isStudentRow } from '../policy.ts';

/** Those who have joined get none: a slip left on a desk would let anyone take over their account. */
export const inviteClass = (db: Db, className: string, now: Date) =>
  db.transaction(async (tx) => {
    const students = await tx
      .select()
      .from(users)
      .where(and(isStudentRow, isEnrolled, inClass(className), hasNotJoined))
      .orderBy(inHangulOrder(users.name), users.id);
    const invited = [];
    for (const student of students) invited.push({ student, ...(await createInvite(tx, student.id, now)) });
    return invited;
  });
