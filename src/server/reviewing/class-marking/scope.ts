import { and, eq } from 'drizzle-orm';
import { MESSAGES } from '../../../contract/messages.ts';
import { isLive, reviewsVisibleTo } from '../../exams/policy.ts';
import type { Db } from '../../platform/db/database.ts';
import { assessments } from '../../platform/db/schema/assessments.ts';
import { questions } from '../../platform/db/schema/papers.ts';
import { reviews } from '../../platform/db/schema/submissions.ts';
import { found, HttpError } from '../../platform/http/errors.ts';
import type { Actor } from '../../platform/sessions.ts';
import { onQuestions } from '../filters.ts';
import { marksEveryAnswer } from '../policy.ts';

export interface ScopeIds {
  id: number;
  question_id: number;
}

/** An assessment's answers to one question, with that question as it is now. */
export async function readScope(db: Db, { id, question_id }: ScopeIds) {
  const [assessment] = await db
    .select({ title: assessments.title, paperId: assessments.paperId })
    .from(assessments)
    .where(and(eq(assessments.id, id), isLive));
  const { title, paperId } = found(assessment, MESSAGES.assessmentNotFound);
  const [question] = await db
    .select()
    .from(questions)
    .where(and(eq(questions.id, question_id), eq(questions.paperId, paperId)));
  return {
    assessmentTitle: title,
    question: found(question, MESSAGES.questionNotFound),
    where: and(eq(reviews.assessmentId, id), onQuestions(db, eq(questions.id, question_id))),
  };
}

/** Cut down to what the actor may mark. With none of its answers, an assistant does not get the question either. */
export async function readScopeFor(db: Db, actor: Actor, ids: ScopeIds) {
  const scope = await readScope(db, ids);
  const where = and(scope.where, reviewsVisibleTo(actor));
  if (!marksEveryAnswer(actor) && (await db.$count(reviews, where)) === 0) {
    throw new HttpError(404, { detail: '이 문제에는 내게 배정된 답안이 없습니다.' });
  }
  return { ...scope, where };
}

export type Scope = Awaited<ReturnType<typeof readScope>>;
