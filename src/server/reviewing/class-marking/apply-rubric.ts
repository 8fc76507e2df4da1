import { and, eq, sql } from 'drizzle-orm';
import type { Evaluation, JudgeKind } from '../../../contract/evaluation.ts';
import { isSame } from '../../../contract/merge.ts';
import type { QuestionContent } from '../../../contract/question.ts';
import { queueMarking, UNFINISHED } from '../../marking/runs.ts';
import type { Context } from '../../platform/context.ts';
import type { Db } from '../../platform/db/database.ts';
import { questionSnapshots } from '../../platform/db/schema/papers.ts';
import { answers, reviews, runs, submissions } from '../../platform/db/schema/submissions.ts';
import { theRow } from '../../platform/db/sql.ts';
import { keepRevision } from '../../platform/revisions.ts';
import type { Actor } from '../../platform/sessions.ts';
import { sha256 } from '../../platform/tokens.ts';
import { type Case, lockCases, readCases } from '../cases.ts';
import { recordEvent } from '../history.ts';
import { isMarkedAlike } from '../marking-terms.ts';
import { columnsOf, recordOf } from '../saved-work.ts';
import { planRemarking, type Remarking } from './plan-remarking.ts';
import { rubricChanges } from './rubric-changes.ts';
import type { Scope } from './scope.ts';

const SUPERSEDED = '채점 기준이 바뀌어 새 기준으로 다시 채점합니다.';

function plansFor(ctx: Context, cases: Case[], current: QuestionContent, standing: JudgeKind) {
  const outdated = cases.filter(({ question }) => !isMarkedAlike(question, current));
  return outdated.map((held) => planRemarking(held, current, standing, ctx.now()));
}

export async function previewRubricChange(ctx: Context, { question, where }: Scope, standing: JudgeKind) {
  const plans = plansFor(ctx, await readCases(ctx.db, where), question.content, standing);
  const earlier = new Map(plans.map(({ held }) => [held.review.snapshotId, held.question]));
  const changes = [...earlier.values()].flatMap((before) => rubricChanges(before, question.content));
  return {
    question_version: question.version,
    changes: changes.filter((change, at) => changes.findIndex((other) => isSame(other, change)) === at),
    answers: plans.map(({ move }) => move),
  };
}

async function storeSnapshot(tx: Db, questionId: number, { held, question: content }: Remarking, now: Date) {
  const number = held.questionNumber;
  const hash = sha256(JSON.stringify([questionId, number, content]));
  await tx
    .insert(questionSnapshots)
    .values({ questionId, hash, number, content, createdAt: now })
    .onConflictDoNothing();
  const stored = and(eq(questionSnapshots.questionId, questionId), eq(questionSnapshots.hash, hash));
  return theRow(await tx.select({ id: questionSnapshots.id }).from(questionSnapshots).where(stored)).id;
}

async function moveToSnapshot(tx: Db, { review, submissionId }: Case, snapshotId: number) {
  await tx.update(answers).set({ snapshotId }).where(eq(answers.id, review.answerId));
  await tx
    .update(submissions)
    .set({
      snapshotIds: sql`array_replace(${submissions.snapshotIds}, ${review.snapshotId}::integer, ${snapshotId}::integer)`,
    })
    .where(eq(submissions.id, submissionId));
}

/** A finished run is never changed, so the rescored evaluation is a run of its own, made with no judge's work. */
async function addRescoredRun(tx: Db, answerId: number, evaluation: Evaluation, now: Date) {
  const run = {
    answerId,
    evaluation,
    judge: evaluation.judge.kind as JudgeKind,
    state: 'done' as const,
    totalScore: evaluation.total_score,
    byStaff: true,
    createdAt: now,
    finishedAt: now,
  };
  return theRow(await tx.insert(runs).values(run).returning({ id: runs.id })).id;
}

async function carryOut(ctx: Context, tx: Db, teacher: Actor, plan: Remarking, snapshotId: number) {
  const { held, saved, subject, decisions, latest, move } = plan;
  const { review } = held;
  const now = ctx.now();
  await moveToSnapshot(tx, held, snapshotId);
  // A judge that has begun is reading the old rubric.
  const [stopped] = await tx
    .update(runs)
    .set({ state: 'skipped', error: SUPERSEDED, finishedAt: now })
    .where(and(eq(runs.answerId, review.answerId), UNFINISHED))
    .returning({ judge: runs.judge });

  const runOf = (evaluation: Evaluation | null, old: Evaluation | null, oldId: number | null) =>
    evaluation && evaluation !== old ? addRescoredRun(tx, review.answerId, evaluation, now) : oldId;
  const runId = await runOf(subject.evaluation, saved.subject.evaluation, saved.runId);
  const latestDoneRunId =
    saved.runId === review.latestDoneRunId ? runId : await runOf(latest, held.latest, review.latestDoneRunId);

  // With no score typed, a review that waits for the judge lets go of its run, and the ticks move on to the new one.
  const hasTypedScore = decisions.revised_score !== null || decisions.item_scores !== null;
  const pins = review.revisedScore !== null && (hasTypedScore || move.waits_for !== 'judge');
  const reopens = review.status === 'approved' && move.waits_for !== null;
  const revision = await keepRevision(tx, recordOf(review, saved), { by: teacher.name, at: now });
  await tx
    .update(reviews)
    .set({
      ...columnsOf({ runId, subject, decisions }, pins),
      ...(latestDoneRunId !== review.latestDoneRunId && { latestDoneRunId, latestRunId: latestDoneRunId }),
      ...(reopens && { status: 'pending_review' as const }),
      snapshotId,
      revision,
    })
    .where(eq(reviews.id, review.id));
  const event = { reviewId: review.id, revision, score: move.after };
  if (reopens) await recordEvent(ctx, tx, teacher, { ...event, action: 'withdrawn', score: move.before });
  await recordEvent(ctx, tx, teacher, { ...event, action: 'rerun' });

  const judge = stopped?.judge ?? (move.waits_for === 'judge' ? plan.judge : null);
  if (judge) await queueMarking(ctx, tx, [review.answerId], { judge, byStaff: true });
}

/** An approved result is left as its student has read it, unless the teacher asks otherwise. */
export async function applyRubric(
  ctx: Context,
  tx: Db,
  teacher: Actor,
  { question, where }: Scope,
  { includeApproved, standing }: { includeApproved: boolean; standing: JudgeKind },
) {
  const cases = await lockCases(tx, teacher, where, { withSubmissions: true });
  const chosen = cases.filter(({ review }) => includeApproved || review.status !== 'approved');
  const plans = plansFor(ctx, chosen, question.content, standing);
  const successors = new Map<number, number>();
  for (const plan of plans) {
    const { snapshotId: old } = plan.held.review;
    const snapshotId = successors.get(old) ?? (await storeSnapshot(tx, question.id, plan, ctx.now()));
    successors.set(old, snapshotId);
    await carryOut(ctx, tx, teacher, plan, snapshotId);
  }
  return plans.map(({ move }) => move);
}
