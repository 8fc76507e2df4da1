import { and, eq, inArray, or, type SQL, sql } from 'drizzle-orm';
import type { Parsed } from '../../contract/calls.ts';
import { papersTitled, studentsNamed } from '../exams/submission-filters.ts';
import type { Db } from '../platform/db/database.ts';
import { findRows, findRowsOfGroups, type Group, isInAny, type List } from '../platform/db/find-rows.ts';
import { papers, questionSnapshots, questions } from '../platform/db/schema/papers.ts';
import { reviews } from '../platform/db/schema/submissions.ts';
import { isAmong, matches } from '../platform/db/sql.ts';

type ReviewFilter = Omit<Parsed<'GET /reviews', 'query'>, 'skip' | 'limit'>;

/** `where` may name columns of the snapshot and of its question. */
const onQuestions = (db: Db, where: SQL | undefined): Group => ({
  scope: 'snapshot',
  column: reviews.snapshotId,
  ids: db
    .select({ id: questionSnapshots.id })
    .from(questionSnapshots)
    .innerJoin(questions, eq(questions.id, questionSnapshots.questionId))
    .where(where),
});

/** Never looks at a rubric, an evaluation or a score, so that a list's length tells a student nothing of them. */
const groupsFound = (db: Db, search: string) => ({
  students: studentsNamed(db, search, reviews.studentId),
  works: [
    onQuestions(db, or(matches(search, questionSnapshots.title), inArray(questions.paperId, papersTitled(db, search)))),
  ],
});

/** For many rows: the ids are found once. */
const isIn = ({ column, ids }: Group) => inArray(column, ids);

const papersOf = (db: Db, universityId: number) =>
  db.select({ id: papers.id }).from(papers).where(eq(papers.universityId, universityId));

/** The condition on `reviews` alone, and counts that ignore the status asked for. */
export async function findReviews(db: Db, filter: ReviewFilter) {
  const { student_id, assessment_id, exam_paper_id, question_id, university_id, search, status } = filter;
  const list: List = {
    table: reviews,
    counted: sql`${reviews.status}`,
    kinds: ['pending_review', 'approved'],
    wanted: status,
  };
  const asked = and(
    university_id ? inArray(questions.paperId, papersOf(db, university_id)) : undefined,
    exam_paper_id ? eq(questions.paperId, exam_paper_id) : undefined,
    question_id ? eq(questions.id, question_id) : undefined,
  );
  const whose = and(
    student_id ? eq(reviews.studentId, student_id) : undefined,
    assessment_id ? eq(reviews.assessmentId, assessment_id) : undefined,
  );
  const onAsked = asked && onQuestions(db, asked);
  const found = search ? groupsFound(db, search) : undefined;
  // Tallies can count a search or a choice of questions, but not one within the other.
  const tallied = whose || (found && onAsked) ? undefined : (found ?? (onAsked && { works: [onAsked] }));
  const isFound = found && (whose ? isInAny(found) : or(...[found.students, ...found.works].map(isIn)));
  const { where, counts } = await (tallied
    ? findRowsOfGroups(db, list, tallied)
    : findRows(db, list, and(whose, onAsked && isAmong(onAsked.column, onAsked.ids), isFound)));
  const { pending_review, approved } = counts;
  return { where, counts: { all: pending_review + approved, pending_review, approved } };
}
