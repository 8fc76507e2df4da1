import type { SQL } from 'drizzle-orm';
import { MESSAGES } from '../../contract/messages.ts';
import type { Db } from '../platform/db/database.ts';
import { found } from '../platform/http/errors.ts';
import type { Actor } from '../platform/sessions.ts';
import { questionAsSubmitted } from '../submissions/snapshots.ts';
import { type ReviewRow, runsOf, selectReviews } from './queries.ts';

function teacherReviewView({ review, revisedScore }: ReviewRow) {
  if (revisedScore === null || review.reviewedAt === null) return null;
  return {
    revised_score: revisedScore,
    revised_feedback: review.revisedFeedback ?? '',
    teacher_comments: review.teacherComments,
    reviewed_at: review.reviewedAt,
    reviewer_name: review.reviewerName,
  };
}

export function reviewView(row: ReviewRow) {
  const { review, answer, submission, assessment } = row;
  return {
    id: review.id,
    review_id: review.id,
    status: review.status,
    revision: review.revision,
    released: row.released,
    created_at: submission.submittedAt,
    submission_id: submission.id,
    submission_user_name: row.studentName,
    submission_exam_title: row.paperTitle,
    student_id: submission.studentId,
    assessment_id: assessment.id,
    assessment_title: assessment.title,
    is_practice: assessment.kind === 'practice',
    answer_id: answer.id,
    answer_content: answer.content,
    question_id: answer.questionId,
    question_number: row.questionNumber,
    question_title: row.questionTitle,
    rubric: row.rubric,
    marking: row.marking && { ...row.marking, queue_position: row.queuePosition },
    needs_attention: row.needsAttention,
    evaluation_id: row.evaluationId,
    ai_evaluation: row.evaluation,
    teacher_review: teacherReviewView(row),
    final_score: row.finalScore,
  };
}

async function getReview(db: Db, actor: Actor, where: SQL | undefined) {
  const [row] = await selectReviews(db, actor, where);
  return reviewView(found(row, MESSAGES.reviewNotFound));
}

export async function presentStaffReview(db: Db, teacher: Actor, where: SQL | undefined) {
  const review = await getReview(db, teacher, where);
  return { ...review, question: await questionAsSubmitted(db, review), runs: await runsOf(db, review.answer_id) };
}

export const presentReview = (db: Db, actor: Actor, where: SQL | undefined) =>
  actor.role === 'teacher' ? presentStaffReview(db, actor, where) : getReview(db, actor, where);
