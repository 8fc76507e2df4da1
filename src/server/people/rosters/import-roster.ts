import { and, inArray, sql } from 'drizzle-orm';
import type { RosterEntry, RosterStatus, RosterStudent } from '../../../contract/calls/rosters.ts';
import type { Db } from '../../platform/db/database.ts';
import { users } from '../../platform/db/schema/accounts.ts';
import type { Author } from '../../platform/revisions.ts';
import { classNamesOf } from '../classes/queries.ts';
import { isStudent, isStudentRow } from '../policy.ts';
import { changeDetails } from '../user-details.ts';
import type { UserRow } from '../user-views.ts';

const spaceless = (name: string) => name.replace(/\s/g, '');

function statusOf(student: RosterStudent, holder: UserRow | undefined, classNames: string[]): RosterStatus {
  if (!holder) return 'new';
  if (!isStudent(holder) || spaceless(holder.name) !== spaceless(student.name)) return 'name_differs';
  return student.class_name === null || classNames.includes(student.class_name) ? 'unchanged' : 'class_changed';
}

const holdersOf = (db: Db, numbers: string[]) =>
  db.select().from(users).where(inArray(users.identityNumber, numbers)).orderBy(users.id);

const unpadded = (number: string | null) => number?.replace(/^0+/, '') ?? '';

/** Excel drops a number's leading zeros, so 101 may be the registered 00101. By name and unpadded number. */
async function findLookalikes(
  db: Db,
  students: RosterStudent[],
): Promise<(student: RosterStudent) => RosterStudent | undefined> {
  const numbers = students.map((student) => unpadded(student.identity_number));
  const rows = await db
    .select({ name: users.name, identity_number: sql<string>`${users.identityNumber}`, class_name: users.className })
    .from(users)
    .where(and(isStudentRow, inArray(sql`ltrim(${users.identityNumber}, '0')`, numbers)));
  const keyOf = ({ name, identity_number }: RosterStudent) => `${spaceless(name)} ${unpadded(identity_number)}`;
  const byKey = new Map(rows.map((row) => [keyOf(row), row]));
  return (student) => byKey.get(keyOf(student));
}

/** What importing would do to each student. The student number alone says who is who. */
export async function compareRoster(db: Db, students: RosterStudent[]): Promise<RosterEntry[]> {
  const numbers = students.map((student) => student.identity_number);
  const rows = await holdersOf(db, numbers);
  const lookalikeOf = await findLookalikes(db, students);
  const classesOf = await classNamesOf(db, rows);
  const holders = new Map(rows.map((row) => [row.identityNumber, row]));
  return students.map((student) => {
    const holder = holders.get(student.identity_number);
    const registered = holder ? { name: holder.name, class_name: holder.className } : null;
    return {
      ...student,
      status: statusOf(student, holder, holder ? classesOf(holder) : []),
      registered,
      lookalike: holder ? undefined : lookalikeOf(student),
    };
  });
}

/** An old file must not let those who have left log in again, so importing brings nobody back. */
export async function archivedNotes(db: Db, students: RosterStudent[]): Promise<string[]> {
  const holders = await holdersOf(
    db,
    students.map((student) => student.identity_number),
  );
  const { length } = holders.filter(({ archivedAt }) => archivedAt);
  return length > 0 ? [`보관된 학생 ${length}명이 들어 있습니다. 가져와도 보관은 풀리지 않습니다.`] : [];
}

/** Compares afresh, since the preview may be old. Gives how many students fell under each status. */
export function importRoster(db: Db, students: RosterStudent[], author: Author): Promise<Record<RosterStatus, number>> {
  return db.transaction(async (tx) => {
    // Imports take turns, so that the second of two sees the students that the first made.
    await tx.execute(sql`select pg_advisory_xact_lock(hashtext('roster import'))`);
    const entries = await compareRoster(tx, students);
    const added = entries
      .filter(({ status }) => status === 'new')
      .map(({ name, identity_number, class_name }) => ({
        role: 'student' as const,
        name,
        identityNumber: identity_number,
        className: class_name,
        createdAt: author.at,
      }));
    // Someone registered by hand under the same number a moment ago is left alone.
    if (added.length > 0) await tx.insert(users).values(added).onConflictDoNothing({ target: users.identityNumber });
    const moves = new Map(
      entries.flatMap(({ status, identity_number, class_name }) =>
        status === 'class_changed' ? [[identity_number, class_name]] : [],
      ),
    );
    for (const { id, identityNumber } of await holdersOf(tx, [...moves.keys()])) {
      await changeDetails(tx, id, { class_name: moves.get(identityNumber ?? '') ?? null }, author);
    }
    const counts = { new: 0, unchanged: 0, class_changed: 0, name_differs: 0 };
    for (const { status } of entries) counts[status] += 1;
    return counts;
  });
}
