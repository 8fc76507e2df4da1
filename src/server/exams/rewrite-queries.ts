import { and, eq, isNotNull, isNull, or, sql } from 'drizzle-orm';
import { MESSAGES } from '../../contract/messages.ts';
import { isReleased } from '../papers/assignments.ts';
import type { Db } from '../platform/db/database.ts';
import { prepared } from '../platform/db/prepared.ts';
import { assessments } from '../platform/db/schema/assessments.ts';
import { papers, questionSnapshots } from '../platform/db/schema/papers.ts';
import { rewrites } from '../platform/db/schema/rewrites.ts';
import { answers, submissions } from '../platform/db/schema/submissions.ts';
import { found } from '../platform/http/errors.ts';
import type { Actor } from '../platform/sessions.ts';
import { submissionsVisibleTo } from './policy.ts';
import { preparedForViewer } from './prepared-for-viewer.ts';
import { selectOverReviews } from './result-joins.ts';

const answerById = preparedForViewer('answer', (db, viewer) =>
  selectOverReviews(db, {
    answer: answers,
    studentId: submissions.studentId,
    settings: assessments.settings,
    released: isReleased(),
    paper: { id: papers.id, title: papers.title, deletedAt: papers.deletedAt },
    question: { number: questionSnapshots.number, title: questionSnapshots.title },
    link: rewrites,
  })
    .innerJoin(papers, eq(papers.id, submissions.paperId))
    .leftJoin(rewrites, eq(rewrites.assessmentId, assessments.id))
    .where(and(eq(answers.id, sql.placeholder('answerId')), submissionsVisibleTo(viewer))),
);

/** An answer that the caller may see. `link` is set if it is itself a rewrite. */
export async function getAnswer(db: Db, actor: Actor, answerId: number) {
  const [row] = await answerById(db, actor).execute({ answerId, actorId: actor.id });
  return found(row, MESSAGES.answerNotFound);
}

export type AnswerToRewrite = Awaited<ReturnType<typeof getAnswer>>;

const rewriteOfAnswer = prepared('rewrite-of-answer', (db) =>
  db
    .select({ assessment_id: rewrites.assessmentId, answer_id: answers.id })
    .from(rewrites)
    .innerJoin(assessments, eq(assessments.id, rewrites.assessmentId))
    .leftJoin(submissions, eq(submissions.assessmentId, assessments.id))
    .leftJoin(answers, eq(answers.submissionId, submissions.id))
    .where(
      and(
        eq(rewrites.answerId, sql.placeholder('answerId')),
        or(isNull(assessments.deletedAt), isNotNull(submissions.id)),
      ),
    ),
);

/** An answer has one rewrite at most. One that was deleted before it was submitted does not count. */
export async function findRewriteOf(db: Db, answerId: number) {
  const [rewrite] = await rewriteOfAnswer(db).execute({ answerId });
  return rewrite ?? null;
}

/** What a rewrite starts from: the earlier answer's id, and its question. */
export async function originOf(db: Db, assessmentId: number) {
  const [origin] = await db
    .select({ answerId: rewrites.answerId, snapshot: questionSnapshots })
    .from(rewrites)
    .innerJoin(questionSnapshots, eq(questionSnapshots.id, rewrites.snapshotId))
    .where(eq(rewrites.assessmentId, assessmentId));
  return found(origin, '다시 쓰기가 아닌 평가입니다.');
}
