import { and, asc, eq, inArray, isNull, or, sql } from 'drizzle-orm';
import { countCharacters } from '../../korean/count.ts';
import { isAnswerableSince, type LockedAttempt } from '../attempts/queries.ts';
import { queueMarking } from '../marking/runs.ts';
import type { Context } from '../platform/context.ts';
import type { Db } from '../platform/db/database.ts';
import { attempts } from '../platform/db/schema/assessments.ts';
import { questions } from '../platform/db/schema/papers.ts';
import { answers, reviews, submissions } from '../platform/db/schema/submissions.ts';
import { theRow } from '../platform/db/sql.ts';
import { invalidField } from '../platform/http/errors.ts';
import { originOf } from '../rewrites/queries.ts';
import { takeSnapshots } from './snapshots.ts';

export interface Work {
  /** Trimmed. One is blank only where its question has photos. */
  answers: { question_id: number; content: string }[];
  enteredByName: string | null;
  /** The drafts, submitted by the server when time ran out. */
  automatic?: boolean;
}

export const textsByQuestion = (work: Work) =>
  new Map(work.answers.map((answer) => [answer.question_id, answer.content]));

/** The paper's questions in order, with any deleted one that the work answers. Refuses an answer to any other. */
async function questionsFor(tx: Db, attempt: LockedAttempt, work: Work) {
  const answered = work.answers.map((answer) => answer.question_id);
  if (new Set(answered).size < answered.length) {
    throw invalidField('answers', '한 문제에 답안을 두 개 이상 제출할 수 없습니다.');
  }
  // Staff type before their attempt exists, so its time says nothing of what they had before them.
  // A draft was checked when it was saved.
  const answerable =
    work.enteredByName || work.automatic
      ? undefined
      : isAnswerableSince(sql.param(attempt.invitedAt, attempts.invitedAt));
  const rows = await tx
    .select()
    .from(questions)
    .where(
      and(
        eq(questions.paperId, attempt.paperId),
        or(isNull(questions.deletedAt), and(inArray(questions.id, answered), answerable)),
      ),
    )
    .orderBy(asc(questions.number), asc(questions.id));
  if (!answered.every((id) => rows.some((row) => row.id === id))) {
    throw invalidField('answers', '이 시험지에 없는 문제의 답안이 있습니다.');
  }
  return rows;
}

/** A rewrite is marked against the question that the first answer was marked against. */
async function rewrittenSnapshot(tx: Db, attempt: LockedAttempt, work: Work) {
  const { snapshot } = await originOf(tx, attempt.assessmentId);
  if (work.answers.length > 1 || !textsByQuestion(work).has(snapshot.questionId)) {
    throw invalidField('answers', '다시 쓰는 문제의 답안 하나만 제출할 수 있습니다.');
  }
  return snapshot;
}

/**
 * The one way in which a submission comes to exist. Answers, reviews and marking jobs commit together. Returns its id.
 * Drafts stay: another device may have saved more.
 */
export async function storeSubmission(ctx: Context, tx: Db, attempt: LockedAttempt, work: Work): Promise<number> {
  // Dated by the deadline, however long the server took to notice.
  const submittedAt = (work.automatic ? attempt.deadlineAt : null) ?? ctx.now();
  const snapshots =
    attempt.kind === 'rewrite'
      ? [await rewrittenSnapshot(tx, attempt, work)]
      : await takeSnapshots(tx, await questionsFor(tx, attempt, work), submittedAt);
  await tx
    .update(attempts)
    .set({
      startedAt: attempt.startedAt ?? submittedAt,
      paperMinutes: attempt.startedAt ? attempt.paperMinutes : attempt.currentPaperMinutes,
      submittedAt,
      expiredAt: null,
      autoSubmitted: work.automatic ?? false,
      submittedCharacters: work.answers.reduce((sum, { content }) => sum + countCharacters(content).withSpaces, 0),
      submittedAnswers: work.answers.length,
    })
    .where(eq(attempts.id, attempt.id));
  const { submissionId } = theRow(
    await tx
      .insert(submissions)
      .values({
        attemptId: attempt.id,
        studentId: attempt.studentId,
        assessmentId: attempt.assessmentId,
        paperId: attempt.paperId,
        snapshotIds: snapshots.map(({ id }) => id),
        enteredByName: work.enteredByName,
        submittedAt,
      })
      .returning({ submissionId: submissions.id }),
  );

  const texts = textsByQuestion(work);
  const answerRows = snapshots.flatMap(({ id: snapshotId, questionId }) => {
    const content = texts.get(questionId);
    if (content === undefined) return [];
    return { submissionId, questionId, snapshotId, content, wordCount: countCharacters(content).withoutSpaces };
  });
  const stored = await tx
    .insert(answers)
    .values(answerRows)
    .returning({ answerId: answers.id, hasText: sql<boolean>`${answers.content} <> ''` });
  await tx.insert(reviews).values(stored.map(({ answerId }) => ({ answerId })));
  // A judge would give photos alone a 0, so they wait for the teacher.
  await queueMarking(
    ctx,
    tx,
    stored.filter(({ hasText }) => hasText).map(({ answerId }) => answerId),
  );
  return submissionId;
}
