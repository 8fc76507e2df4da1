import { and, eq, inArray, isNull, type SQL, sql } from 'drizzle-orm';
import type { Db } from '../platform/db/database.ts';
import { questions } from '../platform/db/schema/papers.ts';
import { photos } from '../platform/db/schema/photos.ts';
import { answers, reviews, submissions } from '../platform/db/schema/submissions.ts';
import type { Actor } from '../platform/sessions.ts';
import type { StudentOnPaper } from './attempt-queries.ts';
import { photosVisibleTo, reviewsVisibleTo } from './policy.ts';
import { preparedForViewer } from './prepared-for-viewer.ts';

export const photoColumns = {
  id: photos.id,
  question_id: photos.questionId,
  position: photos.position,
  width: photos.width,
  height: photos.height,
  added_by_name: photos.addedByName,
  sheet: photos.sheet,
};

export const PAGE_ORDER = [photos.position, photos.id];

export const isPhotoFor = (actor: Actor, id: number) => and(eq(photos.id, id), photosVisibleTo(actor));

/** With no attempt, those that staff have attached while entering the student's answers. */
export const isPhotoOf = (studentId: number, attemptId: number | null, questionId?: number) =>
  and(
    attemptId === null
      ? and(eq(photos.studentId, studentId), isNull(photos.attemptId))
      : eq(photos.attemptId, attemptId),
    questionId === undefined ? undefined : eq(photos.questionId, questionId),
  );

export const listPhotos = (db: Db, where: SQL | undefined) =>
  db
    .select(photoColumns)
    .from(photos)
    .where(where)
    .orderBy(...PAGE_ORDER);

/** A row for each photo of a submitted answer, or one with none. */
export const photosOfAnswer = preparedForViewer('answer-photos', (db, viewer) =>
  db
    .select({ photo: photoColumns, by_name: answers.transcribedByName, at: answers.transcribedAt })
    .from(answers)
    .innerJoin(submissions, eq(submissions.id, answers.submissionId))
    .innerJoin(reviews, eq(reviews.answerId, answers.id))
    .leftJoin(photos, and(eq(photos.attemptId, submissions.attemptId), eq(photos.questionId, answers.questionId)))
    .where(and(reviewsVisibleTo(viewer), eq(answers.id, sql.placeholder('answerId'))))
    .orderBy(...PAGE_ORDER),
);

/** The photos that wait for staff to submit what they have entered on this paper. */
export const enteredPhotos = (tx: Db, { studentId, paperId }: StudentOnPaper) =>
  tx
    .select({ id: photos.id, questionId: photos.questionId })
    .from(photos)
    .innerJoin(questions, eq(questions.id, photos.questionId))
    .where(and(isPhotoOf(studentId, null), eq(questions.paperId, paperId)));

export async function movePhotos(tx: Db, moved: { id: number }[], attemptId: number): Promise<void> {
  const ids = moved.map(({ id }) => id);
  if (ids.length > 0) await tx.update(photos).set({ attemptId }).where(inArray(photos.id, ids));
}
