// Which papers and questions an actor may see. Every write is a staff call, and a student's reply never has the rubric.

import { and, eq, isNotNull, isNull, lte, not, or, type SQL, sql } from 'drizzle-orm';
import { byRole } from '../../contract/by-role.ts';
import { assessments, attempts } from '../platform/db/schema/assessments.ts';
import { papers, questions } from '../platform/db/schema/papers.ts';
import type { Actor } from '../platform/sessions.ts';
import { hasSealedAssignment, isAskedIn } from './assignments.ts';
import { isLivePaper } from './queries.ts';

export const ASSIGNMENTS_ONLY = '배정된 평가로만 응시할 수 있는 시험지입니다.';
export const NO_QUESTIONS = '아직 문제가 등록되지 않은 시험지입니다.';

const isOpenForPractice = eq(papers.practiceOpen, true);
const isSittingExam = and(eq(assessments.kind, 'assigned'), isNull(attempts.submittedAt), isNull(attempts.expiredAt));

const hasStarted = (studentId: number, condition?: SQL) => sql`exists (
  select 1 from ${attempts} join ${assessments} on ${eq(assessments.id, attempts.assessmentId)}
  where ${and(eq(assessments.paperId, papers.id), eq(attempts.studentId, studentId), isNotNull(attempts.startedAt), condition)}
)`;

/**
 * Over a question, its paper, an attempt and its assessment. A closed paper may be getting tomorrow's questions, so
 * an old attempt shows only those that it asked. An exam in progress also shows one that is added to it.
 */
export const questionsShownIn = or(
  isOpenForPractice,
  and(
    isAskedIn,
    or(isSittingExam, lte(questions.createdAt, sql`coalesce(${attempts.submittedAt}, ${attempts.startedAt})`)),
  ),
);

/** With a paper's completion and its count of submissions, rather than whether it can be practised. */
export const seesAsStaff = (actor: Actor) =>
  byRole(actor, { owner: true, teacher: true, assistant: false, student: false });

export const papersListedFor = (actor: Actor) =>
  and(
    isLivePaper,
    byRole(actor, { owner: undefined, teacher: undefined, assistant: sql`false`, student: isOpenForPractice }),
  );

/** Being assigned a paper is not enough, or a student could read an exam before starting it. */
export const papersReadableBy = (actor: Actor) =>
  and(
    isLivePaper,
    byRole(actor, {
      owner: undefined,
      teacher: undefined,
      assistant: sql`false`,
      student: or(isOpenForPractice, hasStarted(actor.id)),
    }),
  );

/** Even on a paper that is open for practice, an exam's questions wait for the start of its clock. */
export const questionListsReadableBy = (actor: Actor) =>
  and(
    papersReadableBy(actor),
    byRole(actor, {
      owner: undefined,
      teacher: undefined,
      assistant: sql`false`,
      student: not(hasSealedAssignment(actor.id)),
    }),
  );

export const questionsReadableBy = (actor: Actor) =>
  and(
    questionListsReadableBy(actor),
    byRole(actor, {
      owner: undefined,
      teacher: undefined,
      assistant: sql`false`,
      student: or(isOpenForPractice, hasStarted(actor.id, questionsShownIn)),
    }),
  );

/** A paper's own passages carry no date, so on a closed paper they are for those who are sitting it. */
export const paperPassagesShownTo = (studentId: number) =>
  sql<boolean>`${and(not(hasSealedAssignment(studentId)), or(isOpenForPractice, hasStarted(studentId, isSittingExam)))}`;
