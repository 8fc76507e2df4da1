import { and, count, eq, inArray, or, type SQL, sql } from 'drizzle-orm';
import type { ReviewStatus } from '../../contract/calls/reviews.ts';
import type { Parsed } from '../../contract/calls.ts';
import { reviewsVisibleTo } from '../exams/policy.ts';
import { papersTitled } from '../exams/submission-filters.ts';
import { inClass, inClassWhere } from '../people/classes/queries.ts';
import type { Db } from '../platform/db/database.ts';
import { users } from '../platform/db/schema/accounts.ts';
import { assessments } from '../platform/db/schema/assessments.ts';
import { classes } from '../platform/db/schema/classes.ts';
import { papers, questionSnapshots, questions } from '../platform/db/schema/papers.ts';
import { reviews } from '../platform/db/schema/submissions.ts';
import { matches } from '../platform/db/sql.ts';
import type { Actor } from '../platform/sessions.ts';
import { seesDesk } from './policy.ts';

type ReviewFilter = Omit<Parsed<'GET /reviews', 'query'>, 'skip' | 'limit'>;

export const awaitsApproval = sql<boolean>`(${reviews.status} = 'pending_review' and ${reviews.handedInAt} is not null)`;

/** `where` may name columns of the snapshot and of its question. */
export const onQuestions = (db: Db, where: SQL | undefined) =>
  inArray(
    reviews.snapshotId,
    db
      .select({ id: questionSnapshots.id })
      .from(questionSnapshots)
      .innerJoin(questions, eq(questions.id, questionSnapshots.questionId))
      .where(where),
  );

export const byStudents = (db: Db, where: SQL | undefined) =>
  inArray(reviews.studentId, db.select({ id: users.id }).from(users).where(where));

/** Never looks at a rubric, an evaluation or a score, so that a list's length tells a student nothing of them. */
const matchesSearch = (db: Db, search: string) =>
  or(
    byStudents(db, or(matches(search, users.name), inClassWhere(matches(search, classes.name)))),
    inArray(
      reviews.assessmentId,
      db.select({ id: assessments.id }).from(assessments).where(matches(search, assessments.title)),
    ),
    onQuestions(db, or(matches(search, questionSnapshots.title), inArray(questions.paperId, papersTitled(db, search)))),
  );

const papersOf = (db: Db, universityId: number) =>
  db.select({ id: papers.id }).from(papers).where(eq(papers.universityId, universityId));

/** The condition on `reviews` alone, and counts that ignore the status asked for. */
export async function findReviews(db: Db, actor: Actor, filter: ReviewFilter) {
  const { student_id, class_name, assessment_id, exam_paper_id, question_id, university_id, search, status } = filter;
  const asked = and(
    university_id ? inArray(questions.paperId, papersOf(db, university_id)) : undefined,
    exam_paper_id ? eq(questions.paperId, exam_paper_id) : undefined,
    question_id ? eq(questions.id, question_id) : undefined,
  );
  const where = and(
    reviewsVisibleTo(actor),
    student_id ? eq(reviews.studentId, student_id) : undefined,
    assessment_id ? eq(reviews.assessmentId, assessment_id) : undefined,
    class_name ? byStudents(db, inClass(class_name)) : undefined,
    filter.marker_id && seesDesk(actor) ? eq(reviews.markerId, filter.marker_id) : undefined,
    filter.handed_in === 'true' && seesDesk(actor) ? awaitsApproval : undefined,
    asked && onQuestions(db, asked),
    search ? matchesSearch(db, search) : undefined,
  );
  const parts = await db
    .select({ status: reviews.status, size: count() })
    .from(reviews)
    .where(where)
    .groupBy(reviews.status);
  const sizeOf = (wanted: ReviewStatus) => parts.find((part) => part.status === wanted)?.size ?? 0;
  const [pending_review, approved] = [sizeOf('pending_review'), sizeOf('approved')];
  return {
    where: and(where, status && eq(reviews.status, status)),
    counts: { all: pending_review + approved, pending_review, approved },
  };
}
