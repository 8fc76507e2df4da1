import { and, eq, exists, inArray, type SQL, sql } from 'drizzle-orm';
import { MESSAGES } from '../../contract/messages.ts';
import type { LengthRule, QuestionKind } from '../../contract/question.ts';
import { readPageMarks } from '../exams/page-marks.ts';
import { PAGE_ORDER, photoColumns } from '../exams/photo-queries.ts';
import { submissionsVisibleTo } from '../exams/policy.ts';
import type { Db } from '../platform/db/database.ts';
import { users } from '../platform/db/schema/accounts.ts';
import { questionSnapshots } from '../platform/db/schema/papers.ts';
import { photos } from '../platform/db/schema/photos.ts';
import { answers, reviews, submissions } from '../platform/db/schema/submissions.ts';
import { inHangulOrder, toPage } from '../platform/db/sql.ts';
import { found } from '../platform/http/errors.ts';
import { defineHandlers } from '../platform/http/handlers.ts';
import type { Actor } from '../platform/sessions.ts';
import { standingResults } from '../reviewing/standing.ts';
import { resultsVisibleTo } from './policy.ts';
import { findAssessment, submissionResults } from './queries.ts';

/** The same few queries, whether for one answer or for a class. */
async function printedAnswers(db: Db, actor: Actor, where: SQL | undefined) {
  const results = await standingResults(db, actor, and(where, resultsVisibleTo(actor)));
  const answerIds = results.map(({ answer_id }) => answer_id);
  const asked = await db
    .select({
      answerId: answers.id,
      instruction: sql<string>`${questionSnapshots.content} ->> 'instruction'`,
      kind: sql<QuestionKind>`coalesce(${questionSnapshots.content} ->> 'kind', 'essay')`,
      points: sql<number | null>`${questionSnapshots.content} -> 'points'`,
      length: sql<LengthRule | null>`${questionSnapshots.content} -> 'length'`,
    })
    .from(answers)
    .innerJoin(questionSnapshots, eq(questionSnapshots.id, answers.snapshotId))
    .where(inArray(answers.id, answerIds));
  const photographed = await db
    .select({ answerId: answers.id, photo: photoColumns })
    .from(answers)
    .innerJoin(submissions, eq(submissions.id, answers.submissionId))
    .innerJoin(photos, and(eq(photos.attemptId, submissions.attemptId), eq(photos.questionId, answers.questionId)))
    .where(inArray(answers.id, answerIds))
    .orderBy(...PAGE_ORDER);
  const marksOf = await readPageMarks(db, actor, [...new Set(photographed.map(({ answerId }) => answerId))]);
  const questions = new Map(asked.map(({ answerId, ...question }) => [answerId, question]));
  return results.flatMap((result) => {
    const question = questions.get(result.answer_id);
    const own = photographed.filter(({ answerId }) => answerId === result.answer_id).map(({ photo }) => photo);
    return question ? { ...result, ...question, photos: own, page_marks: marksOf(result.answer_id, own) } : [];
  });
}

/** In the order of `ids`. One that the actor may not see is left out. */
async function submissionSheets(db: Db, actor: Actor, ids: number[], wanted?: SQL) {
  const chosen = inArray(submissions.id, ids);
  const results = await submissionResults(db, actor, sql`${chosen} and ${submissionsVisibleTo(actor)}`);
  const printed = await printedAnswers(db, actor, and(chosen, wanted));
  return results
    .sort((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id))
    .map(({ id, questions, total }) => {
      const answers = printed.filter(({ submission_id }) => submission_id === id);
      // A total would give away the score of an answer that is not printed.
      const isWhole = answers.length === questions.filter(({ blank }) => !blank).length;
      return { answers, question_count: questions.length, total_score: isWhole ? total : null };
    });
}

export const printHandlers = defineHandlers({
  'GET /print/submissions/:id': async ({ params, actor }, { db }) => {
    const [sheets] = await submissionSheets(db, actor, [params.id]);
    return found(sheets, MESSAGES.submissionNotFound);
  },

  'GET /print/assessments/:id': async ({ params, query, actor }, { db }) => {
    const { title } = await findAssessment(db, params.id);
    const wanted = query.status === 'approved' ? eq(reviews.status, 'approved') : undefined;
    const wantedAnswers = db
      .select({ id: answers.id })
      .from(answers)
      .innerJoin(reviews, eq(reviews.answerId, answers.id))
      .where(and(eq(answers.submissionId, submissions.id), wanted));
    const submitted = await db
      .select({ id: submissions.id })
      .from(submissions)
      .innerJoin(users, eq(users.id, submissions.studentId))
      .where(and(eq(submissions.assessmentId, params.id), exists(wantedAnswers)))
      .orderBy(inHangulOrder(users.name), users.id);
    const ids = submitted.slice(query.skip, query.skip + query.limit).map(({ id }) => id);
    const items = await submissionSheets(db, actor, ids, wanted);
    return { ...toPage(items, submitted.length, query), title };
  },
});
