import { and, count, desc, eq, exists, inArray, isNull, type SQL, sql } from 'drizzle-orm';
import { isLive } from '../../exams/policy.ts';
import { selectOverReviews } from '../../exams/result-joins.ts';
import { isEnrolled } from '../../people/classes/queries.ts';
import { isStudentRow } from '../../people/policy.ts';
import type { Db } from '../../platform/db/database.ts';
import { users } from '../../platform/db/schema/accounts.ts';
import { assessments, attempts } from '../../platform/db/schema/assessments.ts';
import { papers, questionSnapshots } from '../../platform/db/schema/papers.ts';
import { answers, reviews, runs, submissions } from '../../platform/db/schema/submissions.ts';
import { inHangulOrder, isAmong, theRow } from '../../platform/db/sql.ts';
import { needsAttention } from '../../reviewing/queries.ts';

// Each query reads a fixed number of the newest rows through an index, so a long history costs nothing.
const PENDING_LOOKED_AT = 1_000;
const ASSESSMENTS_LOOKED_AT = 30;
const LINES_SHOWN = 6;
const NAMES_SHOWN = 8;

const newestPending = (db: Db) =>
  db
    .select({
      id: reviews.id,
      latest: reviews.latestRunId,
      done: reviews.latestDoneRunId,
      flagged: reviews.latestIsFlagged,
      isPractice: reviews.isPractice,
    })
    .from(reviews)
    .where(eq(reviews.status, 'pending_review'))
    .orderBy(desc(reviews.id))
    .limit(PENDING_LOOKED_AT)
    .as('pending');

function answerLines(db: Db, reviewIds: SQL) {
  return selectOverReviews(db, {
    review_id: reviews.id,
    answer_id: answers.id,
    student_name: users.name,
    assessment_title: assessments.title,
    question_number: questionSnapshots.number,
    question_title: questionSnapshots.title,
    is_practice: reviews.isPractice,
    submitted_at: submissions.submittedAt,
    score: sql<number | null>`(select done.total_score from ${runs} done where done.id = ${reviews.latestDoneRunId})`,
    error: runs.error,
    needs_attention: needsAttention,
  })
    .leftJoin(runs, eq(runs.id, reviews.latestRunId))
    .where(reviewIds)
    .orderBy(desc(needsAttention), reviews.isPractice, reviews.id);
}

export async function waitingAnswers(db: Db) {
  const pending = newestPending(db);
  const first = db
    .select({ id: pending.id })
    .from(pending)
    .orderBy(desc(pending.flagged), pending.isPractice, pending.id)
    .limit(LINES_SHOWN);
  const seen = await db.$count(reviews, eq(reviews.status, 'pending_review'));
  return {
    total: Math.min(seen, PENDING_LOOKED_AT),
    capped: seen > PENDING_LOOKED_AT,
    items: await answerLines(db, isAmong(reviews.id, first)),
  };
}

export async function failedMarking(db: Db) {
  const pending = newestPending(db);
  const latestState = db.select({ state: runs.state }).from(runs).where(eq(runs.id, sql`pending.latest_run_id`));
  const failed = await db
    .select({ id: pending.id })
    .from(pending)
    .where(sql`${pending.latest} is distinct from ${pending.done} and ${latestState} = 'failed'`)
    .orderBy(pending.id);
  const shown = failed.slice(0, LINES_SHOWN).map(({ id }) => id);
  return { total: failed.length, items: await answerLines(db, inArray(reviews.id, shown)) };
}

const liveAssignments = (db: Db, where?: SQL) =>
  db
    .select({ id: assessments.id, title: assessments.title })
    .from(assessments)
    .innerJoin(papers, eq(papers.id, assessments.paperId))
    .where(and(eq(assessments.kind, 'assigned'), isLive, where));

export async function unsubmittedWork(db: Db) {
  const newest = liveAssignments(db).orderBy(desc(assessments.id)).limit(ASSESSMENTS_LOOKED_AT).as('newest');
  const missing = and(isNull(attempts.submittedAt), isEnrolled);
  const names = sql`array_agg(${users.name} order by ${inHangulOrder(users.name)}) filter (where ${missing})`;
  const progress = db
    .select({
      participants: count().as('participants'),
      missing: sql<number>`(count(*) filter (where ${missing}))::integer`.as('missing'),
      names: sql<string[]>`to_jsonb((${names})[1:${NAMES_SHOWN}])`.as('names'),
    })
    .from(attempts)
    .innerJoin(users, eq(users.id, attempts.studentId))
    .where(eq(attempts.assessmentId, newest.id))
    .as('progress');
  const open = await db
    .select({
      assessment_id: newest.id,
      title: newest.title,
      participant_count: progress.participants,
      missing_count: progress.missing,
      names: progress.names,
    })
    .from(newest)
    .innerJoinLateral(progress, sql`${progress.missing} > 0`)
    .orderBy(desc(newest.id));
  return { total: open.reduce((sum, row) => sum + row.missing_count, 0), items: open.slice(0, LINES_SHOWN) };
}

export function recentSubmissions(db: Db) {
  // An aggregate, since the planner answers `not exists` by reading every pending review.
  const allApproved = db
    .select({ approved: sql`bool_and(${reviews.status} = 'approved')` })
    .from(answers)
    .innerJoin(reviews, eq(reviews.answerId, answers.id))
    .where(eq(answers.submissionId, submissions.id));
  return db
    .select({
      submission_id: submissions.id,
      student_name: users.name,
      assessment_title: assessments.title,
      is_practice: sql<boolean>`${assessments.kind} = 'practice'`,
      submitted_at: submissions.submittedAt,
      approved: sql`${allApproved}`.mapWith(Boolean),
    })
    .from(submissions)
    .innerJoin(users, eq(users.id, submissions.studentId))
    .innerJoin(assessments, eq(assessments.id, submissions.assessmentId))
    .orderBy(desc(submissions.id))
    .limit(LINES_SHOWN);
}

export async function stepsTaken(db: Db) {
  const ownPaper = and(isNull(papers.deletedAt), eq(papers.isSample, false));
  const taken = {
    paper: exists(db.select({ id: papers.id }).from(papers).where(ownPaper)).mapWith(Boolean),
    student: exists(db.select({ id: users.id }).from(users).where(isStudentRow)).mapWith(Boolean),
    assessment: exists(liveAssignments(db, ownPaper)).mapWith(Boolean),
  };
  return theRow(await db.select(taken).from(sql`(values (1)) as one_row`));
}
