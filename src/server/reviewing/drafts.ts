// A teacher's unfinished marking. Students never see it, and colleagues see only that it is there.
import { and, desc, eq, sql } from 'drizzle-orm';
import type { DeskWork, ReviewDraftInput } from '../../contract/calls/reviews.ts';
import { keyed, unkeyed } from '../../contract/keyed-decisions.ts';
import { merge } from '../../contract/merge.ts';
import { decisionsIn, followingFrom, referentsOf, workOut } from '../../contract/reviewed-result.ts';
import type { Db } from '../platform/db/database.ts';
import { users } from '../platform/db/schema/accounts.ts';
import { reviewDrafts } from '../platform/db/schema/desk.ts';
import { reviews, runs } from '../platform/db/schema/submissions.ts';
import { readHistory } from '../platform/revisions.ts';
import type { Actor } from '../platform/sessions.ts';
import { keyedWork, type ReviewCase, recordOf, type StoredReview, savedWork } from './saved-work.ts';

export const ownDraft = (teacher: Actor, reviewId: number) =>
  and(eq(reviewDrafts.reviewId, reviewId), eq(reviewDrafts.teacherId, teacher.id));

/** Of what a teacher's desk shows. It rises when their draft changes, and when anyone saves the review. */
export const workVersion = (review: StoredReview, draft: { version: number } | undefined) =>
  (draft?.version ?? review.draftVersion) + review.revision;

export async function discardDraft(tx: Db, teacher: Actor, reviewId: number): Promise<void> {
  const gone = await tx
    .delete(reviewDrafts)
    .where(ownDraft(teacher, reviewId))
    .returning({ id: reviewDrafts.reviewId });
  if (gone.length === 0) return;
  await tx
    .update(reviews)
    .set({ draftVersion: sql`${reviews.draftVersion} + 1` })
    .where(eq(reviews.id, reviewId));
}

async function evaluationDraftedOn(db: Db, { review, latest }: ReviewCase, runId: number | null) {
  if (runId === null) return null;
  if (runId === review.latestDoneRunId) return latest;
  const [run] = await db
    .select({ evaluation: runs.evaluation })
    .from(runs)
    .where(and(eq(runs.id, runId), eq(runs.answerId, review.answerId)));
  return run?.evaluation ?? null;
}

/** The draft with what was saved since it began. Where the two overlap it stays as it is, and its save will ask. */
async function draftBroughtUpToDate(db: Db, held: ReviewCase, form: ReviewDraftInput): Promise<DeskWork> {
  const { review } = held;
  const saved = savedWork(held);
  const { decisions, revision, evaluation_id, ...fields } = form;
  const drafted = { ...saved.subject, evaluation: await evaluationDraftedOn(db, held, evaluation_id) };
  const own = decisions ? unkeyed(decisions, referentsOf(drafted)) : decisionsIn(drafted, fields);
  const mine = decisions ?? keyed(own, referentsOf(drafted).findings);

  const staysOnItsRun = evaluation_id === review.latestDoneRunId;
  const subject = staysOnItsRun ? drafted : saved.subject;
  const record = recordOf(review, saved);
  const earlier = revision === review.revision ? [record] : (await readHistory(db, record)).revisions;
  const { value, overlaps } = merge(earlier.find(({ version }) => version === revision)?.value, mine, record.value);
  const merges = overlaps.length === 0;
  const merged = unkeyed(merges ? value : mine, referentsOf(subject));
  return {
    decisions: keyed(followingFrom(workOut(drafted, own), subject, merged), referentsOf(subject).findings),
    revision: merges ? review.revision : revision,
    evaluation_id: staysOnItsRun ? evaluation_id : saved.runId,
  };
}

/** What the teacher's desk shows, their own draft, and of the others' only whose they are. */
export async function draftsOf(db: Db, teacher: Actor, held: ReviewCase) {
  const { review } = held;
  const { form, version, savedAt } = reviewDrafts;
  const rows = await db
    .select({ teacherId: users.id, name: users.name, form, version, savedAt })
    .from(reviewDrafts)
    .innerJoin(users, eq(users.id, reviewDrafts.teacherId))
    .where(eq(reviewDrafts.reviewId, review.id))
    .orderBy(desc(savedAt));
  const own = rows.find(({ teacherId }) => teacherId === teacher.id);
  const saved = savedWork(held);
  const work = own
    ? await draftBroughtUpToDate(db, held, own.form)
    : { decisions: keyedWork(saved), revision: review.revision, evaluation_id: saved.runId };
  return {
    work: { ...work, version: workVersion(review, own) },
    draft: own ? { ...own.form, saved_at: own.savedAt } : null,
    other_drafts: rows.filter((row) => row !== own).map((row) => ({ teacher_name: row.name, saved_at: row.savedAt })),
  };
}
