import { and, eq, getTableColumns, type Placeholder, type SQLWrapper, sql } from 'drizzle-orm';
import { MESSAGES } from '../../contract/messages.ts';
import type { Db } from '../platform/db/database.ts';
import { prepared } from '../platform/db/prepared.ts';
import { assessments, attempts } from '../platform/db/schema/assessments.ts';
import { papers, questions } from '../platform/db/schema/papers.ts';
import { submissions } from '../platform/db/schema/submissions.ts';
import { theRow } from '../platform/db/sql.ts';
import { conflict, forbidden, notFound } from '../platform/http/errors.ts';
import { getAssessment } from './assessment-queries.ts';
import { isLive } from './policy.ts';

export interface AttemptKey {
  assessmentId: number;
  studentId: number;
}

export const isAttempt = ({ assessmentId, studentId }: Record<keyof AttemptKey, number | Placeholder>) =>
  and(eq(attempts.assessmentId, assessmentId), eq(attempts.studentId, studentId));

/** For a prepared statement that is run with an `AttemptKey`. */
const IS_ATTEMPT = isAttempt({
  assessmentId: sql.placeholder('assessmentId'),
  studentId: sql.placeholder('studentId'),
});

/** A question deleted after the attempt was opened can still be answered, so that no writing is lost with it. */
export const isAnswerableSince = (invitedAt: SQLWrapper) =>
  sql`(${questions.deletedAt} is null or ${questions.deletedAt} >= ${invitedAt})`;

/** What `holdStudent` does, inside the statement: the student's row is locked before the attempt's. */
const HELD_STUDENT = sql`(select id from users where id = ${sql.placeholder('studentId')} for key share)`;

const lockedAttempt = prepared('lock-attempt', (tx) =>
  tx
    .select({
      ...getTableColumns(attempts),
      kind: assessments.kind,
      settings: assessments.settings,
      paperId: assessments.paperId,
      currentPaperMinutes: papers.durationMinutes,
      live: isLive,
    })
    .from(attempts)
    .innerJoin(assessments, eq(assessments.id, attempts.assessmentId))
    .innerJoin(papers, eq(papers.id, assessments.paperId))
    .where(and(IS_ATTEMPT, eq(attempts.studentId, HELD_STUDENT)))
    .for('no key update', { of: attempts }),
);

/** The first step of every write to an attempt. Refuses a student who has none. */
export async function lockAttempt(tx: Db, key: AttemptKey) {
  const [attempt] = await lockedAttempt(tx).execute({ ...key });
  if (attempt) return attempt;
  await getAssessment(tx, key.assessmentId);
  throw forbidden(MESSAGES.notParticipant);
}

const liveAttempt = prepared('live-attempt', (db) =>
  db
    .select({ attempt: attempts, submissionId: submissions.id })
    .from(attempts)
    .innerJoin(assessments, eq(assessments.id, attempts.assessmentId))
    .innerJoin(papers, eq(papers.id, assessments.paperId))
    .leftJoin(submissions, eq(submissions.attemptId, attempts.id))
    .where(and(IS_ATTEMPT, isLive)),
);

/** For reads that are polled: one statement, and no lock. */
export async function findAttempt(db: Db, key: AttemptKey) {
  const [row] = await liveAttempt(db).execute({ ...key });
  if (row) return row;
  await getAssessment(db, key.assessmentId);
  throw forbidden(MESSAGES.notParticipant);
}

export type LockedAttempt = Awaited<ReturnType<typeof lockAttempt>>;

export function requireLive(attempt: LockedAttempt): void {
  if (!attempt.live) throw notFound(MESSAGES.assessmentNotFound);
}

/** A query of its own: a join in the locking one would miss a submission committed while it waited. */
export async function submissionIdOf(tx: Db, attemptId: number): Promise<number> {
  return theRow(await tx.select({ id: submissions.id }).from(submissions).where(eq(submissions.attemptId, attemptId)))
    .id;
}

export const alreadySubmitted = (submissionId: number) =>
  conflict(MESSAGES.alreadySubmitted, { submission_id: submissionId });
