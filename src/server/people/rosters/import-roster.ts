import { inArray, sql } from 'drizzle-orm';
import type { RosterEntry, RosterStatus, RosterStudent } from '../../../contract/calls/rosters.ts';
import type { Db } from '../../platform/db/database.ts';
import { users } from '../../platform/db/schema/accounts.ts';
import type { UserRow } from '../user-views.ts';

const spaceless = (name: string) => name.replace(/\s/g, '');

function statusOf(student: RosterStudent, holder: UserRow | undefined): RosterStatus {
  if (!holder) return 'new';
  if (holder.role !== 'student' || spaceless(holder.name) !== spaceless(student.name)) return 'name_differs';
  return student.class_name === null || student.class_name === holder.className ? 'unchanged' : 'class_changed';
}

/** What importing would do to each student. The student number alone says who is who. */
export async function compareRoster(db: Db, students: RosterStudent[]): Promise<RosterEntry[]> {
  const numbers = students.map((student) => student.identity_number);
  const rows = await db.select().from(users).where(inArray(users.identityNumber, numbers));
  const holders = new Map(rows.map((row) => [row.identityNumber, row]));
  return students.map((student) => {
    const holder = holders.get(student.identity_number);
    const registered = holder ? { name: holder.name, class_name: holder.className } : null;
    return { ...student, status: statusOf(student, holder), registered };
  });
}

/** Compares afresh, since the preview may be old. Gives how many students fell under each status. */
export function importRoster(db: Db, students: RosterStudent[], now: Date): Promise<Record<RosterStatus, number>> {
  return db.transaction(async (tx) => {
    // Imports take turns, so that the second of two sees the students that the first made.
    await tx.execute(sql`select pg_advisory_xact_lock(hashtext('roster import'))`);
    const entries = await compareRoster(tx, students);
    const changes = entries
      .filter(({ status }) => status === 'new' || status === 'class_changed')
      .map(({ name, identity_number, class_name, registered }) => ({
        role: 'student' as const,
        name: registered?.name ?? name,
        identityNumber: identity_number,
        className: class_name,
        createdAt: now,
      }));
    if (changes.length > 0) {
      await tx
        .insert(users)
        .values(changes)
        .onConflictDoUpdate({
          target: users.identityNumber,
          set: { className: sql`excluded.class_name` },
          // Someone registered by hand under the same number a moment ago is left alone.
          setWhere: sql`${users.name} = excluded.name and excluded.class_name is not null`,
        });
    }
    const counts = { new: 0, unchanged: 0, class_changed: 0, name_differs: 0 };
    for (const { status } of entries) counts[status] += 1;
    return counts;
  });
}
