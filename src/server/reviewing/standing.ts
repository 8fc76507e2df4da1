import type { SQL } from 'drizzle-orm';
import type { Db } from '../platform/db/database.ts';
import { questionSnapshots } from '../platform/db/schema/papers.ts';
import { answers } from '../platform/db/schema/submissions.ts';
import type { Actor } from '../platform/sessions.ts';
import { type ReviewRow, selectReviews } from './queries.ts';
import { reviewView } from './views.ts';

/** A teacher's marks go with the evaluation that they were made on, even if staff have run another since. */
function standingEvaluation({ review, revisedScore, evaluation, olderEvaluation }: ReviewRow) {
  if (revisedScore === null && review.status !== 'approved') return evaluation;
  return review.reviewedRunId === null ? null : (olderEvaluation ?? evaluation);
}

/** Reviews in question order, as their student gets them. Staff also get those that are not yet released. */
export async function standingResults(db: Db, actor: Actor, where: SQL | undefined) {
  const rows = await selectReviews(db, actor, where).orderBy(questionSnapshots.number, answers.questionId);
  return rows.map((row) => reviewView({ ...row, evaluation: standingEvaluation(row), forStaff: false }));
}
