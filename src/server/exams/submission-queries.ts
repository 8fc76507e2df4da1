import { and, desc, eq, type SQL, sql } from 'drizzle-orm';
import type { PageQuery } from '../../contract/common.ts';
import { isReleased } from '../papers/assignments.ts';
import type { Db } from '../platform/db/database.ts';
import { users } from '../platform/db/schema/accounts.ts';
import { assessments } from '../platform/db/schema/assessments.ts';
import { papers, questionSnapshots, universities } from '../platform/db/schema/papers.ts';
import { answers, reviews, submissions } from '../platform/db/schema/submissions.ts';
import { isAmong } from '../platform/db/sql.ts';
import type { Actor } from '../platform/sessions.ts';
import { paperWithoutPassages } from './assessment-queries.ts';
import { ownWorkOnly, submissionsVisibleTo, type Viewer } from './policy.ts';
import { preparedForViewer } from './prepared-for-viewer.ts';
import { resultFor } from './release.ts';
import { selectOverReviews } from './result-joins.ts';
import { findSubmissions, type SubmissionFilter } from './submission-filters.ts';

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
    .where(and(submissionsVisibleTo(actor), where))
    .orderBy(desc(submissions.id));
}

export type SubmissionRow = Awaited<ReturnType<typeof selectSubmissions>>[number];

export async function listSubmissions(db: Db, actor: Actor, filter: SubmissionFilter, { skip, limit }: PageQuery) {
  const { where, total } = await findSubmissions(db, {
    ...filter,
    studentId: ownWorkOnly(actor) ?? filter.studentId,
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
    final_score: resultFor(actor).finalScore,
  })
    .where(and(submissionsVisibleTo(actor), where))
    .orderBy(questionSnapshots.number, answers.questionId);
}

export type AnswerRow = Awaited<ReturnType<typeof selectAnswers>>[number];

function submissionReader(name: string, seenAs = (viewer: Viewer) => viewer) {
  const isAsked = sql`${submissions.id} = any(array(
    select json_array_elements_text(${sql.placeholder('ids')}::text::json)::integer
  ))`;
  const rows = preparedForViewer(`${name}-submissions`, (db, viewer) => selectSubmissions(db, seenAs(viewer), isAsked));
  const answered = preparedForViewer(`${name}-answers`, (db, viewer) => selectAnswers(db, seenAs(viewer), isAsked));
  return async (db: Db, actor: Actor, ids: number[]) => {
    const values = { ids: JSON.stringify(ids), actorId: actor.id };
    return { rows: await rows(db, actor).execute(values), answered: await answered(db, actor).execute(values) };
  };
}

export const readSubmissions = submissionReader('visible');

/** For the replies to the submits of one role: each as its own sender sees it, whoever the actor is. */
export const readJustSubmitted = submissionReader('submitted', (viewer) => ({ ...viewer, id: submissions.studentId }));

export function answerTextsOf(db: Db, submissionId: number) {
  return db
    .select({ question_id: answers.questionId, content: answers.content })
    .from(answers)
    .where(eq(answers.submissionId, submissionId))
    .orderBy(answers.id);
}
