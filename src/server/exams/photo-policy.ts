import { and, eq, isNull } from 'drizzle-orm';
import type { PhotoOwner, PhotoPlace } from '../../contract/calls/photos.ts';
import { MESSAGES } from '../../contract/messages.ts';
import type { Db } from '../platform/db/database.ts';
import { questions } from '../platform/db/schema/papers.ts';
import { answers, submissions } from '../platform/db/schema/submissions.ts';
import { forbidden, found, notFound } from '../platform/http/errors.ts';
import type { Actor } from '../platform/sessions.ts';
import { lockAttempt, requireLive } from './attempt-queries.ts';
import { requireAnswerable, requireWritable } from './drafts.ts';
import { lockStudent } from './personal.ts';
import { studentActedFor } from './policy.ts';
import { startAttempt } from './start-attempt.ts';

/** The student whose photos a request means. Only staff have photos outside an assessment. */
export function studentOf(actor: Actor, owner: PhotoOwner): number {
  if (actor.role === 'student' && !owner.assessment_id) throw forbidden();
  return studentActedFor(actor, owner.student_id);
}

async function submittedAnswer(tx: Db, attemptId: number, questionId: number) {
  const [answer] = await tx
    .select({ content: answers.content })
    .from(answers)
    .innerJoin(submissions, eq(submissions.id, answers.submissionId))
    .where(and(eq(submissions.attemptId, attemptId), eq(answers.questionId, questionId)));
  return found(answer, MESSAGES.answerNotFound);
}

/**
 * Locks one answer's photos, if the caller may change them now: a student while they may write, and staff at any time.
 * `submitted` is the answer, once there is one.
 */
export async function lockPlace(tx: Db, actor: Actor, place: PhotoPlace, now: Date) {
  const { assessment_id: assessmentId, question_id: questionId } = place;
  const studentId = studentOf(actor, place);
  if (!assessmentId) {
    await lockStudent(tx, studentId);
    const exists = await tx.$count(questions, and(eq(questions.id, questionId), isNull(questions.deletedAt)));
    if (!exists) throw notFound(MESSAGES.questionNotFound);
    return { studentId, questionId, attemptId: null, submitted: null };
  }
  const attempt = await lockAttempt(tx, { assessmentId, studentId });
  if (actor.role === 'student') {
    await requireWritable(tx, attempt, questionId, now);
    await startAttempt(tx, attempt, now);
  } else if (!attempt.submittedAt) {
    requireLive(attempt);
    await requireAnswerable(tx, attempt, questionId);
  }
  const submitted = attempt.submittedAt && (await submittedAnswer(tx, attempt.id, questionId));
  return { studentId, questionId, attemptId: attempt.id, submitted };
}
