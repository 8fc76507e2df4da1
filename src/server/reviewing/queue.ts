import { and, desc, eq, inArray, notInArray, type SQL, type SQLWrapper, sql } from 'drizzle-orm';
import type { ReviewStatus } from '../../contract/calls/reviews.ts';
import type { Parsed } from '../../contract/calls.ts';
import { LIMITS } from '../../contract/limits.ts';
import { sum } from '../../contract/scores.ts';
import { reviewsVisibleTo } from '../exams/policy.ts';
import { selectOverReviews } from '../exams/result-joins.ts';
import type { Db } from '../platform/db/database.ts';
import { users } from '../platform/db/schema/accounts.ts';
import { assessments } from '../platform/db/schema/assessments.ts';
import { questionSnapshots } from '../platform/db/schema/papers.ts';
import { answers, reviews, submissions } from '../platform/db/schema/submissions.ts';
import { isAmong } from '../platform/db/sql.ts';
import type { Actor } from '../platform/sessions.ts';
import { findReviews } from './filters.ts';
import { queueOf } from './policy.ts';
import { needsAttention } from './queries.ts';

const MOST_GROUPS = 200;

export async function readQueue(db: Db, actor: Actor, chosen: Parsed<'GET /review-queue', 'query'>) {
  const { among, waits } = queueOf(actor);
  const own = and(among, (await findReviews(db, actor, chosen)).where);
  const where = and(own, waits);
  // The index `reviews_queue` knows this much of the order, so the last assessment that fits is taken whole.
  const byAssessment = [desc(reviews.latestIsFlagged), reviews.assessmentId];
  const first = sql`(
    select ${reviews.id} from ${reviews} where ${where}
    order by ${sql.join(byAssessment, sql`, `)} fetch first ${LIMITS.pageSize} rows with ties
  )`;
  const items = await selectOverReviews(db, {
    id: reviews.id,
    student_name: users.name,
    question_number: questionSnapshots.number,
    question_title: questionSnapshots.title,
    assessment_title: assessments.title,
    needs_attention: needsAttention,
  })
    .where(isAmong(reviews.id, first))
    .orderBy(...byAssessment, questionSnapshots.number, answers.questionId, submissions.id)
    .limit(LIMITS.pageSize);
  const total = await db.$count(reviews, where);
  return { items, total, approved: (await db.$count(reviews, own)) - total };
}

/** Assigned work before personal practice, which is plentiful and would crowd it out; then the newest. */
function assessmentsWith(db: Db, among: SQL | undefined, status: ReviewStatus, taken: number[]) {
  const first = db
    .selectDistinct({ isPractice: reviews.isPractice, id: reviews.assessmentId })
    .from(reviews)
    .where(and(among, eq(reviews.status, status), notInArray(reviews.assessmentId, taken)))
    .orderBy(reviews.isPractice, desc(reviews.assessmentId))
    .limit(MOST_GROUPS - taken.length)
    .as('first');
  // A look-up for each row, since as a join the planner reads every assessment.
  const title = db.select({ title: assessments.title }).from(assessments).where(eq(assessments.id, first.id));
  return db
    .select({ id: first.id, title: sql<string>`${title}`, is_practice: first.isPractice })
    .from(first)
    .orderBy(first.isPractice, desc(first.id));
}

/** A question that was edited between submissions goes by its newest snapshot. */
function questionsOf(db: Db, actor: Actor, assessmentIds: number[]) {
  const { among, waits } = queueOf(actor);
  const bySnapshot = db
    .select({
      assessmentId: reviews.assessmentId,
      snapshotId: reviews.snapshotId,
      waiting: sql`count(*) filter (where ${waits})`.as('waiting'),
      approved: sql`count(*) filter (where not ${waits})`.as('approved'),
    })
    .from(reviews)
    .where(and(among, inArray(reviews.assessmentId, assessmentIds)))
    .groupBy(reviews.assessmentId, reviews.snapshotId)
    .as('by_snapshot');
  const newest = <Value>(column: SQLWrapper) =>
    sql<Value>`(array_agg(${column} order by ${questionSnapshots.id} desc))[1]`;
  return db
    .select({
      assessmentId: bySnapshot.assessmentId,
      id: questionSnapshots.questionId,
      number: newest<number>(questionSnapshots.number),
      title: newest<string>(questionSnapshots.title),
      waiting: sql<number>`sum(${bySnapshot.waiting})::integer`,
      approved: sql<number>`sum(${bySnapshot.approved})::integer`,
    })
    .from(bySnapshot)
    .innerJoin(questionSnapshots, eq(questionSnapshots.id, bySnapshot.snapshotId))
    .groupBy(bySnapshot.assessmentId, questionSnapshots.questionId)
    .orderBy(({ number, id }) => [number, id]);
}

export async function readQueueGroups(db: Db, actor: Actor) {
  const among = reviewsVisibleTo(actor);
  const idsOf = (groups: { id: number }[]) => groups.map(({ id }) => id);
  const unfinished = await assessmentsWith(db, among, 'pending_review', []);
  const groups = [...unfinished, ...(await assessmentsWith(db, among, 'approved', idsOf(unfinished)))];
  const all = await questionsOf(db, actor, idsOf(groups));
  return groups.map((group) => {
    const questions = all.filter(({ assessmentId }) => assessmentId === group.id);
    const total = (count: 'waiting' | 'approved') => sum(questions.map((question) => question[count]));
    return { ...group, waiting: total('waiting'), approved: total('approved'), questions };
  });
}
