import { and, desc, eq, type Placeholder, type SQL, sql } from 'drizzle-orm';
import type { PageQuery } from '../../contract/common.ts';
import { isReleased } from '../papers/assignments.ts';
import type { Db } from '../platform/db/database.ts';
import { prepared } from '../platform/db/prepared.ts';
import { users } from '../platform/db/schema/accounts.ts';
import { assessments } from '../platform/db/schema/assessments.ts';
import { papers, questionSnapshots, universities } from '../platform/db/schema/papers.ts';
import { answers, reviews, submissions } from '../platform/db/schema/submissions.ts';
import { isAmong } from '../platform/db/sql.ts';
import type { Actor } from '../platform/sessions.ts';
import { paperWithoutPassages } from './assessment-queries.ts';
import { resultFor } from './release.ts';
import { selectOverReviews } from './result-joins.ts';
import { findSubmissions, type SubmissionFilter } from './submission-filters.ts';

/** An actor, or in a prepared statement the place for one. */
export type Viewer = Pick<Actor, 'role'> & { id: number | Placeholder };

/** Part of every query that reads submissions for a caller. */
export const visibleTo = (actor: Viewer) =>
  actor.role === 'teacher' ? undefined : eq(submissions.studentId, actor.id);

function selectSubmissions(db: Db, actor: Viewer, where: SQL) {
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

export async function listSubmissions(db: Db, actor: Actor, filter: SubmissionFilter, { skip, limit }: PageQuery) {
  const { where, total } = await findSubmissions(db, {
    ...filter,
    studentId: actor.role === 'teacher' ? filter.studentId : actor.id,
  });
  const page = db
    .select({ id: submissions.id })
    .from(submissions)
    .where(where)
    .orderBy(desc(submissions.id))
    .limit(limit)
    .offset(skip);
  return { rows: await selectSubmissions(db, actor, isAmong(submissions.id, page)), total };
}

/** Answers as the caller may see them, in question order. */
export function selectAnswers(db: Db, actor: Viewer, where: SQL | undefined) {
  return selectOverReviews(db, {
    id: answers.id,
    submission_id: answers.submissionId,
    question_id: answers.questionId,
    question_number: questionSnapshots.number,
    question_title: questionSnapshots.title,
    content: answers.content,
    wordCount: answers.wordCount,
    created_at: submissions.submittedAt,
    review_id: reviews.id,
    review_status: reviews.status,
    released: isReleased(),
    final_score: resultFor(actor.role).finalScore,
  })
    .where(and(visibleTo(actor), where))
    .orderBy(questionSnapshots.number, answers.questionId);
}

export type AnswerRow = Awaited<ReturnType<typeof selectAnswers>>[number];

function statementsFor(role: Actor['role']) {
  const viewer = { role, id: sql.placeholder('actorId') };
  const isAsked = eq(submissions.id, sql.placeholder('id'));
  return {
    submission: prepared(`submission-for-${role}`, (db) => selectSubmissions(db, viewer, isAsked)),
    answers: prepared(`answers-for-${role}`, (db) => selectAnswers(db, viewer, isAsked)),
  };
}

const ONE_SUBMISSION = { teacher: statementsFor('teacher'), student: statementsFor('student') };

/** Prepared, since it is the reply to every submit. */
export async function findSubmission(db: Db, actor: Actor, id: number) {
  const statements = ONE_SUBMISSION[actor.role];
  const [row] = await statements.submission(db).execute({ id, actorId: actor.id });
  return row && { row, answered: await statements.answers(db).execute({ id, actorId: actor.id }) };
}

export function answerTextsOf(db: Db, submissionId: number) {
  return db
    .select({ question_id: answers.questionId, content: answers.content })
    .from(answers)
    .where(eq(answers.submissionId, submissionId))
    .orderBy(answers.id);
}
