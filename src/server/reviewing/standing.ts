import type { SQL } from 'drizzle-orm';
import type { Db } from '../platform/db/database.ts';
import { questionSnapshots } from '../platform/db/schema/papers.ts';
import { answers } from '../platform/db/schema/submissions.ts';
import type { Actor } from '../platform/sessions.ts';
import { selectReviews } from './queries.ts';
import { resultView } from './views.ts';

/** Reviews in question order, as their student gets them. Staff also get those that are not yet released. */
export async function standingResults(db: Db, actor: Actor, where: SQL | undefined) {
  const rows = await selectReviews(db, actor, where).orderBy(questionSnapshots.number, answers.questionId);
  return rows.map(resultView);
}
