import { and, eq, inArray, isNull, type SQL, sql } from 'drizzle-orm';
import { QueryBuilder } from 'drizzle-orm/pg-core';
import type { Db } from '../../platform/db/database.ts';
import { users } from '../../platform/db/schema/accounts.ts';
import { classes, classMembers } from '../../platform/db/schema/classes.ts';
import { inHangulOrder } from '../../platform/db/sql.ts';

export const CLASS_NOT_FOUND = '반을 찾을 수 없습니다.';

// SQL conditions on `users`.
export const isEnrolled = isNull(users.archivedAt);
export const hasNotJoined = sql`${users.username} is null and ${users.socialProvider} is null`;

/** `which` is a condition on `classes`. */
export const inClassWhere = (which: SQL | undefined) =>
  inArray(
    users.id,
    new QueryBuilder()
      .select({ id: classMembers.studentId })
      .from(classMembers)
      .innerJoin(classes, eq(classes.id, classMembers.classId))
      .where(which),
  );

/** Archived students too. */
export const inClass = (name: string) => inClassWhere(eq(classes.name, name));

const countOf = (condition: SQL | undefined) => sql`count(${users.id}) filter (where ${condition})`.mapWith(Number);

export const listClasses = (db: Db, where: SQL | undefined) =>
  db
    .select({
      id: classes.id,
      name: classes.name,
      archived: sql<boolean>`${classes.archivedAt} is not null`,
      students: countOf(isEnrolled),
      not_joined: countOf(and(isEnrolled, hasNotJoined)),
      archived_students: countOf(sql`not ${isEnrolled}`),
    })
    .from(classes)
    .leftJoin(classMembers, eq(classMembers.classId, classes.id))
    .leftJoin(users, eq(users.id, classMembers.studentId))
    .where(where)
    .groupBy(classes.id)
    .orderBy(inHangulOrder(classes.name));

/** Gives the names of the classes of any of these students. */
export async function classNamesOf(db: Db, students: { id: number }[]) {
  const ids = students.map(({ id }) => id);
  const rows = await db
    .select({ studentId: classMembers.studentId, name: classes.name })
    .from(classMembers)
    .innerJoin(classes, eq(classes.id, classMembers.classId))
    .where(inArray(classMembers.studentId, ids))
    .orderBy(inHangulOrder(classes.name));
  const names = new Map(ids.map((id): [number, string[]] => [id, []]));
  for (const { studentId, name } of rows) names.get(studentId)?.push(name);
  return ({ id }: { id: number }) => names.get(id) ?? [];
}
