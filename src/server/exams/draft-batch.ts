// A whole class saves every few seconds, so saves that arrive together share one read and one write.
// Nothing here decides anything: the rules are in `drafts.ts`.
import { eq, sql } from 'drizzle-orm';
import { batched } from '../platform/db/batched.ts';
import { prepared, preparedSql } from '../platform/db/prepared.ts';
import { assessments, attempts, drafts } from '../platform/db/schema/assessments.ts';
import { ASKED_ATTEMPT_IDS, type AttemptKey, askedAttempts } from './attempt-queries.ts';
import { isLive } from './policy.ts';

const draftsWithAttempts = prepared('drafts-with-attempts', (db) =>
  db
    .select({
      assessmentId: attempts.assessmentId,
      studentId: attempts.studentId,
      attemptId: drafts.attemptId,
      questionId: drafts.questionId,
      content: drafts.content,
      version: drafts.version,
      checkpointAt: drafts.checkpointAt,
      submittedAt: attempts.submittedAt,
      expiredAt: attempts.expiredAt,
      deadlineAt: attempts.deadlineAt,
      live: isLive,
      /** PostgreSQL changes this whenever the row is updated. */
      attemptStamp: sql<string>`${attempts}.xmin::text`,
    })
    .from(drafts)
    .innerJoin(attempts, eq(attempts.id, drafts.attemptId))
    .innerJoin(assessments, eq(assessments.id, attempts.assessmentId))
    .where(sql`${drafts.attemptId} = any(${ASKED_ATTEMPT_IDS})`),
);

/** A stored draft with the state of its attempt, read without a lock. */
export const readDraft = batched(async (db, keys: (AttemptKey & { questionId: number })[]) => {
  const rows = await draftsWithAttempts(db).execute(askedAttempts(keys));
  return keys.map(({ assessmentId, studentId, questionId }) =>
    rows.find(
      (row) => row.studentId === studentId && row.assessmentId === assessmentId && row.questionId === questionId,
    ),
  );
});

interface DraftUpdate {
  attemptId: number;
  questionId: number;
  /** As `readDraft` found them. */
  version: number;
  attemptStamp: string;
  content: string;
  characters: number;
  savedAt: Date;
}

// A locked attempt is passed over, so that one student's submit never holds up the others' saves.
// The plan is made before an exam, when drafts are few. `materialized` and `any` keep it from reading every draft.
const update = preparedSql<{ place: number }>(
  'update-drafts',
  sql`
  with sent as materialized (
    select sent.*
    from json_to_recordset(${sql.placeholder('updates')}::text::json) as sent (
      place integer, "attemptId" integer, "questionId" integer, version integer, "attemptStamp" text,
      content text, characters integer, "savedAt" timestamptz
    ), lateral (
      select from attempts where id = sent."attemptId" and xmin::text = sent."attemptStamp"
      for no key update skip locked
    ) as unchanged
  )
  update drafts
  set content = sent.content, characters = sent.characters, saved_at = sent."savedAt", version = drafts.version + 1
  from sent
  where drafts.attempt_id = any(array(select "attemptId" from sent))
    and drafts.attempt_id = sent."attemptId" and drafts.question_id = sent."questionId" and drafts.version = sent.version
  returning sent.place`,
);

/** Writes the next version, unless the draft or its attempt has changed since it was read. Says whether it did. */
export const updateIfUnchanged = batched(async (db, updates: DraftUpdate[]) => {
  const written = await update(db, { updates: JSON.stringify(updates.map((sent, place) => ({ ...sent, place }))) });
  return updates.map((_, place) => written.some((row) => row.place === place));
});
