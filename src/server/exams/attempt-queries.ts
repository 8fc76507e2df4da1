import { and, eq, getTableColumns, type Placeholder, type SQL, sql } from 'drizzle-orm';
import { MESSAGES } from '../../contract/messages.ts';
import type { Db } from '../platform/db/database.ts';
import { prepared } from '../platform/db/prepared.ts';
import { assessments, attempts } from '../platform/db/schema/assessments.ts';
import { papers } from '../platform/db/schema/papers.ts';
import { submissions } from '../platform/db/schema/submissions.ts';
import { theRow } from '../platform/db/sql.ts';
import { conflict, forbidden, notFound } from '../platform/http/errors.ts';
import { getAssessment } from './assessment-queries.ts';
import { isLive } from './policy.ts';

export interface AttemptKey {
  assessmentId: number;
  studentId: number;
}

/** One student on one paper: what a practice, or a set of answers entered by staff, is about. */
export interface StudentOnPaper {
  studentId: number;
  paperId: number;
}

export const isAttempt = ({ assessmentId, studentId }: Record<keyof AttemptKey, number | Placeholder>) =>
  and(eq(attempts.assessmentId, assessmentId), eq(attempts.studentId, studentId));

/** For a prepared statement that is run with an `AttemptKey`. */
export const IS_ATTEMPT = isAttempt({
  assessmentId: sql.placeholder('assessmentId'),
  studentId: sql.placeholder('studentId'),
});

/** For a prepared statement that is run with `askedAttempts`. Each attempt is looked up by itself, so an index is used. */
const askedAttemptIds = (studentId: SQL) => sql`array(
  select (select id from attempts where assessment_id = asked."assessmentId" and student_id = ${studentId})
  from json_to_recordset(${sql.placeholder('asked')}::text::json) as asked ("assessmentId" integer, "studentId" integer)
)`;
export const ASKED_ATTEMPT_IDS = askedAttemptIds(sql`asked."studentId"`);

export const askedAttempts = (keys: AttemptKey[]) => ({ asked: JSON.stringify(keys, ['assessmentId', 'studentId']) });

const selectAttempts = (tx: Db, where: SQL | undefined) =>
  tx
    .select({
      ...getTableColumns(attempts),
      kind: assessments.kind,
      settings: assessments.settings,
      paperId: assessments.paperId,
      questionIds: assessments.questionIds,
      currentPaperMinutes: papers.durationMinutes,
      live: isLive,
    })
    .from(attempts)
    .innerJoin(assessments, eq(assessments.id, attempts.assessmentId))
    .innerJoin(papers, eq(papers.id, assessments.paperId))
    .where(where);

// Both do inside the statement what `holdStudent` does: a student's row is locked before their attempt's.
const lockedAttempt = prepared('lock-attempt', (tx) => {
  const held = sql`(select id from users where id = ${sql.placeholder('studentId')} for key share)`;
  return selectAttempts(tx, and(IS_ATTEMPT, eq(attempts.studentId, held))).for('no key update', { of: attempts });
});

const lockedFreeAttempts = prepared('lock-free-attempts', (tx) => {
  const ids = askedAttemptIds(sql`(select id from users where id = asked."studentId" for key share skip locked)`);
  return selectAttempts(tx, sql`${attempts.id} = any(${ids})`).for('no key update', { of: attempts, skipLocked: true });
});

/** A 404 if there is no such assessment, or else a 403. */
export async function refuseMissingAttempt(db: Db, key: AttemptKey): Promise<never> {
  await getAssessment(db, key.assessmentId);
  throw forbidden(MESSAGES.notParticipant);
}

/** The first step of every write to an attempt. Refuses a student who has none. */
export async function lockAttempt(tx: Db, key: AttemptKey) {
  const [attempt] = await lockedAttempt(tx).execute({ ...key });
  return attempt ?? refuseMissingAttempt(tx, key);
}

/** Waits for no lock: an attempt that another transaction holds is left out. */
export const lockFreeAttempts = (tx: Db, keys: AttemptKey[]) => lockedFreeAttempts(tx).execute(askedAttempts(keys));

const liveAttempt = prepared('live-attempt', (db) =>
  db
    .select({ attempt: attempts, submissionId: submissions.id })
    .from(attempts)
    .innerJoin(assessments, eq(assessments.id, attempts.assessmentId))
    .leftJoin(submissions, eq(submissions.attemptId, attempts.id))
    .where(and(IS_ATTEMPT, isLive)),
);

/** For reads: one statement, and no lock. */
export async function findAttempt(db: Db, key: AttemptKey) {
  const [row] = await liveAttempt(db).execute({ ...key });
  return row ?? refuseMissingAttempt(db, key);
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

export const alreadySubmitted = (submissionId: number, held = {}) =>
  conflict(MESSAGES.alreadySubmitted, { submission_id: submissionId, ...held });
