// The rules of submitting.
import { MESSAGES } from '../../contract/messages.ts';
import type { Context } from '../platform/context.ts';
import type { Db } from '../platform/db/database.ts';
import { theRow } from '../platform/db/sql.ts';
import { conflict, forbidden, invalidField } from '../platform/http/errors.ts';
import { addAnswers } from './amend-submission.ts';
import { type QuestionReader, questionReader } from './answerable.ts';
import { alreadySubmitted, type LockedAttempt, requireLive, submissionIdOf } from './attempt-queries.ts';
import { timeIsUp } from './deadline.ts';
import { losesMuch, remember } from './draft-history.ts';
import { type SavedWork, savedWorkOf } from './draft-rows.ts';
import { STALE_DRAFT } from './drafts.ts';
import { keepLateAnswer } from './late-answers.ts';
import { requirePracticeAllowed } from './personal.ts';
import { whyRewriteWaits } from './rewrite-rules.ts';
import { requireOpened } from './start-attempt.ts';
import { type NewSubmission, prepareSubmission, storeSubmissions } from './store-submission.ts';
import { answerTextsOf } from './submission-queries.ts';
import { settle } from './time-up.ts';
import {
  type Answer,
  isWritten,
  overlooksDraft,
  sameText,
  textOf,
  type Work,
  withPhotographed,
  withStudentDrafts,
} from './work.ts';

export const repeats = (answers: readonly Answer[], stored: readonly Answer[]) =>
  answers.length === stored.filter(isWritten).length &&
  answers.every(({ question_id, content }) => sameText(content, textOf(stored, question_id)));

/** Whether the answers would change none that is stored. */
export const fitsInto = (answers: readonly Answer[], stored: readonly Answer[]) =>
  answers.every(({ question_id, content }) => sameText(content, textOf(stored, question_id) ?? content));

/** The draft's row stays, but a student is shown only its history. */
async function rememberReplacedDrafts(tx: Db, attemptId: number, work: Work, saved: SavedWork, now: Date) {
  for (const { question_id: questionId, content } of saved.drafts) {
    const handedIn = textOf(work.answers, questionId) ?? '';
    const isLost = work.enteredByName ? !handedIn.includes(content.trim()) : losesMuch(content.trim(), handedIn.trim());
    if (isLost) await remember(tx, { attemptId, questionId }, { content, savedAt: now, rescued: true });
  }
}

/**
 * The same work sent again finds the first submission, and a student who comes too late gets the automatic one.
 * Staff may fill the questions that it left blank.
 */
async function submitAgain(ctx: Context, tx: Db, attempt: LockedAttempt, work: Work, saved: SavedWork) {
  const id = await submissionIdOf(tx, attempt.id);
  const stored = await answerTextsOf(tx, id);
  if (work.enteredByName !== null && fitsInto(work.answers, stored)) {
    const isNew = ({ question_id }: Answer) => textOf(stored, question_id) === undefined;
    const answers = withPhotographed(work.answers, saved).filter(isNew);
    if (answers.length > 0) await addAnswers(ctx, tx, attempt, id, { ...work, answers });
    return id;
  }
  if (work.enteredByName === null && attempt.autoSubmitted) {
    for (const answer of work.answers) {
      await keepLateAnswer(tx, attempt, { ...answer, version: work.seen?.get(answer.question_id) }, ctx.now());
    }
    return id;
  }
  if (repeats(work.answers, stored)) return id;
  throw alreadySubmitted(id);
}

interface Submit {
  attempt: LockedAttempt;
  work: Work;
  saved: SavedWork;
}

/**
 * Gives the submission to store, or the id of the one that the attempt already has. Staff are not bound by the clock.
 * Whatever it writes before a refusal is right to commit.
 */
export async function checkSubmit(
  ctx: Context,
  tx: Db,
  { attempt: locked, work, saved }: Submit,
  questionsOf: QuestionReader,
): Promise<NewSubmission | number> {
  if (work.answers.length === 0 && saved.photographed.length === 0) {
    throw invalidField('answers', MESSAGES.answerRequired);
  }
  const byStudent = work.enteredByName === null;
  const attempt = byStudent ? await settle(ctx, tx, locked) : locked;
  if (attempt.submittedAt) return submitAgain(ctx, tx, attempt, work, saved);
  requireLive(attempt);
  if (byStudent) {
    if (attempt.expiredAt) throw timeIsUp();
    requireOpened(attempt, ctx.now());
  }
  if (attempt.kind === 'practice') await requirePracticeAllowed(tx, attempt);
  const waits = attempt.kind === 'rewrite' && (await whyRewriteWaits(tx, attempt));
  if (waits) throw forbidden(waits);
  if (overlooksDraft(work, saved)) throw conflict(STALE_DRAFT, { drafts: saved.drafts });

  const whole = { ...work, answers: withPhotographed(withStudentDrafts(work, saved), saved) };
  const submission = await prepareSubmission(attempt, whole, questionsOf, ctx.now());
  await rememberReplacedDrafts(tx, attempt.id, whole, saved, ctx.now());
  return submission;
}

/** Returns the submission's id. */
export async function submitAttempt(ctx: Context, tx: Db, attempt: LockedAttempt, work: Work): Promise<number> {
  const saved = await savedWorkOf(tx, attempt.id);
  const checked = await checkSubmit(ctx, tx, { attempt, work, saved }, questionReader(tx, ctx.now()));
  return typeof checked === 'number' ? checked : theRow([...(await storeSubmissions(ctx, tx, [checked])).values()]);
}
