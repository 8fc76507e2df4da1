import { and, desc, eq, getTableColumns, ne, type SQL, sql } from 'drizzle-orm';
import { alias } from 'drizzle-orm/pg-core';
import type { Parsed } from '../../contract/calls.ts';
import type { Rubric } from '../../contract/rubric.ts';
import type { Subject } from '../../contract/teacher-decisions.ts';
import { reviewsVisibleTo, studentInQuestion, type Viewer } from '../exams/policy.ts';
import { preparedForViewer } from '../exams/prepared-for-viewer.ts';
import { onceReleased, resultFor } from '../exams/release.ts';
import { selectOverReviews } from '../exams/result-joins.ts';
import { markedText } from '../marking/runs.ts';
import { isReleased } from '../papers/assignments.ts';
import type { Db } from '../platform/db/database.ts';
import { users } from '../platform/db/schema/accounts.ts';
import { assessments } from '../platform/db/schema/assessments.ts';
import { papers, questionSnapshots } from '../platform/db/schema/papers.ts';
import { answers, reviews, runs, submissions } from '../platform/db/schema/submissions.ts';
import { isAmong } from '../platform/db/sql.ts';
import type { Actor } from '../platform/sessions.ts';
import { awaitsApproval, findReviews } from './filters.ts';
import { mayRelease, seesDesk } from './policy.ts';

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

const markerName = sql<string | null>`(select marker.name from ${users} marker where marker.id = ${reviews.markerId})`;

/** A list shows no pen strokes, and they can be a megabyte for each answer. */
const WITHOUT_STROKES = { ...getTableColumns(reviews), strokes: sql`'[]'::jsonb`.mapWith(reviews.strokes) };

/** Reviews as the caller may see them. */
export function selectReviews(db: Db, actor: Viewer, where: SQL | undefined, { isList = false } = {}) {
  const result = resultFor(actor);
  const atDesk = seesDesk(actor);
  const isApproved = sql`${reviews.status} = 'approved'`;
  const showsWork = atDesk ? sql`${isApproved} or ${reviews.revision} > 0` : isApproved;
  return selectOverReviews(db, {
    review: isList ? WITHOUT_STROKES : getTableColumns(reviews),
    answer: { id: answers.id, content: atDesk ? markedText : answers.content, questionId: answers.questionId },
    submission: { id: submissions.id, studentId: submissions.studentId, submittedAt: submissions.submittedAt },
    assessment: { id: assessments.id, title: assessments.title, kind: assessments.kind },
    studentName: users.name,
    paperTitle: papers.title,
    questionNumber: questionSnapshots.number,
    questionTitle: questionSnapshots.title,
    released: isReleased(),
    needsAttention,
    awaitsApproval,
    mayRelease: mayRelease(actor),
    markerName: atDesk ? markerName : sql<null>`null`,
    queuePosition,
    /** Null unless a teacher has worked on the answer and the caller may see that work. */
    scoring: sql<Subject['question'] | null>`case when ${showsWork} then ${questionSnapshots.content} - 'passages' end`,
    finalScore: result.finalScore,
    // Staff get the rubric with the question instead, and not in lists.
    rubric: atDesk ? sql<null>`null` : onceReleased<Rubric>(sql`${questionSnapshots.content} -> 'rubric'`),
    evaluationId: evaluationRun.id,
    evaluation: evaluationRun.evaluation,
    /** Only for staff, and only where the marker has run again since the last save. */
    olderEvaluation: atDesk ? olderReviewedRun.evaluation : sql<null>`null`,
    marking: { state: markingRun.state, judge: markingRun.judge, error: markingRun.error },
  })
    .innerJoin(papers, eq(papers.id, submissions.paperId))
    .leftJoin(evaluationRun, eq(evaluationRun.id, result.evaluationRunId))
    .leftJoin(
      olderReviewedRun,
      and(eq(olderReviewedRun.id, reviews.reviewedRunId), ne(olderReviewedRun.id, evaluationRun.id)),
    )
    .leftJoin(markingRun, eq(markingRun.id, result.markingRunId))
    .where(and(reviewsVisibleTo(actor), where));
}

export type ReviewRow = Awaited<ReturnType<typeof selectReviews>>[number];

const KEYS = { review: reviews.id, answer: answers.id, submission: submissions.id };
type Key = keyof typeof KEYS;

const statementBy = (key: Key) =>
  preparedForViewer(`reviews-by-${key}`, (db, viewer) =>
    selectReviews(db, viewer, eq(KEYS[key], sql.placeholder('id'))).orderBy(
      questionSnapshots.number,
      answers.questionId,
    ),
  );

const STATEMENTS = {
  review: statementBy('review'),
  answer: statementBy('answer'),
  submission: statementBy('submission'),
};

/** In question order. Prepared, since a whole class polls it after an exam, and planning is most of its cost. */
export const reviewsBy = (db: Db, actor: Actor, key: Key, id: number) =>
  STATEMENTS[key](db, actor).execute({ id, actorId: actor.id });

export async function listReviews(db: Db, actor: Actor, query: Parsed<'GET /reviews', 'query'>) {
  const student_id = seesDesk(actor) ? query.student_id : studentInQuestion(actor, query.student_id);
  const { where, counts } = await findReviews(db, actor, { ...query, student_id });
  // Not for a student, whom the order would tell something of an unreleased evaluation. Nothing approved needs attention.
  const isAttentionFirst = seesDesk(actor) && query.status !== 'approved';
  const order = [...(isAttentionFirst ? [desc(needsAttention)] : []), desc(reviews.id)];
  const page = db
    .select({ id: reviews.id })
    .from(reviews)
    .where(where)
    .orderBy(...order)
    .limit(query.limit)
    .offset(query.skip);
  const rows = await selectReviews(db, actor, isAmong(reviews.id, page), { isList: true }).orderBy(...order);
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
