// Who and what an assessment's sheets are for.

import { and, eq, isNull, sql } from 'drizzle-orm';
import { MESSAGES } from '../../contract/messages.ts';
import { questionLabel } from '../../contract/question-heading.ts';
import { asks } from '../exams/asked.ts';
import { isLive } from '../exams/policy.ts';
import type { Db } from '../platform/db/database.ts';
import { users } from '../platform/db/schema/accounts.ts';
import { assessments, attempts } from '../platform/db/schema/assessments.ts';
import { questions } from '../platform/db/schema/papers.ts';
import { conflict, found } from '../platform/http/errors.ts';

/** Tells this lock from the database's other advisory ones. */
const SCANS_LOCK = 16_001;

export async function findAssigned(db: Db, id: number) {
  const [row] = await db
    .select()
    .from(assessments)
    .where(and(eq(assessments.id, id), isLive));
  const assessment = found(row, MESSAGES.assessmentNotFound);
  if (assessment.kind !== 'assigned') throw conflict('답안지는 학생에게 배정한 평가에서만 쓸 수 있습니다.');
  return assessment;
}

export type Assigned = Awaited<ReturnType<typeof findAssigned>>;

/** The first step of every change to an assessment's scans, before any row is locked. */
export async function lockScans(tx: Db, assessmentId: number): Promise<void> {
  await tx.execute(sql`select pg_advisory_xact_lock(${SCANS_LOCK}, ${assessmentId})`);
}

export async function questionsOf(db: Db, assessment: Assigned) {
  const rows = await db
    .select({ id: questions.id, number: questions.number, content: questions.content })
    .from(questions)
    .where(and(eq(questions.paperId, assessment.paperId), isNull(questions.deletedAt)))
    .orderBy(questions.number, questions.id);
  return rows
    .filter(({ id }) => asks(assessment, id))
    .map(({ id, number, content: { title, kind, length } }) => ({
      id,
      label: questionLabel(number, title),
      kind,
      length,
    }));
}

export const participantsOf = (db: Db, assessmentId: number) =>
  db
    .select({
      attemptId: attempts.id,
      id: users.id,
      name: users.name,
      identity_number: users.identityNumber,
      class_name: users.className,
    })
    .from(attempts)
    .innerJoin(users, eq(users.id, attempts.studentId))
    .where(eq(attempts.assessmentId, assessmentId))
    .orderBy(users.className, sql`${users.name} collate "C"`, users.id);
