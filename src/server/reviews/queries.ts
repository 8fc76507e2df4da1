import { and, count, desc, eq, inArray, ne, or, type SQL, type SQLWrapper, sql } from 'drizzle-orm';
import { alias } from 'drizzle-orm/pg-core';
import type { Parsed } from '../../contract/calls.ts';
import type { Rubric } from '../../contract/question.ts';
import type { Db } from '../platform/db/database.ts';
import { users } from '../platform/db/schema/accounts.ts';
import { assessments } from '../platform/db/schema/assessments.ts';
import { papers, questionSnapshots } from '../platform/db/schema/papers.ts';
import { answers, reviews, runs, submissions } from '../platform/db/schema/submissions.ts';
import { matches } from '../platform/db/sql.ts';
import type { Actor } from '../platform/sessions.ts';
import { byStudentOrPaper, visibleTo } from '../submissions/queries.ts';
import { snapshotTitle } from '../submissions/snapshots.ts';
import { isReleased, onceReleased, resultFor } from './release.ts';

const evaluationRun = alias(runs, 'evaluation_run');
const olderReviewedRun = alias(runs, 'older_reviewed_run');
const markingRun = alias(runs, 'marking_run');

/** Written as the index `reviews_attention` has it. */
export const needsAttention = sql<boolean>`(${reviews.latestIsFlagged} and ${reviews.status} = 'pending_review')`;

/** Reads the index of unfinished runs alone, and only for a run that is waiting. */
const queuePosition = sql<number | null>`case when ${markingRun.state} = 'queued' then (
  select count(*)::integer from ${runs} ahead
  where ahead.state in ('queued', 'running') and ahead.judge = ${markingRun.judge} and ahead.id <= ${markingRun.id}
) end`;

/** Reviews as the caller may see them. */
export function selectReviews(db: Db, actor: Actor, where: SQL | undefined) {
  const result = resultFor(actor.role);
  return db
    .select({
      review: reviews,
      answer: { id: answers.id, content: answers.content, questionId: answers.questionId },
      submission: { id: submissions.id, studentId: submissions.studentId, submittedAt: submissions.submittedAt },
      assessment: { id: assessments.id, title: assessments.title, kind: assessments.kind },
      studentName: users.name,
      paperTitle: papers.title,
      questionNumber: questionSnapshots.number,
      questionTitle: snapshotTitle,
      released: isReleased(),
      needsAttention,
      queuePosition,
      revisedScore: result.revisedScore,
      finalScore: result.finalScore,
      // Staff get the rubric with the question instead, and not in lists.
      rubric:
        actor.role === 'teacher'
          ? sql<null>`null`
          : onceReleased<Rubric>(sql`${questionSnapshots.content} -> 'rubric'`),
      evaluationId: evaluationRun.id,
      evaluation: evaluationRun.evaluation,
      /** Only for staff, and only where the marker has run again since the last save. */
      olderEvaluation: actor.role === 'teacher' ? olderReviewedRun.evaluation : sql<null>`null`,
      forStaff: sql<boolean>`${actor.role === 'teacher'}::boolean`,
      marking: { state: markingRun.state, judge: markingRun.judge, error: markingRun.error },
    })
    .from(reviews)
    .innerJoin(answers, eq(answers.id, reviews.answerId))
    .innerJoin(submissions, eq(submissions.id, answers.submissionId))
    .innerJoin(assessments, eq(assessments.id, submissions.assessmentId))
    .innerJoin(users, eq(users.id, submissions.studentId))
    .innerJoin(papers, eq(papers.id, submissions.paperId))
    .innerJoin(questionSnapshots, eq(questionSnapshots.id, answers.snapshotId))
    .leftJoin(evaluationRun, eq(evaluationRun.id, result.evaluationRunId))
    .leftJoin(
      olderReviewedRun,
      and(eq(olderReviewedRun.id, reviews.reviewedRunId), ne(olderReviewedRun.id, evaluationRun.id)),
    )
    .leftJoin(markingRun, eq(markingRun.id, result.markingRunId))
    .where(and(visibleTo(actor), where));
}

export type ReviewRow = Awaited<ReturnType<typeof selectReviews>>[number];

type ReviewQuery = Parsed<'GET /reviews', 'query'>;

/** Never looks at a rubric, an evaluation or a score, so that a list's length tells a student nothing of them. */
function reviewFilter(db: Db, query: ReviewQuery) {
  const { student_id, exam_paper_id, university_id, assessment_id, question_id, search } = query;
  const papersOf = (id: number) => db.select({ id: papers.id }).from(papers).where(eq(papers.universityId, id));
  const titled = db.select({ id: questionSnapshots.id }).from(questionSnapshots).where(matches(search, snapshotTitle));
  return and(
    student_id ? eq(submissions.studentId, student_id) : undefined,
    exam_paper_id ? eq(submissions.paperId, exam_paper_id) : undefined,
    university_id ? inArray(submissions.paperId, papersOf(university_id)) : undefined,
    assessment_id ? eq(submissions.assessmentId, assessment_id) : undefined,
    question_id ? eq(answers.questionId, question_id) : undefined,
    search ? or(byStudentOrPaper(db, search), inArray(answers.snapshotId, titled)) : undefined,
  );
}

export async function listReviews(db: Db, actor: Actor, query: ReviewQuery) {
  // Left joins, which the planner drops when no filter needs them.
  const matching = db
    .select({ id: reviews.id, status: reviews.status, attention: needsAttention.as('attention') })
    .from(reviews)
    .leftJoin(answers, eq(answers.id, reviews.answerId))
    .leftJoin(submissions, eq(submissions.id, answers.submissionId))
    .where(and(visibleTo(actor), reviewFilter(db, query)))
    .as('matching');
  // Not for a student, whom the order would tell something of an unreleased evaluation.
  const attentionFirst = (attention: SQLWrapper) => (actor.role === 'teacher' ? [desc(attention)] : []);
  const page = db
    .select({ id: matching.id })
    .from(matching)
    .where(query.status && eq(matching.status, query.status))
    .orderBy(...attentionFirst(matching.attention), desc(matching.id))
    .limit(query.limit)
    .offset(query.skip);
  const rows = await selectReviews(db, actor, inArray(reviews.id, page)).orderBy(
    ...attentionFirst(needsAttention),
    desc(reviews.id),
  );

  const counts = { all: 0, pending_review: 0, approved: 0 };
  const groups = await db.select({ status: matching.status, size: count() }).from(matching).groupBy(matching.status);
  for (const { status, size } of groups) {
    counts[status] = size;
    counts.all += size;
  }
  return { rows, counts };
}

export function runsOf(db: Db, answerId: number) {
  return db
    .select({
      id: runs.id,
      state: runs.state,
      judge: runs.judge,
      error: runs.error,
      total_score: runs.totalScore,
      attempts: runs.attempts,
      input_tokens: runs.inputTokens,
      output_tokens: runs.outputTokens,
      created_at: runs.createdAt,
    })
    .from(runs)
    .where(eq(runs.answerId, answerId))
    .orderBy(desc(runs.id));
}
