import { and, eq, sql } from 'drizzle-orm';
import type { Draft } from '../../contract/calls/attempts.ts';
import { MESSAGES } from '../../contract/messages.ts';
import { isLive } from '../assessments/policy.ts';
import type { Context } from '../platform/context.ts';
import type { Db } from '../platform/db/database.ts';
import { assessments, attempts, drafts } from '../platform/db/schema/assessments.ts';
import { papers, questions } from '../platform/db/schema/papers.ts';
import { conflict, notFound } from '../platform/http/errors.ts';
import {
  type AttemptKey,
  alreadySubmitted,
  isAnswerableSince,
  isAttempt,
  lockAttempt,
  requireLive,
  submissionIdOf,
} from './queries.ts';

export const draftColumns = { question_id: drafts.questionId, content: drafts.content, version: drafts.version };

/**
 * Lock, check, start and save in one statement, since a class sends this every few seconds. A save that waits behind a
 * submit tests `submitted_at` again once it has the lock, and so writes nothing.
 * The stored text sent again under an older version is a retry after a lost reply, and gets the stored version.
 */
async function trySave(db: Db, key: AttemptKey, draft: Draft, now: Date): Promise<number | undefined> {
  const savedAt = sql`${now.toISOString()}::timestamptz`;
  const result = await db.execute(sql`
    with attempt as (
      select attempts.id, attempts.started_at, questions.id as question_id
      from ${attempts}
      join ${assessments} on assessments.id = attempts.assessment_id
      join ${papers} on papers.id = assessments.paper_id
      join ${questions} on questions.paper_id = papers.id and questions.id = ${draft.question_id}
      where ${isAttempt(key)} and attempts.submitted_at is null and ${isLive} and ${isAnswerableSince(attempts.invitedAt)}
      for no key update of attempts
    ), started as (
      update ${attempts} set started_at = ${savedAt}
      from attempt where attempts.id = attempt.id and attempt.started_at is null
    )
    insert into ${drafts} (attempt_id, question_id, content, version, saved_at)
    select id, question_id, ${draft.content}, 1, ${savedAt} from attempt
    on conflict (attempt_id, question_id) do update
    set content = excluded.content,
        saved_at = excluded.saved_at,
        version = drafts.version + (drafts.version = ${draft.version})::int
    where drafts.version = ${draft.version} or drafts.content = excluded.content
    returning version`);
  return (result as { rows: { version: number }[] }).rows[0]?.version;
}

/** Finds out why a save wrote nothing. */
async function refuse(tx: Db, key: AttemptKey, questionId: number): Promise<never> {
  const attempt = await lockAttempt(tx, key);
  if (attempt.submittedAt) throw alreadySubmitted(await submissionIdOf(tx, attempt.id));
  requireLive(attempt);
  const [draft] = await tx
    .select(draftColumns)
    .from(drafts)
    .where(and(eq(drafts.attemptId, attempt.id), eq(drafts.questionId, questionId)));
  throw draft ? conflict('다른 곳에서 저장한 답안이 있습니다.', { draft }) : notFound(MESSAGES.questionNotFound);
}

/** Returns the version that the next save must send. */
export async function saveDraft({ db, now }: Context, key: AttemptKey, draft: Draft): Promise<number> {
  return (await trySave(db, key, draft, now())) ?? db.transaction((tx) => refuse(tx, key, draft.question_id));
}
