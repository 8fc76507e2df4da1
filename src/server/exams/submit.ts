import { MESSAGES } from '../../contract/messages.ts';
import type { Context } from '../platform/context.ts';
import type { Db } from '../platform/db/database.ts';
import { forbidden, invalidField } from '../platform/http/errors.ts';
import type { Actor } from '../platform/sessions.ts';
import { alreadySubmitted, type LockedAttempt, requireLive, submissionIdOf } from './attempt-queries.ts';
import { timeIsUp } from './deadline.ts';
import { requirePracticeAllowed } from './personal.ts';
import { withPhotographed } from './photo-queries.ts';
import { whyRewriteWaits } from './rewrite-policy.ts';
import { requireOpened } from './start-attempt.ts';
import { storeSubmission, textsByQuestion, type Work } from './store-submission.ts';
import { answerTextsOf } from './submission-queries.ts';
import { settle, writtenDrafts } from './time-up.ts';

export const enteredBy = (actor: Actor) => (actor.role === 'teacher' ? actor.name : null);

/** Staff who enter one answer cannot see what the student typed for another, so that is submitted with it. */
export async function withTypedAnswers(tx: Db, attemptId: number, work: Work): Promise<Work> {
  if (work.enteredByName === null) return work;
  const entered = textsByQuestion(work);
  const typed = (await writtenDrafts(tx, attemptId)).filter((draft) => !entered.has(draft.question_id));
  return { ...work, answers: [...work.answers, ...typed] };
}

export async function repeatsSubmission(tx: Db, work: Work, submissionId: number): Promise<boolean> {
  const stored = (await answerTextsOf(tx, submissionId)).filter(({ content }) => content !== '');
  const texts = textsByQuestion(work);
  return (
    stored.length === work.answers.length && stored.every((answer) => texts.get(answer.question_id) === answer.content)
  );
}

/**
 * Returns the submission's id. The same work sent again finds the first submission, and a student who comes too late
 * gets the automatic one. Staff are not bound by the clock.
 */
export async function submitAttempt(ctx: Context, tx: Db, locked: LockedAttempt, given: Work): Promise<number> {
  if (given.answers.length === 0 && (await withPhotographed(tx, locked.id, [])).length === 0) {
    throw invalidField('answers', MESSAGES.answerRequired);
  }
  const work = await withTypedAnswers(tx, locked.id, given);
  const byStudent = work.enteredByName === null;
  const attempt = byStudent ? await settle(ctx, tx, locked) : locked;
  if (attempt.submittedAt) {
    const earlierId = await submissionIdOf(tx, attempt.id);
    if ((byStudent && attempt.autoSubmitted) || (await repeatsSubmission(tx, work, earlierId))) return earlierId;
    throw alreadySubmitted(earlierId);
  }
  requireLive(attempt);
  if (byStudent) {
    if (attempt.expiredAt) throw timeIsUp();
    requireOpened(attempt, ctx.now());
  }
  if (attempt.kind === 'practice') await requirePracticeAllowed(tx, attempt);
  const waits = attempt.kind === 'rewrite' && (await whyRewriteWaits(tx, attempt));
  if (waits) throw forbidden(waits);
  return storeSubmission(ctx, tx, attempt, { ...work, answers: await withPhotographed(tx, attempt.id, work.answers) });
}
