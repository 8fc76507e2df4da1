import { and, eq, sql } from 'drizzle-orm';
import { questionView } from '../papers/views.ts';
import type { Db } from '../platform/db/database.ts';
import { prepared } from '../platform/db/prepared.ts';
import { questionSnapshots, type questions } from '../platform/db/schema/papers.ts';
import { submissions } from '../platform/db/schema/submissions.ts';
import { theRow } from '../platform/db/sql.ts';
import { sha256 } from '../platform/tokens.ts';

const storedSnapshots = prepared('stored-snapshots', (tx) =>
  tx
    .select({ id: questionSnapshots.id, questionId: questionSnapshots.questionId })
    .from(questionSnapshots)
    .where(
      and(
        sql`${questionSnapshots.questionId} = any(${sql.placeholder('ids')})`,
        sql`${questionSnapshots.hash} = any(${sql.placeholder('hashes')})`,
      ),
    ),
);

/** The snapshot of each question as it is now, in the order given. Only a question's first submission stores one. */
export async function takeSnapshots(
  tx: Db,
  rows: Pick<typeof questions.$inferSelect, 'id' | 'number' | 'content'>[],
  now: Date,
) {
  const wanted = rows.map(({ id, number, content }) => ({
    questionId: id,
    hash: sha256(JSON.stringify([id, number, content])),
    number,
    content,
    createdAt: now,
  }));
  const findStored = () =>
    storedSnapshots(tx).execute({ ids: rows.map(({ id }) => id), hashes: wanted.map(({ hash }) => hash) });
  let stored = await findStored();
  if (stored.length < wanted.length) {
    await tx.insert(questionSnapshots).values(wanted).onConflictDoNothing();
    stored = await findStored();
  }
  return rows.map(({ id }) => theRow(stored.filter(({ questionId }) => questionId === id)));
}

export const snapshotView = (snapshot: typeof questionSnapshots.$inferSelect, paperId: number) =>
  questionView({ ...snapshot, id: snapshot.questionId, paperId, updatedAt: snapshot.createdAt });

const submittedSnapshots = prepared('submitted-snapshots', (db) =>
  db
    .select({ snapshot: questionSnapshots, paperId: submissions.paperId })
    .from(submissions)
    .innerJoin(questionSnapshots, sql`${questionSnapshots.id} = any(${submissions.snapshotIds})`)
    .where(
      and(
        eq(submissions.id, sql.placeholder('submissionId')),
        sql`${questionSnapshots.questionId} = coalesce(${sql.placeholder('questionId')}, ${questionSnapshots.questionId})`,
      ),
    )
    .orderBy(questionSnapshots.number, questionSnapshots.questionId),
);

/** All of the paper's questions, answered or not, as they were at submission; or the one asked for. */
export async function questionsAsSubmitted(db: Db, submissionId: number, questionId: number | null = null) {
  const rows = await submittedSnapshots(db).execute({ submissionId, questionId });
  return rows.map(({ snapshot, paperId }) => snapshotView(snapshot, paperId));
}

export const questionAsSubmitted = async (db: Db, answer: { submission_id: number; question_id: number }) =>
  theRow(await questionsAsSubmitted(db, answer.submission_id, answer.question_id));
