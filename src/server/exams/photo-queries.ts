import { and, eq, inArray, isNull, type SQL, sql } from 'drizzle-orm';
import type { Db } from '../platform/db/database.ts';
import { prepared } from '../platform/db/prepared.ts';
import { questions } from '../platform/db/schema/papers.ts';
import { photos } from '../platform/db/schema/photos.ts';
import type { Actor } from '../platform/sessions.ts';
import type { StudentOnPaper } from './personal.ts';
import type { Work } from './store-submission.ts';

export const photoColumns = {
  id: photos.id,
  question_id: photos.questionId,
  width: photos.width,
  height: photos.height,
  added_by_name: photos.addedByName,
};

export const isPhotoFor = (actor: Actor, id: number) =>
  and(eq(photos.id, id), actor.role === 'teacher' ? undefined : eq(photos.studentId, actor.id));

/** With no attempt, those that staff have attached while entering the student's answers. */
export const isPhotoOf = (studentId: number, attemptId: number | null, questionId?: number) =>
  and(
    attemptId === null
      ? and(eq(photos.studentId, studentId), isNull(photos.attemptId))
      : eq(photos.attemptId, attemptId),
    questionId === undefined ? undefined : eq(photos.questionId, questionId),
  );

export const listPhotos = (db: Db, where: SQL | undefined) =>
  db.select(photoColumns).from(photos).where(where).orderBy(photos.id);

const photographedQuestions = prepared('photographed-questions', (db) =>
  db
    .selectDistinct({ question_id: photos.questionId })
    .from(photos)
    .where(eq(photos.attemptId, sql.placeholder('attemptId'))),
);

/** Adds an answer with no text for each question that has only photos. */
export async function withPhotographed(tx: Db, attemptId: number, written: Work['answers']): Promise<Work['answers']> {
  const photographed = await photographedQuestions(tx).execute({ attemptId });
  const unwritten = photographed.filter((row) => !written.some(({ question_id }) => question_id === row.question_id));
  return [...written, ...unwritten.map((row) => ({ ...row, content: '' }))];
}

/** The photos that wait for staff to submit what they have entered on this paper. */
export async function enteredPhotoIds(tx: Db, { studentId, paperId }: StudentOnPaper): Promise<number[]> {
  const rows = await tx
    .select({ id: photos.id })
    .from(photos)
    .innerJoin(questions, eq(questions.id, photos.questionId))
    .where(and(isPhotoOf(studentId, null), eq(questions.paperId, paperId)));
  return rows.map(({ id }) => id);
}

export async function movePhotos(tx: Db, ids: number[], attemptId: number): Promise<void> {
  if (ids.length > 0) await tx.update(photos).set({ attemptId }).where(inArray(photos.id, ids));
}
