import { and, eq, inArray, or } from 'drizzle-orm';
import type { Db } from '../platform/db/database.ts';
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

export const papersTitled = (db: Db, search: string) =>
  db.select({ id: papers.id }).from(papers).where(matches(search, papers.title));

function matchesSearch(db: Db, search: string) {
  const students = db.select({ id: users.id }).from(users).where(matches(search, users.name));
  const titled = db.select({ id: assessments.id }).from(assessments).where(matches(search, assessments.title));
  return or(
    inArray(submissions.studentId, students),
    inArray(submissions.paperId, papersTitled(db, search)),
    inArray(submissions.assessmentId, titled),
  );
}

export async function findSubmissions(db: Db, { studentId, paperId, search }: SubmissionFilter) {
  const where = and(
    studentId ? eq(submissions.studentId, studentId) : undefined,
    paperId ? eq(submissions.paperId, paperId) : undefined,
    search ? matchesSearch(db, search) : undefined,
  );
  return { where, total: await db.$count(submissions, where) };
}
