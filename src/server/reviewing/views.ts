import { MESSAGES } from '../../contract/messages.ts';
import { questionAsSubmitted } from '../exams/snapshots.ts';
import type { Db } from '../platform/db/database.ts';
import { theRow } from '../platform/db/sql.ts';
import { found } from '../platform/http/errors.ts';
import type { Actor } from '../platform/sessions.ts';
import { draftsOf } from './drafts.ts';
import { historyOf } from './history.ts';
import { carrySettled, scorableItems, withoutSettled } from './marks.ts';
import { type ReviewRow, reviewsBy, runsOf } from './queries.ts';

/** Staff are shown the latest evaluation, so what was settled on an older one is carried over to it. */
function settledOnShow({ review, evaluation, olderEvaluation }: ReviewRow) {
  if (!olderEvaluation) return review.settledFindings;
  return carrySettled(review.settledFindings, olderEvaluation.findings, evaluation?.findings ?? []);
}

/** A student's evaluation loses what the teacher settled, but only once that teacher's review is theirs to see. */
function evaluationView({ review, evaluation, revisedScore, forStaff }: ReviewRow) {
  return forStaff || revisedScore === null ? evaluation : withoutSettled(evaluation, review.settledFindings);
}

function teacherReviewView(row: ReviewRow) {
  const { review, revisedScore } = row;
  if (revisedScore === null || review.reviewedAt === null) return null;
  return {
    revised_score: revisedScore,
    revised_feedback: review.revisedFeedback ?? '',
    teacher_comments: review.teacherComments,
    item_scores: review.itemScores,
    annotations: review.annotations,
    settled_findings: row.forStaff ? settledOnShow(row) : [],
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
    ai_evaluation: evaluationView(row),
    teacher_review: teacherReviewView(row),
    final_score: row.finalScore,
  };
}

async function staffView(db: Db, teacher: Actor, row: ReviewRow) {
  const review = reviewView(row);
  const question = await questionAsSubmitted(db, review);
  const reviewed = row.review.reviewedRunId === null ? null : (row.olderEvaluation ?? row.evaluation);
  return {
    ...review,
    question,
    scorable_items: scorableItems({ ...question, ...question.content }),
    reviewed_evaluation: withoutSettled(reviewed, row.review.settledFindings),
    runs: await runsOf(db, review.answer_id),
    history: await historyOf(db, review.id),
    ...(await draftsOf(db, teacher, review.id)),
  };
}

export async function presentStaffReview(db: Db, teacher: Actor, reviewId: number) {
  return staffView(db, teacher, theRow(await reviewsBy(db, teacher, 'review', reviewId)));
}

export async function presentReview(db: Db, actor: Actor, [first]: ReviewRow[]) {
  const row = found(first, MESSAGES.reviewNotFound);
  return actor.role === 'teacher' ? staffView(db, actor, row) : reviewView(row);
}
