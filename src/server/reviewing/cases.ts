import { and, eq, inArray, type SQL } from 'drizzle-orm';
import { alias } from 'drizzle-orm/pg-core';
import { MESSAGES } from '../../contract/messages.ts';
import { reviewsVisibleTo } from '../exams/policy.ts';
import { selectOverReviews } from '../exams/result-joins.ts';
import { markedText } from '../marking/runs.ts';
import type { Db } from '../platform/db/database.ts';
import { users } from '../platform/db/schema/accounts.ts';
import { questionSnapshots } from '../platform/db/schema/papers.ts';
import { answers, reviews, runs, submissions } from '../platform/db/schema/submissions.ts';
import { HttpError } from '../platform/http/errors.ts';
import type { Actor } from '../platform/sessions.ts';

const reviewedRun = alias(runs, 'reviewed_run');
const latestDoneRun = alias(runs, 'latest_done_run');
const newestRun = alias(runs, 'newest_run');

/** The specification gives this 404 a code. */
export const reviewNotFound = (detail: string = MESSAGES.reviewNotFound) =>
  new HttpError(404, { detail, code: 'REVIEW_NOT_FOUND' });

export function theReview<Row>([row]: Row[]): Row {
  if (!row) throw reviewNotFound();
  return row;
}

/** For staff. In the order of submission. */
export const readCases = (db: Db, where: SQL | undefined) =>
  selectOverReviews(db, {
    review: reviews,
    question: questionSnapshots.content,
    questionNumber: questionSnapshots.number,
    answer: markedText,
    reviewed: reviewedRun.evaluation,
    latest: latestDoneRun.evaluation,
    runState: newestRun.state,
    submissionId: submissions.id,
    studentName: users.name,
    className: users.className,
  })
    .leftJoin(reviewedRun, eq(reviewedRun.id, reviews.reviewedRunId))
    .leftJoin(latestDoneRun, eq(latestDoneRun.id, reviews.latestDoneRunId))
    .leftJoin(newestRun, eq(newestRun.id, reviews.latestRunId))
    .where(where)
    .orderBy(reviews.id);

export type Case = Awaited<ReturnType<typeof readCases>>[number];

export const isBeingMarked = ({ runState }: Case) => runState === 'queued' || runState === 'running';

/**
 * Only those that the actor may mark. Locks in the order that every writer uses (student, submission, review), so that
 * none can deadlock another.
 */
export async function lockCases(tx: Db, actor: Actor, which: SQL | undefined, { withSubmissions = false } = {}) {
  const where = and(which, reviewsVisibleTo(actor));
  const students = tx.select({ id: reviews.studentId }).from(reviews).where(where);
  await tx.select({ id: users.id }).from(users).where(inArray(users.id, students)).orderBy(users.id).for('key share');
  if (withSubmissions) {
    const theirs = tx
      .select({ id: answers.submissionId })
      .from(reviews)
      .innerJoin(answers, eq(answers.id, reviews.answerId))
      .where(where);
    await tx
      .select({ id: submissions.id })
      .from(submissions)
      .where(inArray(submissions.id, theirs))
      .orderBy(submissions.id)
      .for('no key update');
  }
  const locked = await tx
    .select({ id: reviews.id })
    .from(reviews)
    .where(where)
    .orderBy(reviews.id)
    .for('no key update');
  return readCases(
    tx,
    inArray(
      reviews.id,
      locked.map(({ id }) => id),
    ),
  );
}
