import { and, eq, isNull } from 'drizzle-orm';
import type { PhotoPlace } from '../../contract/calls/photos.ts';
import { MESSAGES } from '../../contract/messages.ts';
import type { Db } from '../platform/db/database.ts';
import { questions } from '../platform/db/schema/papers.ts';
import { answers, submissions } from '../platform/db/schema/submissions.ts';
import { notFound } from '../platform/http/errors.ts';
import type { Actor } from '../platform/sessions.ts';
import { requireAnswerable } from './answerable.ts';
import { type LockedAttempt, lockAttempt, requireLive } from './attempt-queries.ts';
import { hasEnded, wasInTime } from './deadline.ts';
import { tooLate } from './drafts.ts';
import { lockStudent } from './personal.ts';
import { enteredBy, ownerOfPhotos } from './policy.ts';
import { startAttempt } from './start-attempt.ts';

async function submittedAnswer(tx: Db, attempt: LockedAttempt, questionId: number) {
  if (!attempt.submittedAt) return undefined;
  const [answer] = await tx
    .select({ content: answers.content })
    .from(answers)
    .innerJoin(submissions, eq(submissions.id, answers.submissionId))
    .where(and(eq(submissions.attemptId, attempt.id), eq(answers.questionId, questionId)));
  return answer;
}

/**
 * Locks one answer's photos, if the caller may change them at `now`: a student while they may write, and staff at any
 * time. An `upload` that began in time counts even if the clock has ended the attempt since.
 */
export async function lockPlace(tx: Db, actor: Actor, place: PhotoPlace, now: Date, { upload = false } = {}) {
  const { assessment_id: assessmentId, question_id: questionId } = place;
  const studentId = ownerOfPhotos(actor, place);
  if (!assessmentId) {
    await lockStudent(tx, studentId);
    const exists = await tx.$count(questions, and(eq(questions.id, questionId), isNull(questions.deletedAt)));
    if (!exists) throw notFound(MESSAGES.questionNotFound);
    return { studentId, questionId, attemptId: null, attempt: null, submitted: undefined };
  }
  const attempt = await lockAttempt(tx, { assessmentId, studentId });
  const byStudent = enteredBy(actor) === null;
  if (!attempt.submittedAt) requireLive(attempt);
  if (byStudent && hasEnded(attempt, now) && !(upload && wasInTime(attempt, now))) throw await tooLate(tx, attempt);
  const submitted = await submittedAnswer(tx, attempt, questionId);
  if (!submitted) await requireAnswerable(tx, attempt, questionId);
  if (byStudent) await startAttempt(tx, attempt, now);
  return { studentId, questionId, attemptId: attempt.id, attempt, submitted };
}
