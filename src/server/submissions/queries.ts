import { and, desc, eq, inArray, or, type SQL, sql } from 'drizzle-orm';
import type { PageQuery } from '../../contract/common.ts';
import { paperWithoutPassages } from '../assessments/queries.ts';
import type { Db } from '../platform/db/database.ts';
import { users } from '../platform/db/schema/accounts.ts';
import { assessments } from '../platform/db/schema/assessments.ts';
import { papers, questionSnapshots, universities } from '../platform/db/schema/papers.ts';
import { answers, reviews, submissions } from '../platform/db/schema/submissions.ts';
import { matches } from '../platform/db/sql.ts';
import type { Actor } from '../platform/sessions.ts';
import { isReleased, resultFor } from '../reviews/release.ts';
import { snapshotTitle } from './snapshots.ts';

/** Part of every query that reads submissions for a caller. */
export const visibleTo = (actor: Actor) => (actor.role === 'teacher' ? undefined : eq(submissions.studentId, actor.id));

/** Searches the small tables first, rather than the same names once for each submission. */
export function byStudentOrPaper(db: Db, search: string) {
  return or(
    inArray(submissions.studentId, db.select({ id: users.id }).from(users).where(matches(search, users.name))),
    inArray(submissions.paperId, db.select({ id: papers.id }).from(papers).where(matches(search, papers.title))),
  );
}

export function searchSubmissions(db: Db, search: string | undefined) {
  if (!search) return undefined;
  const titled = db.select({ id: assessments.id }).from(assessments).where(matches(search, assessments.title));
  return or(byStudentOrPaper(db, search), inArray(submissions.assessmentId, titled));
}

export function selectSubmissions(db: Db, actor: Actor, where: SQL) {
  return db
    .select({
      submission: submissions,
      studentName: users.name,
      assessment: { title: assessments.title, kind: assessments.kind },
      paper: paperWithoutPassages,
      university: universities,
      /** Of every question, answered or not. */
      weights: sql<{ questionId: number; points: number | null }[]>`(
        select jsonb_agg(jsonb_build_object(
          'questionId', ${questionSnapshots.questionId}, 'points', ${questionSnapshots.content} -> 'points'
        ))
        from ${questionSnapshots} where ${questionSnapshots.id} = any(${submissions.snapshotIds})
      )`,
    })
    .from(submissions)
    .innerJoin(users, eq(users.id, submissions.studentId))
    .innerJoin(assessments, eq(assessments.id, submissions.assessmentId))
    .innerJoin(papers, eq(papers.id, submissions.paperId))
    .innerJoin(universities, eq(universities.id, papers.universityId))
    .where(and(visibleTo(actor), where))
    .orderBy(desc(submissions.id));
}

export type SubmissionRow = Awaited<ReturnType<typeof selectSubmissions>>[number];

export async function listSubmissions(db: Db, actor: Actor, filter: SQL | undefined, { skip, limit }: PageQuery) {
  const where = and(visibleTo(actor), filter);
  const page = db
    .select({ id: submissions.id })
    .from(submissions)
    .where(where)
    .orderBy(desc(submissions.id))
    .limit(limit)
    .offset(skip);
  return {
    rows: await selectSubmissions(db, actor, inArray(submissions.id, page)),
    total: await db.$count(submissions, where),
  };
}

/** Answers as the caller may see them, in question order. */
export function selectAnswers(db: Db, actor: Actor, where: SQL | undefined) {
  return db
    .select({
      id: answers.id,
      submission_id: answers.submissionId,
      question_id: answers.questionId,
      question_number: questionSnapshots.number,
      question_title: snapshotTitle,
      content: answers.content,
      wordCount: answers.wordCount,
      created_at: submissions.submittedAt,
      review_id: reviews.id,
      review_status: reviews.status,
      released: isReleased(),
      final_score: resultFor(actor.role).finalScore,
    })
    .from(answers)
    .innerJoin(submissions, eq(submissions.id, answers.submissionId))
    .innerJoin(assessments, eq(assessments.id, submissions.assessmentId))
    .innerJoin(questionSnapshots, eq(questionSnapshots.id, answers.snapshotId))
    .innerJoin(reviews, eq(reviews.answerId, answers.id))
    .where(and(visibleTo(actor), where))
    .orderBy(questionSnapshots.number, answers.questionId);
}

export type AnswerRow = Awaited<ReturnType<typeof selectAnswers>>[number];

export function answerTextsOf(db: Db, submissionId: number) {
  return db
    .select({ question_id: answers.questionId, content: answers.content })
    .from(answers)
    .where(eq(answers.submissionId, submissionId))
    .orderBy(answers.id);
}
