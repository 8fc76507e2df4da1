import { and, desc, eq, exists, isNotNull, not, sql } from 'drizzle-orm';
import type { UnreadResult } from '../../../contract/calls/home.ts';
import { questionLabel } from '../../../contract/question-heading.ts';
import { selectOverReviews } from '../../exams/result-joins.ts';
import { isReleased } from '../../papers/assignments.ts';
import { holdStudent } from '../../people/hold-student.ts';
import type { Db } from '../../platform/db/database.ts';
import { assessments } from '../../platform/db/schema/assessments.ts';
import { questionSnapshots } from '../../platform/db/schema/papers.ts';
import { inquiries, resultReads } from '../../platform/db/schema/results.ts';
import { answers, reviews, submissions } from '../../platform/db/schema/submissions.ts';
import { theReview } from '../../reviewing/cases.ts';
import { groupsOf } from '../figures.ts';

const ANSWERS_SHOWN = 100;

const isApproved = sql`${reviews.status} = 'approved'`;
const hasResult = sql<boolean>`(${isApproved} or (${isReleased()} and ${reviews.latestDoneRunId} is not null))`;
const isUnreadReply = and(isNotNull(inquiries.repliedAt), not(inquiries.replyRead));

export async function unreadResults(db: Db, studentId: number) {
  const hasReply = exists(
    db
      .select({ id: inquiries.id })
      .from(inquiries)
      .where(and(eq(inquiries.reviewId, reviews.id), isUnreadReply)),
  );
  const news = sql<UnreadResult['answers'][number]['news']>`case
    when ${hasReply} then 'reply'
    when ${resultReads.reviewId} is null then 'result'
    when ${isApproved} and ${reviews.revision} > ${resultReads.revision} then 'changed' end`;
  const rows = await selectOverReviews(db, {
    submission_id: submissions.id,
    title: assessments.title,
    submitted_at: submissions.submittedAt,
    answer_id: answers.id,
    number: questionSnapshots.number,
    questionTitle: questionSnapshots.title,
    news,
  })
    .leftJoin(resultReads, eq(resultReads.reviewId, reviews.id))
    .where(and(eq(reviews.studentId, studentId), hasResult, isNotNull(news)))
    .orderBy(desc(submissions.id), questionSnapshots.number)
    .limit(ANSWERS_SHOWN);
  return groupsOf(rows, ({ submission_id }) => submission_id).map((group) => ({
    ...group[0],
    answers: group.map((row) => ({ ...row, label: questionLabel(row.number, row.questionTitle) })),
  }));
}

export const markRead = (db: Db, studentId: number, reviewId: number) =>
  db.transaction(async (tx) => {
    await holdStudent(tx, studentId);
    const { revision, isShown } = theReview(
      await tx
        .select({ revision: reviews.revision, isShown: hasResult })
        .from(reviews)
        .innerJoin(assessments, eq(assessments.id, reviews.assessmentId))
        .where(and(eq(reviews.id, reviewId), eq(reviews.studentId, studentId)))
        .for('key share', { of: reviews }),
    );
    if (!isShown) return;
    await tx
      .insert(resultReads)
      .values({ reviewId, revision })
      .onConflictDoUpdate({ target: resultReads.reviewId, set: { revision } });
    await tx
      .update(inquiries)
      .set({ replyRead: true })
      .where(and(eq(inquiries.reviewId, reviewId), isUnreadReply));
  });
