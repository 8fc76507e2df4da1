import { and, eq } from 'drizzle-orm';
import { MESSAGES } from '../../contract/messages.ts';
import { isStudentRow } from '../people/policy.ts';
import type { Db } from '../platform/db/database.ts';
import { users } from '../platform/db/schema/accounts.ts';
import { submissions } from '../platform/db/schema/submissions.ts';
import { notFound } from '../platform/http/errors.ts';
import type { Actor } from '../platform/sessions.ts';
import { criterionResults } from './figures.ts';
import { newestResults, type SubmissionResult } from './queries.ts';

const SUBMISSIONS_READ = 50;
const CRITERIA_SHOWN = 3;
/** From here on a result calls a criterion 양호. */
const STRONG_PERCENT = 65;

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

export async function studentReport(db: Db, actor: Actor, studentId: number) {
  if (!(await db.$count(users, and(eq(users.id, studentId), isStudentRow)))) {
    throw notFound(MESSAGES.userNotFound);
  }
  const { rows, scope } = await newestResults(db, actor, eq(submissions.studentId, studentId), SUBMISSIONS_READ);
  const firstAttempts = rows.filter(({ kind }) => kind !== 'rewrite');
  const criteria = criterionResults(firstAttempts.flatMap(({ questions }) => questions));
  const strongest = criteria
    .filter(({ percent }) => percent >= STRONG_PERCENT)
    .reverse()
    .slice(0, CRITERIA_SHOWN);
  // The lower half is worth working on even where all is good, and anything that is not good always is.
  const weakest = criteria
    .filter(({ percent }, place) => percent < STRONG_PERCENT || (percent < 100 && place < criteria.length / 2))
    .slice(0, CRITERIA_SHOWN);
  return {
    scope,
    scores: pointsOf(firstAttempts),
    rewrites: pointsOf(rows.filter(({ kind }) => kind === 'rewrite')),
    waiting_count: rows.filter(({ total }) => total === null).length,
    strongest: strongest.filter((criterion) => !weakest.includes(criterion)),
    weakest,
  };
}
