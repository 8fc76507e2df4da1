import { and, eq, type SQL } from 'drizzle-orm';
import type { ReviewAction } from '../../contract/calls/reviews.ts';
import type { Parsed } from '../../contract/calls.ts';
import { type KeyedDecisions, keyed, unkeyed } from '../../contract/keyed-decisions.ts';
import { isSame } from '../../contract/merge.ts';
import { hasPageMarks } from '../../contract/page-marks.ts';
import { decisionsIn, followingFrom, referentsOf, workOut } from '../../contract/reviewed-result.ts';
import { type Decisions, NO_DECISIONS, type Subject } from '../../contract/teacher-decisions.ts';
import { pointsLeft } from '../../contract/ticked-evaluation.ts';
import { makeAnswerText } from '../exams/transcripts.ts';
import type { Context } from '../platform/context.ts';
import type { Db } from '../platform/db/database.ts';
import { reviews, runs } from '../platform/db/schema/submissions.ts';
import { conflict, HttpError, invalidField } from '../platform/http/errors.ts';
import { keepRevision, revise } from '../platform/revisions.ts';
import type { Actor } from '../platform/sessions.ts';
import { lockCases, theReview } from './cases.ts';
import { checkedDecisions } from './check-decisions.ts';
import { discardDraft } from './drafts.ts';
import { withinPowers } from './hand-in.ts';
import { recordEvent } from './history.ts';
import {
  columnsOf,
  isPinned,
  type ReviewCase,
  recordOf,
  type StoredReview,
  savedWork,
  type Work,
} from './saved-work.ts';
import { heldReview, presentStaffReview } from './views.ts';

type ReviewInput = Parsed<'PUT /reviews/:id', 'body'>;

const SAVED_MEANWHILE = '그사이에 저장된 다른 첨삭이 있습니다. 내용을 확인한 뒤 다시 저장해주세요.';

const hasWriting = (input: ReviewInput) => Boolean(input.decisions ?? input.teacher_review);

/** The run that the teacher had before them, and its evaluation; null if they marked with none. */
async function runReviewed(tx: Db, { review }: ReviewCase, saved: Work, input: ReviewInput) {
  // A bare approval must not swap in a run that has finished since the review was saved.
  const usual = input.teacher_review ? review.latestDoneRunId : saved.runId;
  const runId = input.evaluation_id === undefined ? usual : input.evaluation_id;
  if (runId === saved.runId) return { runId, subject: saved.subject };
  if (runId === null) return { runId, subject: { ...saved.subject, evaluation: null } };
  const [run] = await tx
    .select({ evaluation: runs.evaluation })
    .from(runs)
    .where(and(eq(runs.id, runId), eq(runs.answerId, review.answerId), eq(runs.state, 'done')));
  if (!run) throw invalidField('evaluation_id', '이 답안의 채점 결과가 아닙니다.');
  return { runId, subject: { ...saved.subject, evaluation: run.evaluation } };
}

/** The decisions that the sender means, given those that they began from. */
function decisionsSent(subject: Subject, seen: Decisions, input: ReviewInput, feedbackIfLeftOut: string): Decisions {
  if (input.decisions) return checkedDecisions(subject, input.decisions);
  const fields = Object.entries(input.teacher_review ?? {}).filter(([, value]) => value !== undefined);
  const checked = checkedDecisions(subject, { ...NO_DECISIONS, ...Object.fromEntries(fields) });
  return decisionsIn(subject, {
    ...seen,
    revised_feedback: seen.revised_feedback ?? feedbackIfLeftOut,
    ...Object.fromEntries(fields.map(([name]) => [name, checked[name as keyof Decisions]])),
  });
}

function checkComplete({ subject, decisions }: Work, isReleased: boolean) {
  const { score, feedback } = workOut(subject, decisions);
  if (!subject.evaluation && feedback.trim() === '' && !hasPageMarks(decisions)) {
    throw invalidField(['teacher_review', 'revised_feedback'], '채점 결과가 없는 답안에는 첨삭 내용을 입력해주세요.');
  }
  if (score === null) throw invalidField(['teacher_review', 'revised_score'], '최종 점수를 입력해주세요.');
  const left = isReleased ? pointsLeft(subject, decisions.ticks).length : 0;
  if (left > 0) throw invalidField(['teacher_review', 'ticks'], `아직 판정하지 않은 채점 포인트가 ${left}개 있습니다.`);
}

function actionOf(stored: StoredReview, { status }: ReviewInput): ReviewAction {
  if (status === 'approved') return 'approved';
  return status && stored.status === 'approved' ? 'withdrawn' : 'saved';
}

/** With only a status, what a teacher saved earlier stays; if there is none, the evaluation stands as it is. */
export async function writeReview(ctx: Context, tx: Db, teacher: Actor, held: ReviewCase, asked: ReviewInput) {
  const { review } = held;
  const { input, handedInAt } = await withinPowers(tx, teacher, review, asked, ctx.now());
  const handsIn = handedInAt !== null && review.handedInAt === null;
  const writes = hasWriting(input);
  if (!writes && !input.status) throw invalidField('teacher_review', '저장할 첨삭 내용이 없습니다.');

  const saved = savedWork(held);
  const { runId, subject } = await runReviewed(tx, held, saved, input);
  const isStale = input.revision !== undefined && input.revision !== review.revision;
  if (isStale && (runId ?? 0) < (review.reviewedRunId ?? 0)) throw conflict(SAVED_MEANWHILE);

  const referents = referentsOf(subject);
  const record = recordOf(review, saved);
  const before = workOut(saved.subject, saved.decisions);
  const author = { by: teacher.name, at: ctx.now() };
  let sent = saved.decisions;
  const revised = await revise(tx, record, {
    ...author,
    basedOn: { version: input.revision, resolution: input.resolution },
    edit(seen: KeyedDecisions) {
      // Nobody approves or withdraws words that they have not seen.
      if (!writes && !isSame(seen, record.value)) throw conflict(SAVED_MEANWHILE);
      if (!writes) return seen;
      sent = decisionsSent(subject, unkeyed(seen, referents), input, review.revisedFeedback ?? '');
      return keyed(sent, referents.findings);
    },
  });
  const merged = followingFrom(before, subject, unkeyed(revised.value, referents));
  const work = { runId, subject, decisions: writes ? followingFrom(workOut(subject, sent), subject, merged) : merged };

  const status = input.status ?? review.status;
  const takesBack = handedInAt === null && review.handedInAt !== null;
  const action = takesBack ? 'withdrawn' : actionOf(review, input);
  // Taking an approval back does not make the words one's own.
  const signs = writes || action !== 'withdrawn';
  if (signs) await discardDraft(tx, teacher, review.id);
  const isAsSaved = isPinned(review) && runId === saved.runId && (!writes || review.revisedScore !== null);
  const movesOn = status !== review.status || handsIn || takesBack;
  if (!revised.changed && !movesOn && (isAsSaved || !writes)) return;

  const finishes = status === 'approved' || handsIn;
  if (writes || finishes) checkComplete(work, finishes);
  const pins = writes || review.revisedScore !== null || !isSame(work.decisions, NO_DECISIONS);
  const columns = writes || !isAsSaved ? columnsOf(work, pins) : undefined;
  const revision = revised.changed ? revised.version : await keepRevision(tx, record, author);
  await tx
    .update(reviews)
    .set({
      ...columns,
      status,
      handedInAt,
      revision,
      ...(signs && { reviewerName: teacher.name, reviewedAt: author.at }),
    })
    .where(eq(reviews.id, review.id));
  if (status === 'approved' && review.transcript !== null) {
    await makeAnswerText(tx, review.answerId, review.transcript, author);
  }
  const { score } = workOut(subject, work.decisions);
  await recordEvent(ctx, tx, teacher, { reviewId: review.id, revision, action, handsIn, score });
}

/** Every 409 also holds the review as it now stands. */
function changeReview(ctx: Context, teacher: Actor, which: SQL, change: (tx: Db, held: ReviewCase) => Promise<void>) {
  return ctx.db.transaction(async (tx) => {
    const held = theReview(await lockCases(tx, teacher, which));
    try {
      await change(tx, held);
    } catch (error) {
      if (!(error instanceof HttpError) || error.status !== 409) throw error;
      throw new HttpError(409, { ...error.body, ...(await heldReview(tx, teacher, held.review.id)) });
    }
    return presentStaffReview(tx, teacher, held.review.id);
  });
}

export const saveReview = (ctx: Context, teacher: Actor, which: SQL, input: ReviewInput) =>
  changeReview(ctx, teacher, which, (tx, held) => writeReview(ctx, tx, teacher, held, input));

export const withdrawApproval = (ctx: Context, teacher: Actor, which: SQL, revision: number) =>
  changeReview(ctx, teacher, which, (tx, held) => {
    if (held.review.status !== 'approved' && !held.review.handedInAt && revision === held.review.revision) {
      throw conflict('아직 검수를 마치지 않은 답안입니다.');
    }
    return writeReview(ctx, tx, teacher, held, { status: 'pending_review', revision });
  });
