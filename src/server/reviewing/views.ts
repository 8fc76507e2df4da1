import { eq } from 'drizzle-orm';
import { review as reviewReply } from '../../contract/calls/reviews.ts';
import type { Evaluation } from '../../contract/evaluation.ts';
import { carriedOver, scorableItems, workOut } from '../../contract/reviewed-result.ts';
import type { Rubric } from '../../contract/rubric.ts';
import type { Edit, Subject } from '../../contract/teacher-decisions.ts';
import { editOf } from '../../contract/ticked-evaluation.ts';
import { questionAsSubmitted } from '../exams/snapshots.ts';
import type { Db } from '../platform/db/database.ts';
import { questionSnapshots, questions } from '../platform/db/schema/papers.ts';
import { theRow } from '../platform/db/sql.ts';
import type { Actor } from '../platform/sessions.ts';
import { theReview } from './cases.ts';
import { draftsOf } from './drafts.ts';
import { historyOf } from './history.ts';
import { isMarkedAlike } from './marking-terms.ts';
import { seesDesk } from './policy.ts';
import { type ReviewRow, reviewsBy, runsOf } from './queries.ts';
import { type ReviewCase, savedWork } from './saved-work.ts';

const caseOf = (row: ReviewRow, question: Subject['question']): ReviewCase => ({
  review: row.review,
  question,
  answer: row.answer.content,
  reviewed: row.review.reviewedRunId === null ? null : (row.olderEvaluation ?? row.evaluation),
  latest: row.evaluation,
});

/** A result made of ticks alone dates from the teacher's save. */
const dated = (evaluation: Evaluation | null, at: Date | null) =>
  evaluation && { ...evaluation, evaluated_at: evaluation.evaluated_at || (at?.toISOString() ?? '') };

/** The teacher's saved work and all that follows from it, if there is any that the caller may see. */
function teachersPart(row: ReviewRow) {
  if (!row.scoring) return null;
  const { review } = row;
  const { subject, decisions } = savedWork(caseOf(row, row.scoring));
  const { evaluation, score, feedback } = workOut(subject, decisions);
  const written = review.revisedScore !== null &&
    review.reviewedAt !== null && {
      revised_score: review.revisedScore,
      revised_feedback: feedback,
      teacher_comments: review.teacherComments,
      item_scores: review.itemScores,
      annotations: review.annotations,
      ticks: review.ticks,
      settled_findings: [],
      reviewed_at: review.reviewedAt,
      reviewer_name: review.reviewerName,
    };
  return { subject, decisions, score, evaluation: dated(evaluation, review.reviewedAt), written: written || null };
}

/** A hint that the teacher changed for this student must not come back to them by way of the rubric. */
const withHintsEdited = (rubric: Rubric, edits: readonly Edit[]) => ({
  ...rubric,
  keyPoints: rubric.keyPoints.map((point) => ({ ...point, hint: editOf(edits, 'hint', point.id) ?? point.hint })),
});

function factsOf(row: ReviewRow) {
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
    marking: row.marking && { ...row.marking, queue_position: row.queuePosition },
    needs_attention: row.needsAttention,
    evaluation_id: row.evaluationId,
    marker_name: row.markerName,
    handed_in: row.awaitsApproval,
    may_release: row.mayRelease,
    text_unconfirmed: review.transcript !== null,
    transcript_error: review.transcriptError,
  };
}

/** The result as its student gets it: `ai_evaluation` is the evaluation as the teacher left it. */
export function resultView(row: ReviewRow) {
  const part = teachersPart(row);
  return {
    ...factsOf(row),
    rubric: row.rubric && withHintsEdited(row.rubric, part?.decisions.edits ?? []),
    ai_evaluation: part ? part.evaluation : row.evaluation,
    reviewed_evaluation: part?.evaluation ?? null,
    teacher_review: part?.written ?? null,
    // The database knows of no score for ticks that are not yet saved with the review.
    final_score: part && !part.written && part.decisions.ticks.length > 0 ? part.score : row.finalScore,
  };
}

/** At the desk `ai_evaluation` is the judge's own and the latest, and settled findings are counted in its list. */
function deskView(row: ReviewRow) {
  const result = resultView(row);
  const { teacher_review: written } = result;
  if (!row.scoring || !written) return { ...result, ai_evaluation: row.evaluation };
  const { subject, decisions } = savedWork(caseOf(row, row.scoring));
  const { settled_findings } = carriedOver(decisions, subject.evaluation, { ...subject, evaluation: row.evaluation });
  return { ...result, ai_evaluation: row.evaluation, teacher_review: { ...written, settled_findings } };
}

export const reviewView = (actor: Actor, row: ReviewRow) => (seesDesk(actor) ? deskView(row) : resultView(row));

async function wholeDeskView(db: Db, teacher: Actor, row: ReviewRow) {
  const review = deskView(row);
  const question = await questionAsSubmitted(db, review);
  const { asked, current } = theRow(
    await db
      .select({ asked: questionSnapshots.content, current: questions.content })
      .from(questionSnapshots)
      .innerJoin(questions, eq(questions.id, questionSnapshots.questionId))
      .where(eq(questionSnapshots.id, row.review.snapshotId)),
  );
  const held = caseOf(row, asked);
  const { runId, subject } = savedWork(held);
  return {
    ...review,
    question,
    scorable_items: subject.olderCriteria ?? scorableItems(asked),
    rubric_changed: !isMarkedAlike(asked, current),
    basis: { evaluation_id: runId, evaluation: subject.evaluation },
    runs: await runsOf(db, review.answer_id),
    history: await historyOf(db, review.id),
    ...(await draftsOf(db, teacher, held)),
  };
}

export async function presentStaffReview(db: Db, teacher: Actor, reviewId: number) {
  return wholeDeskView(db, teacher, theRow(await reviewsBy(db, teacher, 'review', reviewId)));
}

/** For the body of a 409, which no reply schema cuts down. */
export const heldReview = async (db: Db, teacher: Actor, reviewId: number) => ({
  review: reviewReply.parse(await presentStaffReview(db, teacher, reviewId)),
});

export async function presentReview(db: Db, actor: Actor, rows: ReviewRow[]) {
  const row = theReview(rows);
  return seesDesk(actor) ? wholeDeskView(db, actor, row) : resultView(row);
}
