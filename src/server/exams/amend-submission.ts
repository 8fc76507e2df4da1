// Changes to a submission that already exists. The caller has locked its attempt.
import { and, eq, inArray, type SQL, sql } from 'drizzle-orm';
import { queueMarking } from '../marking/runs.ts';
import type { Context } from '../platform/context.ts';
import type { Db } from '../platform/db/database.ts';
import { attempts } from '../platform/db/schema/assessments.ts';
import { reviewDrafts } from '../platform/db/schema/desk.ts';
import { questionSnapshots } from '../platform/db/schema/papers.ts';
import { answers, reviews, submissions } from '../platform/db/schema/submissions.ts';
import { questionReader } from './answerable.ts';
import type { LockedAttempt } from './attempt-queries.ts';
import { charactersOf } from './draft-rows.ts';
import { findRewriteOf } from './rewrite-queries.ts';
import { answerRows } from './store-submission.ts';
import { answerTextsOf } from './submission-queries.ts';
import type { Work } from './work.ts';

/** Locks some answers' reviews, and says what has been built on them that taking the answers away would destroy. */
export async function workBuiltOn(tx: Db, whichAnswers: SQL | undefined) {
  const marked = await tx
    .select({ id: reviews.id, answerId: reviews.answerId, reviewedAt: reviews.reviewedAt })
    .from(reviews)
    .innerJoin(answers, eq(answers.id, reviews.answerId))
    .where(whichAnswers)
    .orderBy(reviews.id)
    .for('update', { of: reviews });
  if (marked.some(({ reviewedAt }) => reviewedAt)) return 'review';
  const reviewIds = marked.map(({ id }) => id);
  if (await tx.$count(reviewDrafts, inArray(reviewDrafts.reviewId, reviewIds))) return 'review draft';
  for (const { answerId } of marked) if (await findRewriteOf(tx, answerId)) return 'rewrite';
  return null;
}

/** Adds answers to questions that the submission left blank, each to its question as the submission has it. */
export async function addAnswers(ctx: Context, tx: Db, attempt: LockedAttempt, submissionId: number, work: Work) {
  const isOwn = eq(submissions.id, submissionId);
  const held = await tx
    .select({ questionId: questionSnapshots.questionId, snapshotId: questionSnapshots.id })
    .from(submissions)
    .innerJoin(questionSnapshots, sql`${questionSnapshots.id} = any(${submissions.snapshotIds})`)
    .where(isOwn);
  const asked = (await questionReader(tx, ctx.now())(attempt, work)).map((question) => ({
    ...question,
    ...held.find(({ questionId }) => questionId === question.questionId),
  }));
  const rows = answerRows(asked, work.answers);
  const added = await tx
    .insert(answers)
    .values(rows.map(({ characters: _, ...row }) => ({ ...row, submissionId })))
    .returning({ id: answers.id, content: answers.content });
  await tx.insert(reviews).values(added.map(({ id }) => ({ answerId: id })));
  const withText = added.filter(({ content }) => content !== '').map(({ id }) => id);
  await queueMarking(ctx, tx, withText);

  const snapshotIds = [...new Set([...held, ...rows].map(({ snapshotId }) => snapshotId))];
  const enteredByName = sql`coalesce(${submissions.enteredByName}, ${work.enteredByName})`;
  await tx.update(submissions).set({ snapshotIds, enteredByName }).where(isOwn);
  await recountSubmission(tx, attempt.id, submissionId);
}

/** Brings the figures that progress shows up to date with the answers. */
export async function recountSubmission(tx: Db, attemptId: number, submissionId: number): Promise<void> {
  const all = await answerTextsOf(tx, submissionId);
  const submittedCharacters = all.reduce((sum, { content }) => sum + charactersOf(content), 0);
  await tx
    .update(attempts)
    .set({ submittedCharacters, submittedAnswers: all.length })
    .where(eq(attempts.id, attemptId));
}

export const isAnswerTo = (submissionId: number, questionId: number) =>
  and(eq(answers.submissionId, submissionId), eq(answers.questionId, questionId));
