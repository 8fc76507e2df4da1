import { and, asc, eq, isNull, or, sql } from 'drizzle-orm';
import { countCharacters } from '../../korean/count.ts';
import { enqueueRun } from '../marking/runs.ts';
import type { Context } from '../platform/context.ts';
import type { Db } from '../platform/db/database.ts';
import { prepared } from '../platform/db/prepared.ts';
import { questions } from '../platform/db/schema/papers.ts';
import { invalidField } from '../platform/http/errors.ts';
import { isAnswerableSince, type LockedAttempt } from './attempt-queries.ts';
import { originOf } from './rewrite-queries.ts';
import { currentSnapshotId, takeSnapshots } from './snapshots.ts';
import { writeSubmissionRows } from './submission-rows.ts';

export interface Work {
  /** Trimmed. One is blank only where its question has photos. */
  answers: { question_id: number; content: string }[];
  enteredByName: string | null;
  /** The drafts, submitted by the server when time ran out. */
  automatic?: boolean;
}

export const textsByQuestion = (work: Work) =>
  new Map(work.answers.map((answer) => [answer.question_id, answer.content]));

const questionsOfWork = prepared('questions-of-work', (tx) => {
  const isAnswered = sql`${questions.id} = any(${sql.placeholder('answered')})`;
  return tx
    .select({ id: questions.id, snapshotId: currentSnapshotId })
    .from(questions)
    .where(
      and(
        eq(questions.paperId, sql.placeholder('paperId')),
        or(isNull(questions.deletedAt), and(isAnswered, isAnswerableSince(sql.placeholder('since')))),
      ),
    )
    .orderBy(asc(questions.number), asc(questions.id));
});

/** The paper's questions in order, with any deleted one that the work answers. Refuses an answer to any other. */
async function questionsFor(tx: Db, attempt: LockedAttempt, work: Work) {
  const answered = work.answers.map((answer) => answer.question_id);
  if (new Set(answered).size < answered.length) {
    throw invalidField('answers', '한 문제에 답안을 두 개 이상 제출할 수 없습니다.');
  }
  // Staff type before their attempt exists, so its time says nothing of what they had before them.
  // A draft was checked when it was saved.
  const since = work.enteredByName || work.automatic ? '-infinity' : attempt.invitedAt.toISOString();
  const rows = await questionsOfWork(tx).execute({ paperId: attempt.paperId, answered, since });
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
  const texts = textsByQuestion(work);
  let characters = 0;
  const answers = snapshots.flatMap(({ id, questionId }) => {
    const content = texts.get(questionId);
    if (content === undefined) return [];
    const { withSpaces, withoutSpaces } = countCharacters(content);
    characters += withSpaces;
    return { question_id: questionId, snapshot_id: id, content, word_count: withoutSpaces };
  });
  const submission = {
    submittedAt,
    automatic: work.automatic ?? false,
    enteredByName: work.enteredByName,
    characters,
    snapshotIds: snapshots.map(({ id }) => id),
    answers,
  };
  const { submissionId, runIds } = await writeSubmissionRows(tx, attempt, submission, ctx.now());
  for (const id of runIds) await enqueueRun(ctx, tx, { id, judge: 'rules', turn: 0 });
  return submissionId;
}
