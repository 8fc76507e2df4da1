import { and, desc, eq, gte, inArray } from 'drizzle-orm';
import { MESSAGES } from '../../contract/messages.ts';
import type { Context } from '../platform/context.ts';
import type { Db } from '../platform/db/database.ts';
import { questions } from '../platform/db/schema/papers.ts';
import { submissions } from '../platform/db/schema/submissions.ts';
import { invalidField } from '../platform/http/errors.ts';
import { lockAttempt } from './attempt-queries.ts';
import {
  createPersonalAssessment,
  findOpenAttempt,
  lockStudent,
  openPractice,
  type StudentOnPaper,
} from './personal.ts';
import { enteredPhotoIds, movePhotos } from './photo-queries.ts';
import type { Work } from './store-submission.ts';
import { repeatsSubmission, submitAttempt, withTypedAnswers } from './submit.ts';

/** With no attempt named, only its text and its time tell a retry from new work. */
const RETRY_WINDOW_MS = 10 * 60 * 1000;

async function findRecentSubmission({ now }: Context, tx: Db, { studentId, paperId }: StudentOnPaper) {
  const since = new Date(now().getTime() - RETRY_WINDOW_MS);
  const [recent] = await tx
    .select({ id: submissions.id, attemptId: submissions.attemptId, submittedAt: submissions.submittedAt })
    .from(submissions)
    .where(
      and(eq(submissions.studentId, studentId), eq(submissions.paperId, paperId), gte(submissions.submittedAt, since)),
    )
    .orderBy(desc(submissions.id))
    .limit(1);
  return recent;
}

/** The older payloads name no paper, which the questions then imply. */
export async function paperAnswered(tx: Db, work: Work): Promise<number> {
  if (work.answers.length === 0) throw invalidField('answers', MESSAGES.answerRequired);
  const [question] = await tx
    .select({ paperId: questions.paperId })
    .from(questions)
    .where(
      inArray(
        questions.id,
        work.answers.map((answer) => answer.question_id),
      ),
    )
    .limit(1);
  if (!question) throw invalidField('answers', MESSAGES.questionNotFound);
  return question.paperId;
}

/** Submits to the student's open assignment on the paper, or else to an assessment of their own. */
export async function submitByPaper(ctx: Context, tx: Db, target: StudentOnPaper, work: Work): Promise<number> {
  await lockStudent(tx, target.studentId);
  const assigned = await findOpenAttempt(tx, target, 'assigned', { orExpired: work.enteredByName !== null });
  const recent = await findRecentSubmission(ctx, tx, target);
  const assignedSince = recent && assigned && assigned.invitedAt > recent.submittedAt;
  const photoIds = work.enteredByName ? await enteredPhotoIds(tx, target) : [];
  if (recent && !assignedSince && photoIds.length === 0) {
    if (await repeatsSubmission(tx, await withTypedAnswers(tx, recent.attemptId, work), recent.id)) return recent.id;
  }

  const assessmentId =
    assigned?.assessmentId ??
    (work.enteredByName
      ? await createPersonalAssessment(ctx, tx, target, 'entered')
      : await openPractice(ctx, tx, target));
  const attempt = await lockAttempt(tx, { assessmentId, studentId: target.studentId });
  await movePhotos(tx, photoIds, attempt.id);
  return submitAttempt(ctx, tx, attempt, work);
}
