import { and, eq, notInArray, sql } from 'drizzle-orm';
import type { PgColumn } from 'drizzle-orm/pg-core';
import type { Db } from '../platform/db/database.ts';
import { findRows, findRowsOfGroups, type Group, type Groups, isInAny, type List } from '../platform/db/find-rows.ts';
import { users } from '../platform/db/schema/accounts.ts';
import { assessments } from '../platform/db/schema/assessments.ts';
import { papers } from '../platform/db/schema/papers.ts';
import { submissions } from '../platform/db/schema/submissions.ts';
import { matches } from '../platform/db/sql.ts';

export interface SubmissionFilter {
  studentId?: number;
  paperId?: number;
  search?: string;
}

const SUBMISSIONS: List = { table: submissions, counted: sql`'submission'::text`, kinds: ['submission'] };

export const studentsNamed = (db: Db, search: string, column: PgColumn): Group => ({
  scope: 'student',
  column,
  ids: db.select({ id: users.id }).from(users).where(matches(search, users.name)),
});

export const papersTitled = (db: Db, search: string) =>
  db.select({ id: papers.id }).from(papers).where(matches(search, papers.title));

function groupsFound(db: Db, search: string): Groups {
  const onOtherPapers = db
    .select({ id: assessments.id })
    .from(assessments)
    .where(and(matches(search, assessments.title), notInArray(assessments.paperId, papersTitled(db, search))));
  return {
    students: studentsNamed(db, search, submissions.studentId),
    works: [
      { scope: 'paper', column: submissions.paperId, ids: papersTitled(db, search) },
      { scope: 'assessment', column: submissions.assessmentId, ids: onOtherPapers },
    ],
  };
}

export async function findSubmissions(db: Db, { studentId, paperId, search }: SubmissionFilter) {
  const narrow = and(
    studentId ? eq(submissions.studentId, studentId) : undefined,
    paperId ? eq(submissions.paperId, paperId) : undefined,
  );
  const found = search ? groupsFound(db, search) : undefined;
  const { where, counts } = await (found && !narrow
    ? findRowsOfGroups(db, SUBMISSIONS, found)
    : findRows(db, SUBMISSIONS, and(narrow, found && isInAny(found))));
  return { where, total: counts.submission };
}
