import { and, eq } from 'drizzle-orm';
import type { Role } from '../../contract/calls/users.ts';
import { MESSAGES } from '../../contract/messages.ts';
import type { Db } from '../platform/db/database.ts';
import { users } from '../platform/db/schema/accounts.ts';
import { submissions } from '../platform/db/schema/submissions.ts';
import { notFound } from '../platform/http/errors.ts';
import { criterionResults } from './figures.ts';
import { newestResults, type SubmissionResult } from './queries.ts';

const SUBMISSIONS_READ = 50;
const CRITERIA_SHOWN = 3;

const pointsOf = (results: SubmissionResult[]) =>
  results.toReversed().flatMap(({ id, title, kind, submittedAt, total, approved }) =>
    total === null
      ? []
      : {
          submission_id: id,
          title,
          is_practice: kind === 'practice',
          submitted_at: submittedAt,
          score: total,
          approved,
        },
  );

export async function studentReport(db: Db, role: Role, studentId: number) {
  if (!(await db.$count(users, and(eq(users.id, studentId), eq(users.role, 'student'))))) {
    throw notFound(MESSAGES.userNotFound);
  }
  const { rows, scope } = await newestResults(db, role, eq(submissions.studentId, studentId), SUBMISSIONS_READ);
  const firstAttempts = rows.filter(({ kind }) => kind !== 'rewrite');
  const criteria = criterionResults(firstAttempts.flatMap(({ questions }) => questions));
  const weakest = criteria
    .slice(0, Math.min(CRITERIA_SHOWN, Math.ceil(criteria.length / 2)))
    .filter(({ percent }) => percent < 100);
  return {
    scope,
    scores: pointsOf(firstAttempts),
    rewrites: pointsOf(rows.filter(({ kind }) => kind === 'rewrite')),
    waiting_count: rows.filter(({ total }) => total === null).length,
    strongest: criteria
      .slice(weakest.length)
      .filter(({ percent }) => percent > 0)
      .reverse()
      .slice(0, CRITERIA_SHOWN),
    weakest,
  };
}
