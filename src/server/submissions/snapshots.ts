import { and, eq, inArray, sql } from 'drizzle-orm';
import { questionView } from '../papers/views.ts';
import type { Db } from '../platform/db/database.ts';
import { questionSnapshots, type questions } from '../platform/db/schema/papers.ts';
import { submissions } from '../platform/db/schema/submissions.ts';
import { theRow } from '../platform/db/sql.ts';
import { sha256 } from '../platform/tokens.ts';

/** Reads one field without bringing the passages along. */
export const snapshotTitle = sql<string>`${questionSnapshots.content} ->> 'title'`;

/** The snapshot of each question as it is now, in the order given. Only a question's first submission stores one. */
export async function takeSnapshots(tx: Db, rows: (typeof questions.$inferSelect)[], now: Date) {
  const wanted = rows.map(({ id, number, content }) => ({
    questionId: id,
    hash: sha256(JSON.stringify([id, number, content])),
    number,
    content,
    createdAt: now,
  }));
  const findStored = () =>
    tx
      .select({ id: questionSnapshots.id, questionId: questionSnapshots.questionId })
      .from(questionSnapshots)
      .where(
        and(
          inArray(
            questionSnapshots.questionId,
            wanted.map(({ questionId }) => questionId),
          ),
          inArray(
            questionSnapshots.hash,
            wanted.map(({ hash }) => hash),
          ),
        ),
      );
  let stored = await findStored();
  if (stored.length < wanted.length) {
    await tx.insert(questionSnapshots).values(wanted).onConflictDoNothing();
    stored = await findStored();
  }
  return rows.map(({ id }) => theRow(stored.filter(({ questionId }) => questionId === id)));
}

export const snapshotView = (snapshot: typeof questionSnapshots.$inferSelect, paperId: number) =>
  questionView({ ...snapshot, id: snapshot.questionId, paperId, updatedAt: snapshot.createdAt });

/** All of the paper's questions, answered or not, as they were at submission; or the one asked for. */
export async function questionsAsSubmitted(db: Db, submissionId: number, questionId?: number) {
  const rows = await db
    .select({ snapshot: questionSnapshots, paperId: submissions.paperId })
    .from(submissions)
    .innerJoin(questionSnapshots, sql`${questionSnapshots.id} = any(${submissions.snapshotIds})`)
    .where(and(eq(submissions.id, submissionId), questionId ? eq(questionSnapshots.questionId, questionId) : undefined))
    .orderBy(questionSnapshots.number, questionSnapshots.questionId);
  return rows.map(({ snapshot, paperId }) => snapshotView(snapshot, paperId));
}

export const questionAsSubmitted = async (db: Db, answer: { submission_id: number; question_id: number }) =>
  theRow(await questionsAsSubmitted(db, answer.submission_id, answer.question_id));
