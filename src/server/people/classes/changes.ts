// A student's `class_name` is their main class. These keep it among the classes that they are in.
import { and, eq, type SQL } from 'drizzle-orm';
import { MESSAGES } from '../../../contract/messages.ts';
import type { Db } from '../../platform/db/database.ts';
import { users } from '../../platform/db/schema/accounts.ts';
import { classes, classMembers } from '../../platform/db/schema/classes.ts';
import { brokenConstraint } from '../../platform/db/sql.ts';
import { found, invalidField } from '../../platform/http/errors.ts';
import type { Author } from '../../platform/revisions.ts';
import { isStudentRow } from '../policy.ts';
import { changeDetails } from '../user-details.ts';
import { CLASS_NOT_FOUND, classNamesOf, inClassWhere } from './queries.ts';

export function explainTakenName(error: unknown): never {
  throw brokenConstraint(error) === 'classes_name' ? invalidField('name', '같은 이름의 반이 이미 있습니다.') : error;
}

/** Students before the class, as when a student's `class_name` is written. By default, all who are in it. */
export async function lockClass(tx: Db, id: number, which: SQL = inClassWhere(eq(classes.id, id))) {
  const students = await tx.select().from(users).where(and(isStudentRow, which)).orderBy(users.id).for('no key update');
  const [record] = await tx.select().from(classes).where(eq(classes.id, id)).for('no key update');
  return { ...found(record, CLASS_NOT_FOUND), students };
}

export async function renameClass(tx: Db, id: number, name: string, author: Author) {
  const earlier = await lockClass(tx, id);
  await tx.update(classes).set({ name }).where(eq(classes.id, id)).catch(explainTakenName);
  for (const student of earlier.students) {
    if (student.className === earlier.name) await changeDetails(tx, student.id, { class_name: name }, author);
  }
}

export async function joinClass(tx: Db, classId: number, studentId: number, author: Author) {
  const { name, students } = await lockClass(tx, classId, eq(users.id, studentId));
  const { className } = found(students[0], MESSAGES.userNotFound);
  await tx.insert(classMembers).values({ classId, studentId }).onConflictDoNothing();
  if (className === null) await changeDetails(tx, studentId, { class_name: name }, author);
}

/** With no student named, everyone leaves. */
export async function leaveClass(tx: Db, classId: number, studentId: number | undefined, author: Author) {
  const { name, students } = await lockClass(tx, classId, studentId ? eq(users.id, studentId) : undefined);
  await tx
    .delete(classMembers)
    .where(and(eq(classMembers.classId, classId), studentId ? eq(classMembers.studentId, studentId) : undefined));
  const otherClassesOf = await classNamesOf(tx, students);
  for (const student of students.filter(({ className }) => className === name)) {
    await changeDetails(tx, student.id, { class_name: otherClassesOf(student)[0] ?? null }, author);
  }
}
