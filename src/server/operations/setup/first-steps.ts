import { and, eq, exists, isNull, type SQLWrapper, sql } from 'drizzle-orm';
import { readAcademy } from '../../people/academy.ts';
import { isStudentRow } from '../../people/policy.ts';
import type { Db } from '../../platform/db/database.ts';
import { users } from '../../platform/db/schema/accounts.ts';
import { assessments, attempts } from '../../platform/db/schema/assessments.ts';
import { papers } from '../../platform/db/schema/papers.ts';
import { reviews, submissions } from '../../platform/db/schema/submissions.ts';
import { theRow } from '../../platform/db/sql.ts';

export const SAMPLE_STUDENT_NUMBER = 'SAMPLE';

export const isNotSampleStudent = sql`${users.identityNumber} is distinct from ${SAMPLE_STUDENT_NUMBER}`;

const any = (query: SQLWrapper) => exists(query).mapWith(Boolean);

/** The samples do not count: a step is ticked only by the teacher's own papers and students. */
export async function readFirstSteps(db: Db) {
  const one = { one: sql`1` };
  const steps = {
    student: any(db.select(one).from(users).where(and(isStudentRow, isNotSampleStudent))),
    paper: any(
      db
        .select(one)
        .from(papers)
        .where(and(isNull(papers.deletedAt), eq(papers.isSample, false))),
    ),
    assessment: any(
      db
        .select(one)
        .from(attempts)
        .innerJoin(assessments, eq(assessments.id, attempts.assessmentId))
        .innerJoin(users, eq(users.id, attempts.studentId))
        .where(and(eq(assessments.kind, 'assigned'), isNull(assessments.deletedAt), isNotSampleStudent)),
    ),
    submission: any(
      db.select(one).from(submissions).innerJoin(users, eq(users.id, submissions.studentId)).where(isNotSampleStudent),
    ),
    approval: any(
      db
        .select(one)
        .from(reviews)
        .innerJoin(users, eq(users.id, reviews.studentId))
        .where(and(eq(reviews.status, 'approved'), isNotSampleStudent)),
    ),
  };
  const taken = theRow(await db.select(steps).from(sql`(values (1)) as one_row`));
  return { ...taken, academy: (await readAcademy(db)).name !== '' };
}
