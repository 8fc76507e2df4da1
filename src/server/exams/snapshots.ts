import { and, eq, inArray, sql } from 'drizzle-orm';
import { questionView } from '../papers/views.ts';
import type { Db } from '../platform/db/database.ts';
import { prepared } from '../platform/db/prepared.ts';
import { questionSnapshots, questions } from '../platform/db/schema/papers.ts';
import { submissions } from '../platform/db/schema/submissions.ts';
import { theRow } from '../platform/db/sql.ts';
import { sha256 } from '../platform/tokens.ts';

/** Over `questions`: the snapshot of the question as it is now. Only a question's first submission finds none. */
export const currentSnapshotId = sql<number | null>`(
  select min(taken.id) from ${questionSnapshots} taken
  where taken.question_id = questions.id and taken.number = questions.number and taken.content = questions.content
)`;

async function storeSnapshots(tx: Db, questionIds: number[], now: Date) {
  const rows = await tx.select().from(questions).where(inArray(questions.id, questionIds)).orderBy(questions.id);
  const wanted = rows.map(({ id, number, content }) => ({
    questionId: id,
    hash: sha256(JSON.stringify([id, number, content])),
    number,
    content,
    createdAt: now,
  }));
  await tx.insert(questionSnapshots).values(wanted).onConflictDoNothing();
  const hashes = wanted.map(({ hash }) => hash);
  return tx
    .select({ id: questionSnapshots.id, questionId: questionSnapshots.questionId })
    .from(questionSnapshots)
    .where(and(inArray(questionSnapshots.questionId, questionIds), inArray(questionSnapshots.hash, hashes)));
}

/** The snapshot of each question, in the order given. Stores those that `currentSnapshotId` did not find. */
export async function takeSnapshots(tx: Db, rows: { id: number; snapshotId: number | null }[], now: Date) {
  const missing = rows.filter(({ snapshotId }) => snapshotId === null).map(({ id }) => id);
  const stored = missing.length > 0 ? await storeSnapshots(tx, missing, now) : [];
  return rows.map(({ id, snapshotId }) => ({
    questionId: id,
    id: snapshotId ?? theRow(stored.filter(({ questionId }) => questionId === id)).id,
  }));
}

export const snapshotView = (snapshot: typeof questionSnapshots.$inferSelect, paperId: number) =>
  questionView({ ...snapshot, id: snapshot.questionId, paperId, updatedAt: snapshot.createdAt });

const snapshotsWithIds = prepared('snapshots-by-id', (db) =>
  db
    .select()
    .from(questionSnapshots)
    .where(
      sql`${questionSnapshots.id} = any(array(select json_array_elements_text(${sql.placeholder('ids')}::text::json)::integer))`,
    )
    .orderBy(questionSnapshots.number, questionSnapshots.questionId),
);

/** In question order. */
export const snapshotsById = (db: Db, ids: number[]) => snapshotsWithIds(db).execute({ ids: JSON.stringify(ids) });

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
