// What an open exam room polls: its deadline, and marks by which it notices a change made elsewhere.
import { and, eq, isNotNull, or, sql } from 'drizzle-orm';
import type { Db } from '../platform/db/database.ts';
import { prepared } from '../platform/db/prepared.ts';
import { assessments, attempts } from '../platform/db/schema/assessments.ts';
import { submissions } from '../platform/db/schema/submissions.ts';
import { type AttemptKey, IS_ATTEMPT, refuseMissingAttempt } from './attempt-queries.ts';
import { isLive } from './policy.ts';

const clockOfAttempt = prepared('attempt-clock', (db) =>
  db
    .select({
      attempt: attempts,
      submissionId: submissions.id,
      draft_versions: sql<{ question_id: number; version: number }[]>`to_json(array(
        select json_build_object('question_id', question_id, 'version', version) from drafts where attempt_id = attempts.id
      ))`,
      photo_ids: sql<number[]>`to_json(array(select id from photos where attempt_id = attempts.id order by id))`,
      // A row's `xmin` changes whenever it is updated, whichever call did that.
      paper_stamp: sql<string>`md5(concat(
        (select xmin from papers where id = assessments.paper_id),
        array(select xmin::text from questions where paper_id = assessments.paper_id order by id)
      ))`,
    })
    .from(attempts)
    .innerJoin(assessments, eq(assessments.id, attempts.assessmentId))
    .leftJoin(submissions, eq(submissions.attemptId, attempts.id))
    // Deleting an assessment hands in its drafts, and the room must still learn of that.
    .where(and(IS_ATTEMPT, or(isLive, isNotNull(submissions.id)))),
);

/** One statement, and no lock. */
export async function readClock(db: Db, key: AttemptKey) {
  const [row] = await clockOfAttempt(db).execute({ ...key });
  return row ?? refuseMissingAttempt(db, key);
}
