// What a student's assignments on a paper keep from them: its questions before the start, its rubric before release.

import { and, eq, exists, isNotNull, isNull, not, notInArray, or, type SQL, type SQLWrapper, sql } from 'drizzle-orm';
import { alias, QueryBuilder } from 'drizzle-orm/pg-core';
import { assessments, attempts } from '../platform/db/schema/assessments.ts';
import { papers, questions } from '../platform/db/schema/papers.ts';
import { answers, reviews, submissions } from '../platform/db/schema/submissions.ts';

/**
 * The one definition of a result that its student may see. One that rests on a transcript that nobody has checked
 * always waits. The arguments are for tables under another name.
 */
export const isReleased = (
  { status, transcript }: Record<'status' | 'transcript', SQLWrapper> = reviews,
  settings: SQLWrapper = assessments.settings,
) =>
  sql<boolean>`(${status} = 'approved' or (${settings} ->> 'result_release' = 'immediate' and ${transcript} is null))`;

/** The setting, or else the paper's duration, as SQL. */
export const durationIn = (settings: SQLWrapper, paperMinutes: SQLWrapper) => sql`(case
  when ${settings} -> 'duration_minutes' is null then ${paperMinutes}
  else (${settings} ->> 'duration_minutes')::int end)`;

export const PRACTICE_BLOCKED = '배정된 평가의 결과가 공개된 뒤에 이 시험지로 연습할 수 있습니다.';

// Named apart, so that a caller may pass a column of any of these tables.
const assignment = alias(assessments, 'assignment');
const assignedAttempt = alias(attempts, 'assigned_attempt');
const assignedSubmission = alias(submissions, 'assigned_submission');
const assignedAnswer = alias(answers, 'assigned_answer');
const assignedReview = alias(reviews, 'assigned_review');

/** Whether the student still has to submit an assignment on the paper, or awaits one of its results (or that question's). */
export function hasUnreleasedAssignment(
  studentId: number,
  paperId: SQLWrapper | number,
  questionId?: number,
): SQL<boolean> {
  const toSubmit = and(
    isNull(assignedAttempt.submittedAt),
    isNull(assignedAttempt.expiredAt),
    isNull(assignment.deletedAt),
  );
  const awaited = and(
    isNotNull(assignedAttempt.submittedAt),
    not(isReleased(assignedReview, assignment.settings)),
    questionId === undefined ? undefined : eq(assignedAnswer.questionId, questionId),
  );
  const unreleased = new QueryBuilder()
    .select({ one: sql`1` })
    .from(assignedAttempt)
    .innerJoin(assignment, eq(assignment.id, assignedAttempt.assessmentId))
    .leftJoin(assignedSubmission, eq(assignedSubmission.attemptId, assignedAttempt.id))
    .leftJoin(assignedAnswer, eq(assignedAnswer.submissionId, assignedSubmission.id))
    .leftJoin(assignedReview, eq(assignedReview.answerId, assignedAnswer.id))
    .where(
      and(
        eq(assignedAttempt.studentId, studentId),
        eq(assignment.paperId, paperId),
        notInArray(assignment.kind, ['practice', 'rewrite']),
        or(toSubmit, awaited),
      ),
    );
  return exists(unreleased).mapWith(Boolean);
}

/** Whether the student has yet to start an exam on the paper that is timed or has an opening time. SQL over `papers`. */
export function hasSealedAssignment(studentId: number): SQL<boolean> {
  const sealed = new QueryBuilder()
    .select({ one: sql`1` })
    .from(assignedAttempt)
    .innerJoin(assignment, eq(assignment.id, assignedAttempt.assessmentId))
    .where(
      and(
        eq(assignedAttempt.studentId, studentId),
        isNull(assignedAttempt.startedAt),
        isNull(assignedAttempt.expiredAt),
        eq(assignment.paperId, papers.id),
        eq(assignment.kind, 'assigned'),
        isNull(assignment.deletedAt),
        or(
          isNotNull(durationIn(assignment.settings, papers.durationMinutes)),
          sql`${assignment.settings} ->> 'opens_at' is not null`,
        ),
      ),
    );
  return exists(sealed).mapWith(Boolean);
}

/** SQL over `questions` and `assessments`: whether the assessment asks the question, or did before it was deleted. */
export const isAskedIn = sql`(${questions.paperId} = ${assessments.paperId}
  and (${assessments.questionIds} is null or ${questions.id} = any(${assessments.questionIds})))`;
