import { and, desc, eq, type SQL, type SQLWrapper, sql } from 'drizzle-orm';
import type { PointResult } from '../../contract/evaluation.ts';
import { MESSAGES } from '../../contract/messages.ts';
import { paperScore } from '../../contract/scores.ts';
import type { ItemScore } from '../../contract/teacher-marks.ts';
import { isLive } from '../exams/policy.ts';
import { resultFor, standingRunId } from '../exams/release.ts';
import type { Db } from '../platform/db/database.ts';
import { assessments } from '../platform/db/schema/assessments.ts';
import { questionSnapshots } from '../platform/db/schema/papers.ts';
import { answers, reviews, runs, submissions } from '../platform/db/schema/submissions.ts';
import { isAmong } from '../platform/db/sql.ts';
import { found } from '../platform/http/errors.ts';
import type { Actor } from '../platform/sessions.ts';
import { resultsVisibleTo } from './policy.ts';

interface QuestionResult {
  questionId: number;
  /** Null if blank. */
  reviewId: number | null;
  number: number;
  title: string;
  points: number | null;
  blank: boolean;
  approved: boolean;
  /** 0 if blank; null if not yet marked, or withheld. */
  score: number | null;
  items: ItemScore[] | null;
}

/** The figures of an evaluation's items, cut out in the database so that its prose stays there. */
const itemScoresIn = (evaluation: SQLWrapper) => sql<ItemScore[] | null>`(
  select jsonb_agg(
    jsonb_build_object('item_name', item -> 'item_name', 'max_score', item -> 'max_score', 'score', item -> 'score')
    order by place
  )
  from jsonb_array_elements(${evaluation} #> '{detailed_evaluation,content_evaluation,evaluation_items}')
    with ordinality as items (item, place)
)`;

/** Null for a result of release 0.1.0. */
const verdictsIn = (evaluation: SQLWrapper) => sql<Pick<PointResult, 'id' | 'text' | 'verdict'>[] | null>`(
  select jsonb_agg(jsonb_build_object('id', point -> 'id', 'text', point -> 'text', 'verdict', point -> 'verdict'))
  from jsonb_array_elements(${evaluation} -> 'key_points') as points (point)
)`;

/** Every question of a submission, answered or not, as the actor may see it. */
function questionResults(actor: Actor) {
  const { revisedScore, finalScore } = resultFor(actor);
  const items = sql`coalesce(
    case when ${revisedScore} is not null then ${reviews.itemScores} end,
    (select ${itemScoresIn(runs.evaluation)} from ${runs} where ${runs.id} = ${standingRunId})
  )`;
  const blank = sql`${answers.id} is null`;
  return sql<QuestionResult[]>`(
    select jsonb_agg(jsonb_build_object(
      'questionId', ${questionSnapshots.questionId},
      'reviewId', ${reviews.id},
      'number', ${questionSnapshots.number},
      'title', ${questionSnapshots.title},
      'points', ${questionSnapshots.content} -> 'points',
      'blank', ${blank},
      'approved', ${blank} or ${reviews.status} = 'approved',
      'score', case when ${blank} then 0 else ${finalScore} end,
      'items', case when ${resultsVisibleTo(actor)} then ${items} end
    ) order by ${questionSnapshots.number}, ${questionSnapshots.questionId})
    from ${questionSnapshots}
    left join ${answers}
      on ${answers.submissionId} = ${submissions.id} and ${answers.questionId} = ${questionSnapshots.questionId}
    left join ${reviews} on ${reviews.answerId} = ${answers.id}
    where ${questionSnapshots.id} = any(${submissions.snapshotIds})
  )`;
}

function totalOf(questions: QuestionResult[]): number | null {
  const scored = questions.flatMap(({ points, score }) => (score === null ? [] : { points, score }));
  return scored.length === questions.length ? paperScore(scored) : null;
}

/** Newest first. */
export async function submissionResults(db: Db, actor: Actor, where: SQL) {
  const rows = await db
    .select({
      id: submissions.id,
      attemptId: submissions.attemptId,
      studentId: submissions.studentId,
      paperId: submissions.paperId,
      submittedAt: submissions.submittedAt,
      title: assessments.title,
      kind: assessments.kind,
      questions: questionResults(actor),
    })
    .from(submissions)
    .innerJoin(assessments, eq(assessments.id, submissions.assessmentId))
    .where(where)
    .orderBy(desc(submissions.id));
  return rows.map((row) => ({
    ...row,
    total: totalOf(row.questions),
    approved: row.questions.every(({ approved }) => approved),
  }));
}

export type SubmissionResult = Awaited<ReturnType<typeof submissionResults>>[number];

/** `rows` were read with a limit one higher, which tells whether there are more. */
const newestOf = <Row>(rows: Row[], limit: number) => ({
  rows: rows.slice(0, limit),
  scope: { limit, capped: rows.length > limit },
});

export async function newestResults(db: Db, actor: Actor, where: SQL, limit: number) {
  const newest = db
    .select({ id: submissions.id })
    .from(submissions)
    .where(where)
    .orderBy(desc(submissions.id))
    .limit(limit + 1);
  return newestOf(await submissionResults(db, actor, isAmong(submissions.id, newest)), limit);
}

export async function findAssessment(db: Db, id: number) {
  const [row] = await db
    .select({ title: assessments.title, kind: assessments.kind })
    .from(assessments)
    .where(and(eq(assessments.id, id), isLive));
  return found(row, MESSAGES.assessmentNotFound);
}

/** The newest approved answers, each beside the run that the teacher had before them. */
export async function approvedCases(db: Db, limit: number) {
  const newest = db
    .select({ id: reviews.id })
    .from(reviews)
    .where(sql`${reviews.status} = 'approved' and ${reviews.reviewedRunId} is not null`)
    .orderBy(desc(reviews.id))
    .limit(limit + 1);
  const rows = await db
    .select({
      kind: runs.judge,
      model: sql<string | null>`case when ${runs.judge} = 'llm' then ${runs.evaluation} #>> '{judge,model}' end`,
      markerScore: sql<number>`${runs.totalScore}`,
      markerItems: itemScoresIn(runs.evaluation),
      teacherScore: sql<number>`coalesce(${reviews.revisedScore}, ${runs.totalScore})`,
      teacherItems: reviews.itemScores,
      questionId: questionSnapshots.questionId,
      questionTitle: questionSnapshots.title,
      verdicts: verdictsIn(runs.evaluation),
      ticks: reviews.ticks,
    })
    .from(reviews)
    .innerJoin(runs, eq(runs.id, reviews.reviewedRunId))
    .innerJoin(questionSnapshots, eq(questionSnapshots.id, reviews.snapshotId))
    .where(isAmong(reviews.id, newest))
    .orderBy(desc(reviews.id));
  return newestOf(rows, limit);
}

export type ApprovedCase = Awaited<ReturnType<typeof approvedCases>>['rows'][number];
