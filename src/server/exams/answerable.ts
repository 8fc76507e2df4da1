// Which questions an attempt may answer, and as which snapshots.
import { asc, eq, sql } from 'drizzle-orm';
import { MESSAGES } from '../../contract/messages.ts';
import type { Db } from '../platform/db/database.ts';
import { prepared } from '../platform/db/prepared.ts';
import { questions } from '../platform/db/schema/papers.ts';
import { invalidField, notFound } from '../platform/http/errors.ts';
import { asks } from './asked.ts';
import type { LockedAttempt } from './attempt-queries.ts';
import { originOf } from './rewrite-queries.ts';
import { currentSnapshotId, takeSnapshots } from './snapshots.ts';
import type { Work } from './work.ts';

/** A question deleted after the attempt was opened can still be answered, so that no writing is lost with it. */
const isAnswerable = ({ deletedAt }: { deletedAt: Date | null }, attempt: LockedAttempt) =>
  deletedAt === null || deletedAt >= attempt.invitedAt;

export async function canAnswer(tx: Db, attempt: LockedAttempt, questionId: number): Promise<boolean> {
  if (attempt.kind === 'rewrite') return (await originOf(tx, attempt.assessmentId)).snapshot.questionId === questionId;
  const [question] = await tx
    .select({ paperId: questions.paperId, deletedAt: questions.deletedAt })
    .from(questions)
    .where(eq(questions.id, questionId));
  return question?.paperId === attempt.paperId && asks(attempt, questionId) && isAnswerable(question, attempt);
}

export async function requireAnswerable(tx: Db, attempt: LockedAttempt, questionId: number): Promise<void> {
  if (!(await canAnswer(tx, attempt, questionId))) throw notFound(MESSAGES.questionNotFound);
}

const questionsOfPaper = prepared('questions-to-submit', (tx) =>
  tx
    .select({
      id: questions.id,
      deletedAt: questions.deletedAt,
      snapshotId: currentSnapshotId,
    })
    .from(questions)
    .where(eq(questions.paperId, sql.placeholder('paperId')))
    .orderBy(asc(questions.number), asc(questions.id)),
);

export interface AskedQuestion {
  questionId: number;
  snapshotId: number;
}

/** A rewrite is marked against the question that the first answer was marked against. */
async function rewrittenQuestion(tx: Db, attempt: LockedAttempt, answered: number[]): Promise<AskedQuestion> {
  const { snapshot } = await originOf(tx, attempt.assessmentId);
  if (answered.length > 1 || answered[0] !== snapshot.questionId) {
    throw invalidField('answers', '다시 쓰는 문제의 답안 하나만 제출할 수 있습니다.');
  }
  return { questionId: snapshot.questionId, snapshotId: snapshot.id };
}

export type QuestionReader = ReturnType<typeof questionReader>;

/**
 * Gives a work's questions: all that its assessment asks, in order, with any deleted one that it answers. Refuses an
 * answer to any other. Each paper is read once, however many students submit in this transaction.
 */
export function questionReader(tx: Db, now: Date) {
  const papers = new Map<number, Awaited<ReturnType<ReturnType<typeof questionsOfPaper>['execute']>>>();

  return async (attempt: LockedAttempt, work: Work): Promise<AskedQuestion[]> => {
    const answered = work.answers.map((answer) => answer.question_id);
    if (new Set(answered).size < answered.length) {
      throw invalidField('answers', '한 문제에 답안을 두 개 이상 제출할 수 없습니다.');
    }
    if (attempt.kind === 'rewrite') return [await rewrittenQuestion(tx, attempt, answered)];

    const { paperId } = attempt;
    const all = papers.get(paperId) ?? (await questionsOfPaper(tx).execute({ paperId }));
    papers.set(paperId, all);
    // Staff type before their attempt exists, so its time says nothing of what they had before them.
    // A draft was checked when it was saved.
    const isExempt = work.enteredByName !== null || work.automatic;
    if (!answered.every((id) => asks(attempt, id))) {
      throw invalidField('answers', '이 평가에 출제되지 않은 문제의 답안이 있습니다.');
    }
    const asked = all
      .filter(({ id }) => asks(attempt, id))
      .filter((row) => !row.deletedAt || (answered.includes(row.id) && (isExempt || isAnswerable(row, attempt))));
    if (!answered.every((id) => asked.some((row) => row.id === id))) {
      throw invalidField('answers', '이 시험지에 없는 문제의 답안이 있습니다.');
    }
    const snapshots = await takeSnapshots(tx, asked, now);
    if (asked.some(({ snapshotId }) => snapshotId === null)) papers.delete(paperId);
    return snapshots.map(({ id, questionId }) => ({ questionId, snapshotId: id }));
  };
}
