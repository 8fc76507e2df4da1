import { and, desc, eq, inArray, sql } from 'drizzle-orm';
import type { Parsed } from '../../contract/calls.ts';
import { LIMITS } from '../../contract/limits.ts';
import type { Db } from '../platform/db/database.ts';
import { users } from '../platform/db/schema/accounts.ts';
import { assessments } from '../platform/db/schema/assessments.ts';
import { questionSnapshots } from '../platform/db/schema/papers.ts';
import { answers, reviews, submissions } from '../platform/db/schema/submissions.ts';
import { theRow } from '../platform/db/sql.ts';
import { snapshotTitle } from '../submissions/snapshots.ts';
import { needsAttention } from './queries.ts';

const MOST_GROUPS = 200;

const isWaiting = sql`${reviews.status} = 'pending_review'`;
const progress = {
  waiting: sql<number>`(count(*) filter (where ${isWaiting}))::integer`,
  approved: sql<number>`(count(*) filter (where not ${isWaiting}))::integer`,
};

export async function readQueue(db: Db, { assessment_id, question_id }: Parsed<'GET /review-queue', 'query'>) {
  const chosen = and(
    assessment_id ? eq(submissions.assessmentId, assessment_id) : undefined,
    question_id ? eq(answers.questionId, question_id) : undefined,
  );
  const items = await db
    .select({
      id: reviews.id,
      student_name: users.name,
      question_number: questionSnapshots.number,
      question_title: snapshotTitle,
      assessment_title: assessments.title,
      needs_attention: needsAttention,
    })
    .from(reviews)
    .innerJoin(answers, eq(answers.id, reviews.answerId))
    .innerJoin(submissions, eq(submissions.id, answers.submissionId))
    .innerJoin(assessments, eq(assessments.id, submissions.assessmentId))
    .innerJoin(users, eq(users.id, submissions.studentId))
    .innerJoin(questionSnapshots, eq(questionSnapshots.id, answers.snapshotId))
    .where(and(isWaiting, chosen))
    .orderBy(desc(needsAttention), assessments.id, questionSnapshots.number, answers.questionId, submissions.id)
    .limit(LIMITS.pageSize);
  // Left joins, which the planner drops when no filter needs them.
  const { waiting, approved } = theRow(
    await db
      .select(progress)
      .from(reviews)
      .leftJoin(answers, eq(answers.id, reviews.answerId))
      .leftJoin(submissions, eq(submissions.id, answers.submissionId))
      .where(chosen),
  );
  return { items, total: waiting, approved };
}

/** Assigned work before personal practice, which is plentiful and would crowd it out; then the newest. */
export async function readQueueGroups(db: Db) {
  const isPractice = sql<boolean>`${assessments.kind} = 'practice'`;
  const groups = await db
    .select({ id: assessments.id, title: assessments.title, is_practice: isPractice, ...progress })
    .from(reviews)
    .innerJoin(answers, eq(answers.id, reviews.answerId))
    .innerJoin(submissions, eq(submissions.id, answers.submissionId))
    .innerJoin(assessments, eq(assessments.id, submissions.assessmentId))
    .groupBy(assessments.id)
    .orderBy(desc(sql`bool_or(${isWaiting})`), isPractice, desc(assessments.id))
    .limit(MOST_GROUPS);
  const groupIds = groups.map(({ id }) => id);
  const counted = db
    .select({
      assessmentId: submissions.assessmentId,
      snapshotId: sql<number>`max(${answers.snapshotId})`.as('newest_snapshot_id'),
      waiting: progress.waiting.as('waiting'),
      approved: progress.approved.as('approved'),
    })
    .from(reviews)
    .innerJoin(answers, eq(answers.id, reviews.answerId))
    .innerJoin(submissions, eq(submissions.id, answers.submissionId))
    .where(inArray(submissions.assessmentId, groupIds))
    .groupBy(submissions.assessmentId, answers.questionId)
    .as('counted');
  const questions = await db
    .select({
      assessmentId: counted.assessmentId,
      id: questionSnapshots.questionId,
      number: questionSnapshots.number,
      title: snapshotTitle,
      waiting: counted.waiting,
      approved: counted.approved,
    })
    .from(counted)
    .innerJoin(questionSnapshots, eq(questionSnapshots.id, counted.snapshotId))
    .orderBy(questionSnapshots.number, questionSnapshots.questionId);
  return groups.map((group) => ({
    ...group,
    questions: questions.filter(({ assessmentId }) => assessmentId === group.id),
  }));
}
