import { and, asc, desc, eq, getTableColumns, inArray, isNotNull, isNull, type SQL, sql } from 'drizzle-orm';
import type { Parsed } from '../../contract/calls.ts';
import { MESSAGES } from '../../contract/messages.ts';
import { isAskedIn } from '../papers/assignments.ts';
import type { Db } from '../platform/db/database.ts';
import { users } from '../platform/db/schema/accounts.ts';
import { assessments, attempts } from '../platform/db/schema/assessments.ts';
import { papers, questions, universities } from '../platform/db/schema/papers.ts';
import { submissions } from '../platform/db/schema/submissions.ts';
import { inHangulOrder, matches, pageOfIds } from '../platform/db/sql.ts';
import { forbidden, found } from '../platform/http/errors.ts';
import { isLive } from './policy.ts';

/** A paper's row with its passages left in the database. */
export const paperWithoutPassages = {
  ...getTableColumns(papers),
  data: sql`jsonb_set(${papers.data}, '{passages}', '[]')`.mapWith(papers.data),
};

const attemptOf = (studentId: number | undefined) =>
  studentId === undefined
    ? sql`false`
    : and(eq(attempts.assessmentId, assessments.id), eq(attempts.studentId, studentId));

/** Live assessments, each with the attempt of the student given, if they have one. */
function selectAssessments(db: Db, where: SQL, studentId: number | undefined) {
  return db
    .select({
      assessment: assessments,
      paper: paperWithoutPassages,
      university: universities,
      attempt: attempts,
      submissionId: submissions.id,
      questionCount: db.$count(questions, and(isAskedIn, isNull(questions.deletedAt))),
      participantCount: db.$count(attempts, eq(attempts.assessmentId, assessments.id)),
      submissionCount: db.$count(submissions, eq(submissions.assessmentId, assessments.id)),
    })
    .from(assessments)
    .innerJoin(papers, eq(papers.id, assessments.paperId))
    .innerJoin(universities, eq(universities.id, papers.universityId))
    .leftJoin(attempts, attemptOf(studentId))
    .leftJoin(submissions, eq(submissions.attemptId, attempts.id))
    .where(and(where, isLive))
    .orderBy(desc(assessments.id));
}

export type AssessmentRow = Awaited<ReturnType<typeof selectAssessments>>[number];

export async function getAssessment(db: Db, id: number, studentId?: number): Promise<AssessmentRow> {
  const [row] = await selectAssessments(db, eq(assessments.id, id), studentId);
  return found(row, MESSAGES.assessmentNotFound);
}

export async function getOwnAssessment(db: Db, id: number, studentId: number): Promise<AssessmentRow> {
  const row = await getAssessment(db, id, studentId);
  if (!row.attempt) throw forbidden(MESSAGES.notParticipant);
  return row;
}

export async function listAssessments(db: Db, query: Parsed<'GET /assessments', 'query'>, studentId?: number) {
  const submitted = query.status === 'completed' ? isNotNull : isNull;
  const where = and(
    isLive,
    studentId === undefined
      ? eq(assessments.kind, 'assigned')
      : and(eq(attempts.studentId, studentId), query.status && submitted(attempts.submittedAt)),
    query.exam_paper_id ? eq(assessments.paperId, query.exam_paper_id) : undefined,
    matches(query.search, assessments.title, assessments.description, papers.title),
  );
  // What is still to do comes in order of its deadline.
  const due =
    query.status === 'pending'
      ? sql`case when ${attempts.expiredAt} is null then ${attempts.deadlineAt} end`
      : sql`null::timestamptz`;
  const matching = db
    .select({ id: assessments.id, due: due.as('due') })
    .from(assessments)
    .innerJoin(papers, eq(papers.id, assessments.paperId))
    .leftJoin(attempts, attemptOf(studentId))
    .where(where);
  const { total, ids } = await pageOfIds(db, matching, sql`due, id desc`, query);
  const rows = await selectAssessments(db, inArray(assessments.id, ids), studentId);
  return { rows: rows.sort((a, b) => ids.indexOf(a.assessment.id) - ids.indexOf(b.assessment.id)), total };
}

export function participantsOf(db: Db, assessmentId: number, studentId?: number) {
  return db
    .select({
      attempt: attempts,
      submissionId: submissions.id,
      name: users.name,
      studentNumber: users.identityNumber,
      className: users.className,
      archivedAt: users.archivedAt,
    })
    .from(attempts)
    .innerJoin(users, eq(users.id, attempts.studentId))
    .leftJoin(submissions, eq(submissions.attemptId, attempts.id))
    .where(and(eq(attempts.assessmentId, assessmentId), studentId ? eq(attempts.studentId, studentId) : undefined))
    .orderBy(inHangulOrder(users.name), asc(users.id));
}

export async function getLivePaper(db: Db, paperId: number) {
  const [paper] = await db
    .select({ id: papers.id, title: papers.title, universityName: universities.name })
    .from(papers)
    .innerJoin(universities, eq(universities.id, papers.universityId))
    .where(and(eq(papers.id, paperId), isNull(papers.deletedAt)));
  return found(paper, MESSAGES.paperNotFound);
}
