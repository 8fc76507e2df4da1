import { and, desc, eq, gte, inArray, type SQL } from 'drizzle-orm';
import { MESSAGES } from '../../contract/messages.ts';
import type { Context } from '../platform/context.ts';
import type { Db } from '../platform/db/database.ts';
import { assessments } from '../platform/db/schema/assessments.ts';
import { questions } from '../platform/db/schema/papers.ts';
import { submissions } from '../platform/db/schema/submissions.ts';
import { invalidField } from '../platform/http/errors.ts';
import { lockAttempt, type StudentOnPaper } from './attempt-queries.ts';
import { createPersonalAssessment, findOpenAttempt, lockStudent, openPractice } from './personal.ts';
import { enteredPhotos, movePhotos } from './photo-queries.ts';
import { isLive } from './policy.ts';
import { answerTextsOf } from './submission-queries.ts';
import { fitsInto, repeats, submitAttempt } from './submit.ts';
import { sameText, textOf, type Work } from './work.ts';

/** With no attempt named, only its text and its time tell a retry from new work. */
const RETRY_WINDOW_MS = 10 * 60 * 1000;

async function latestSubmission(tx: Db, { studentId, paperId }: StudentOnPaper, which: SQL | undefined) {
  const [latest] = await tx
    .select({ id: submissions.id, assessmentId: submissions.assessmentId, submittedAt: submissions.submittedAt })
    .from(submissions)
    .innerJoin(assessments, eq(assessments.id, submissions.assessmentId))
    .where(and(eq(submissions.studentId, studentId), eq(submissions.paperId, paperId), which))
    .orderBy(desc(submissions.id))
    .limit(1);
  return latest && { ...latest, answers: await answerTextsOf(tx, latest.id) };
}

/** The older payloads name no paper, which the questions then imply. */
export async function paperAnswered(tx: Db, work: Work): Promise<number> {
  if (work.answers.length === 0) throw invalidField('answers', MESSAGES.answerRequired);
  const answered = work.answers.map((answer) => answer.question_id);
  const [question] = await tx
    .select({ paperId: questions.paperId })
    .from(questions)
    .where(inArray(questions.id, answered))
    .limit(1);
  if (!question) throw invalidField('answers', MESSAGES.questionNotFound);
  return question.paperId;
}

/** What staff submit is stored with the student's drafts for the other questions, so theirs may be a part of it. */
async function findRepeated({ now }: Context, tx: Db, target: StudentOnPaper, work: Work) {
  const since = new Date(now().getTime() - RETRY_WINDOW_MS);
  const recent = await latestSubmission(tx, target, gte(submissions.submittedAt, since));
  if (!recent || work.answers.length === 0) return undefined;
  const isPart = work.answers.every(({ question_id, content }) =>
    sameText(content, textOf(recent.answers, question_id)),
  );
  return (work.enteredByName ? isPart : repeats(work.answers, recent.answers)) ? recent : undefined;
}

/** The assessment of the student's latest submission, if it left blank the questions that staff now enter. */
async function findJoinable(tx: Db, target: StudentOnPaper, work: Work, photographed: number[]) {
  const latest = await latestSubmission(tx, target, and(isLive, inArray(assessments.kind, ['assigned', 'entered'])));
  if (!latest || photographed.some((id) => textOf(latest.answers, id) !== undefined)) return undefined;
  return fitsInto(work.answers, latest.answers) ? latest.assessmentId : undefined;
}

/**
 * Submits to the student's open assignment on the paper. With none, what staff enter joins the student's submission
 * where it fits, and anything else goes to an assessment of the student's own, as it does when it is to be `separate`.
 */
export async function submitByPaper(ctx: Context, tx: Db, target: StudentOnPaper, work: Work, separate = false) {
  await lockStudent(tx, target.studentId);
  const byStaff = work.enteredByName !== null;
  const isSeparate = byStaff && separate;
  const assigned = isSeparate ? undefined : await findOpenAttempt(tx, target, 'assigned', { orExpired: byStaff });
  const photos = byStaff ? await enteredPhotos(tx, target) : [];
  const repeated = photos.length === 0 && (await findRepeated(ctx, tx, target, work));
  if (repeated && !(assigned && assigned.invitedAt > repeated.submittedAt)) return repeated.id;

  const photographed = photos.map(({ questionId }) => questionId);
  const assessmentId =
    assigned?.assessmentId ??
    (byStaff && !isSeparate ? await findJoinable(tx, target, work, photographed) : undefined) ??
    (byStaff ? await createPersonalAssessment(ctx, tx, target, 'entered') : await openPractice(ctx, tx, target));
  const attempt = await lockAttempt(tx, { assessmentId, studentId: target.studentId });
  await movePhotos(tx, photos, attempt.id);
  return submitAttempt(ctx, tx, attempt, work);
}
