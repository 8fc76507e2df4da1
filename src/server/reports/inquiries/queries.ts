import { and, desc, eq, isNull, type SQL, sql } from 'drizzle-orm';
import { questionLabel } from '../../../contract/question-heading.ts';
import { reviewsVisibleTo } from '../../exams/policy.ts';
import { selectOverReviews } from '../../exams/result-joins.ts';
import type { Db } from '../../platform/db/database.ts';
import { users } from '../../platform/db/schema/accounts.ts';
import { assessments } from '../../platform/db/schema/assessments.ts';
import { reviewEvents } from '../../platform/db/schema/desk.ts';
import { questionSnapshots } from '../../platform/db/schema/papers.ts';
import { inquiries } from '../../platform/db/schema/results.ts';
import { reviews } from '../../platform/db/schema/submissions.ts';
import type { Actor } from '../../platform/sessions.ts';
import { theReview } from '../../reviewing/cases.ts';
import { resultsVisibleTo } from '../policy.ts';

const OPEN_SHOWN = 20;

export const isOpen = isNull(inquiries.repliedAt);

export const inquiryView = (row: typeof inquiries.$inferSelect) => ({
  id: row.id,
  wording: row.wording,
  text: row.text,
  asked_at: row.askedAt,
  score_before: row.scoreBefore,
  reply: row.repliedAt && {
    text: row.reply ?? '',
    teacher_name: row.repliedByName ?? '',
    at: row.repliedAt,
    score: row.scoreAfter,
  },
});

export const inquiriesWhere = (db: Db, where: SQL) => db.select().from(inquiries).where(where).orderBy(inquiries.id);

export async function inquiriesOn(db: Db, actor: Actor, reviewId: number) {
  const { isShown } = theReview(
    await db
      .select({ isShown: sql<boolean>`${resultsVisibleTo(actor)}` })
      .from(reviews)
      .innerJoin(assessments, eq(assessments.id, reviews.assessmentId))
      .where(and(eq(reviews.id, reviewId), reviewsVisibleTo(actor))),
  );
  return isShown ? (await inquiriesWhere(db, eq(inquiries.reviewId, reviewId))).map(inquiryView) : [];
}

/** Teachers see their colleagues' too, after their own, so that no question waits on someone who is away. */
export async function openInquiries(db: Db, actor: Actor) {
  const isMine = sql<boolean>`(${reviews.markerId} is not distinct from ${actor.id} or exists (
    select 1 from ${reviewEvents}
    where ${reviewEvents.reviewId} = ${reviews.id} and ${reviewEvents.teacherId} = ${actor.id}
  ))`;
  const rows = await selectOverReviews(db, {
    id: inquiries.id,
    text: inquiries.text,
    asked_at: inquiries.askedAt,
    review_id: reviews.id,
    student_name: users.name,
    assessment_title: assessments.title,
    number: questionSnapshots.number,
    title: questionSnapshots.title,
    marker_name: reviews.reviewerName,
    is_mine: isMine,
    total: sql<number>`(count(*) over ())::integer`,
  })
    .innerJoin(inquiries, eq(inquiries.reviewId, reviews.id))
    .where(and(isOpen, reviewsVisibleTo(actor)))
    .orderBy(desc(isMine), inquiries.id)
    .limit(OPEN_SHOWN);
  return {
    total: rows[0]?.total ?? 0,
    items: rows.map((row) => ({ ...row, question_label: questionLabel(row.number, row.title) })),
  };
}
