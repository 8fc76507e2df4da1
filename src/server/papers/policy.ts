import { and, eq, isNotNull, not, or, sql } from 'drizzle-orm';
import { assessments, attempts } from '../platform/db/schema/assessments.ts';
import { papers } from '../platform/db/schema/papers.ts';
import type { Actor } from '../platform/sessions.ts';
import { hasSealedAssignment } from './assignments.ts';
import { isLivePaper } from './queries.ts';

export const ASSIGNMENTS_ONLY = '배정된 평가로만 응시할 수 있는 시험지입니다.';

const isOpenForPractice = eq(papers.practiceOpen, true);

const startedBy = (studentId: number) => sql`exists (
  select 1 from ${attempts} join ${assessments} on ${eq(assessments.id, attempts.assessmentId)}
  where ${and(eq(assessments.paperId, papers.id), eq(attempts.studentId, studentId), isNotNull(attempts.startedAt))}
)`;

export const papersListedFor = ({ role }: Actor) =>
  role === 'teacher' ? isLivePaper : and(isLivePaper, isOpenForPractice);

/** Being assigned a paper is not enough, or a student could read an exam before starting it. */
export const papersReadableBy = ({ id, role }: Actor) =>
  role === 'teacher' ? isLivePaper : and(isLivePaper, or(isOpenForPractice, startedBy(id)));

/** Even on a paper that is open for practice, an exam's questions wait for the start of its clock. */
export const questionsReadableBy = (actor: Actor) =>
  and(papersReadableBy(actor), actor.role === 'teacher' ? undefined : not(hasSealedAssignment(actor.id)));

export const NO_QUESTIONS = '아직 문제가 등록되지 않은 시험지입니다.';
