import { and, eq, type SQL } from 'drizzle-orm';
import { type ReviewAction, review as reviewReply } from '../../contract/calls/reviews.ts';
import type { Parsed } from '../../contract/calls.ts';
import type { Evaluation } from '../../contract/evaluation.ts';
import { MESSAGES } from '../../contract/messages.ts';
import { roundScore } from '../../contract/scores.ts';
import type { Context } from '../platform/context.ts';
import type { Db } from '../platform/db/database.ts';
import { questionSnapshots } from '../platform/db/schema/papers.ts';
import { answers, reviews, runs } from '../platform/db/schema/submissions.ts';
import { theRow } from '../platform/db/sql.ts';
import { conflict, found, invalidField } from '../platform/http/errors.ts';
import type { Actor } from '../platform/sessions.ts';
import { discardDraft } from './drafts.ts';
import { recordEvent } from './history.ts';
import { carrySettled, checkedAnnotations, checkedItemScores, checkedSettled, scorableItems } from './marks.ts';
import { presentStaffReview } from './views.ts';

type ReviewInput = Parsed<'PUT /reviews/:id', 'body'>;
type Written = NonNullable<ReviewInput['teacher_review']>;
export type StoredReview = typeof reviews.$inferSelect;

/** The run that the teacher had before them; null if they marked with no evaluation. */
function runReviewed(stored: StoredReview, input: ReviewInput): number | null {
  if (input.evaluation_id !== undefined) return input.evaluation_id;
  // An approval sent again must not swap in a run that has finished since.
  return stored.status === 'approved' && !input.teacher_review ? stored.reviewedRunId : stored.latestDoneRunId;
}

async function evaluationOf(tx: Db, { answerId }: StoredReview, runId: number | null): Promise<Evaluation | null> {
  if (runId === null) return null;
  const [run] = await tx
    .select({ evaluation: runs.evaluation })
    .from(runs)
    .where(and(eq(runs.id, runId), eq(runs.answerId, answerId), eq(runs.state, 'done')));
  if (!run) throw invalidField('evaluation_id', '이 답안의 채점 결과가 아닙니다.');
  return run.evaluation;
}

/** A field that was left out gives undefined, which leaves its column as it is. */
async function columnsWritten(tx: Db, stored: StoredReview, written: Written, evaluation: Evaluation | null) {
  const { text, question } = theRow(
    await tx
      .select({ text: answers.content, question: questionSnapshots.content })
      .from(answers)
      .innerJoin(questionSnapshots, eq(questionSnapshots.id, answers.snapshotId))
      .where(eq(answers.id, stored.answerId)),
  );
  const items = evaluation?.detailed_evaluation.content_evaluation.evaluation_items ?? scorableItems(question);
  return {
    revisedScore: roundScore(written.revised_score),
    revisedFeedback: written.revised_feedback,
    teacherComments: written.teacher_comments === '' ? null : written.teacher_comments,
    itemScores: written.item_scores && checkedItemScores(written.item_scores, items),
    annotations: written.annotations && checkedAnnotations(written.annotations, text),
  };
}

async function settledAfter(tx: Db, stored: StoredReview, input: ReviewInput, evaluation: Evaluation | null) {
  const findings = evaluation?.findings ?? [];
  const given = input.teacher_review?.settled_findings;
  if (given) return checkedSettled(given, findings);
  if (stored.settledFindings.length === 0 || runReviewed(stored, input) === stored.reviewedRunId) return undefined;
  const before = await evaluationOf(tx, stored, stored.reviewedRunId);
  return carrySettled(stored.settledFindings, before?.findings ?? [], findings);
}

function actionOf(stored: StoredReview, { status }: ReviewInput): ReviewAction {
  if (status === 'approved') return 'approved';
  return status && stored.status === 'approved' ? 'withdrawn' : 'saved';
}

/** With no `teacher_review`, what a teacher saved earlier stays; if there is none, the evaluation stands as it is. */
export async function writeReview(ctx: Context, tx: Db, teacher: Actor, stored: StoredReview, input: ReviewInput) {
  const { teacher_review: written, status } = input;
  if (!written && !status) throw invalidField('teacher_review', '저장할 첨삭 내용이 없습니다.');

  const reviewedRunId = runReviewed(stored, input);
  const evaluation = await evaluationOf(tx, stored, reviewedRunId);
  if ((written || status === 'approved') && !evaluation && !(written?.revised_feedback ?? stored.revisedFeedback)) {
    throw invalidField(['teacher_review', 'revised_feedback'], '채점 결과가 없는 답안에는 첨삭 내용을 입력해주세요.');
  }
  const columns = written && (await columnsWritten(tx, stored, written, evaluation));
  const revision = stored.revision + 1;
  const action = actionOf(stored, input);
  // Taking an approval back does not make the words one's own.
  const signs = Boolean(written) || action !== 'withdrawn';
  await tx
    .update(reviews)
    .set({
      ...columns,
      status,
      reviewedRunId,
      settledFindings: await settledAfter(tx, stored, input, evaluation),
      ...(signs && { reviewerName: teacher.name, reviewedAt: ctx.now() }),
      revision,
    })
    .where(eq(reviews.id, stored.id));
  if (signs) await discardDraft(tx, teacher, stored.id);
  const score = columns?.revisedScore ?? stored.revisedScore ?? evaluation?.total_score ?? null;
  await recordEvent(ctx, tx, teacher, { reviewId: stored.id, revision, action, score });
}

/** Refuses if another save has come since the revision that the teacher saw. */
async function lockReview(tx: Db, teacher: Actor, which: SQL, revision: number | undefined) {
  const [row] = await tx.select().from(reviews).where(which).for('no key update');
  const stored = found(row, MESSAGES.reviewNotFound);
  if (revision !== undefined && revision !== stored.revision) {
    const review = reviewReply.parse(await presentStaffReview(tx, teacher, stored.id));
    throw conflict('그사이에 저장된 다른 첨삭이 있습니다. 내용을 확인한 뒤 다시 저장해주세요.', { review });
  }
  return stored;
}

export function saveReview(ctx: Context, teacher: Actor, which: SQL, input: ReviewInput) {
  return ctx.db.transaction(async (tx) => {
    const stored = await lockReview(tx, teacher, which, input.revision);
    await writeReview(ctx, tx, teacher, stored, input);
    return presentStaffReview(tx, teacher, stored.id);
  });
}

export function withdrawApproval(ctx: Context, teacher: Actor, which: SQL, revision: number) {
  return ctx.db.transaction(async (tx) => {
    const stored = await lockReview(tx, teacher, which, revision);
    if (stored.status !== 'approved') throw conflict('승인되지 않은 첨삭은 승인을 취소할 수 없습니다.');
    await writeReview(ctx, tx, teacher, stored, { status: 'pending_review' });
    return presentStaffReview(tx, teacher, stored.id);
  });
}
