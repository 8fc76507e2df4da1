// Text that reached the server after its attempt had ended. It is never marked unless a teacher accepts it.
import { and, eq, isNull, type SQL, sql } from 'drizzle-orm';
import type { Db } from '../platform/db/database.ts';
import { prepared } from '../platform/db/prepared.ts';
import { lateAnswers } from '../platform/db/schema/late-answers.ts';
import { questions } from '../platform/db/schema/papers.ts';
import { answers, submissions } from '../platform/db/schema/submissions.ts';
import { canAnswer } from './answerable.ts';
import type { LockedAttempt } from './attempt-queries.ts';
import { losesMuch, remember } from './draft-history.ts';
import { findDraft, replaceDraft } from './draft-rows.ts';
import { type Answer, sameText } from './work.ts';

export const IS_PENDING = isNull(lateAnswers.acceptedAt);

/** The text that was handed in for a question, if any. */
const submittedText = (attemptId: number | SQL, questionId: number | SQL) => sql<string | null>`(
  select handed_in.content from ${answers} handed_in
  join ${submissions} submission on submission.id = handed_in.submission_id
  where submission.attempt_id = ${attemptId} and handed_in.question_id = ${questionId}
)`;

/**
 * Keeps one late text for a question; an earlier one goes to the draft's history. Says whether the server now has the
 * text, here or in what was saved or handed in. The caller has locked the attempt.
 */
export async function keepLateAnswer(tx: Db, attempt: LockedAttempt, late: Answer & { version?: number }, now: Date) {
  const { question_id: questionId, content, version } = late;
  if (!attempt.startedAt || !(await canAnswer(tx, attempt, questionId))) return false;
  const key = { attemptId: attempt.id, questionId };
  const { rows } = await tx.execute<{ text: string | null }>(
    sql`select ${submittedText(attempt.id, questionId)} as text`,
  );
  const draft = await findDraft(tx, key);
  const handedIn = rows[0]?.text ?? '';
  // An older save that was still on its way holds only a part of what followed it.
  const isOvertaken = version !== (draft?.version ?? 0) && handedIn.includes(content.trim());
  if (isOvertaken || ['', handedIn, draft?.content].some((known) => sameText(content, known))) return true;

  const isPending = and(eq(lateAnswers.attemptId, attempt.id), eq(lateAnswers.questionId, questionId), IS_PENDING);
  const [earlier] = await tx.select().from(lateAnswers).where(isPending);
  if (earlier) {
    if (earlier.content === content) return true;
    const rescued = losesMuch(earlier.content, content);
    await remember(tx, key, { content: earlier.content, savedAt: earlier.receivedAt, rescued });
    await tx.delete(lateAnswers).where(isPending);
  }
  await tx.insert(lateAnswers).values({ ...key, content, draftVersion: version ?? null, receivedAt: now });
  return true;
}

/** For an attempt that is open again: a late text that continues its draft takes its place, and any other joins the history. */
export async function returnLateAnswers(tx: Db, attemptId: number, now: Date): Promise<void> {
  for (const late of await tx.delete(lateAnswers).where(eq(lateAnswers.attemptId, attemptId)).returning()) {
    if (late.acceptedAt) continue;
    const key = { attemptId, questionId: late.questionId };
    const continues = late.draftVersion === ((await findDraft(tx, key))?.version ?? 0);
    if (continues) await replaceDraft(tx, key, late.content, now);
    else await remember(tx, key, { content: late.content, savedAt: late.receivedAt, rescued: true });
  }
}

const lateAnswersOfAttempt = prepared('late-answers', (db) =>
  db
    .select({
      id: lateAnswers.id,
      question_id: lateAnswers.questionId,
      question_number: questions.number,
      question_title: questions.title,
      content: lateAnswers.content,
      submitted_content: submittedText(sql`late_answers.attempt_id`, sql`late_answers.question_id`),
      received_at: lateAnswers.receivedAt,
      accepted_by_name: lateAnswers.acceptedByName,
    })
    .from(lateAnswers)
    .innerJoin(questions, eq(questions.id, lateAnswers.questionId))
    .where(eq(lateAnswers.attemptId, sql.placeholder('attemptId')))
    .orderBy(questions.number, lateAnswers.id),
);

export const listLateAnswers = (db: Db, attemptId: number) => lateAnswersOfAttempt(db).execute({ attemptId });
