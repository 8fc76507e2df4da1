// Reads a teacher's decisions out of a review's columns, and gives the columns that hold new ones.
import type { Evaluation } from '../../contract/evaluation.ts';
import { type KeyedDecisions, keyed } from '../../contract/keyed-decisions.ts';
import { carriedOver, decisionsIn, followingFrom, olderCriteriaIn, workOut } from '../../contract/reviewed-result.ts';
import type { Decisions, Subject } from '../../contract/teacher-decisions.ts';
import { itemsOf } from '../../contract/ticked-evaluation.ts';
import type { reviews } from '../platform/db/schema/submissions.ts';
import type { Versioned } from '../platform/revisions.ts';

export type StoredReview = typeof reviews.$inferSelect;

/** A review with all that is needed to work out its result. */
export interface ReviewCase<Question extends Subject['question'] = Subject['question']> {
  review: StoredReview;
  question: Question;
  answer: string;
  /** The evaluations of `reviewedRunId` and of `latestDoneRunId`. */
  reviewed: Evaluation | null;
  latest: Evaluation | null;
}

export interface Work {
  runId: number | null;
  subject: Subject;
  decisions: Decisions;
}

/** A saved or approved review stays on the run that the teacher saw. Ticks alone move on to each later one. */
export const isPinned = ({ revisedScore, status }: StoredReview) => revisedScore !== null || status === 'approved';

export function savedWork({ review, question, answer, reviewed, latest }: ReviewCase): Work {
  const columns: Decisions = {
    ticks: review.ticks,
    edits: review.edits,
    item_scores: review.itemScores,
    revised_score: review.revisedScore,
    revised_feedback: review.revisedFeedback ?? (review.revisedScore === null ? null : ''),
    teacher_comments: review.teacherComments ?? '',
    annotations: review.annotations,
    settled_findings: review.settledFindings,
    strokes: review.strokes,
    pins: review.pins,
    counted_length: review.countedLength,
  };
  if (isPinned(review)) {
    const olderCriteria = reviewed ? undefined : olderCriteriaIn(question, review.itemScores);
    const subject = { question, answer, evaluation: reviewed, olderCriteria };
    return { runId: review.reviewedRunId, subject, decisions: decisionsIn(subject, columns) };
  }
  const subject = { question, answer, evaluation: latest };
  const earlier = workOut({ question, answer, evaluation: reviewed }, columns);
  const decisions = followingFrom(earlier, subject, carriedOver(columns, reviewed, subject));
  return { runId: review.latestDoneRunId, subject, decisions };
}

export const keyedWork = ({ subject, decisions }: Work) => keyed(decisions, subject.evaluation?.findings ?? []);

export const recordOf = (review: StoredReview, work: Work): Versioned<KeyedDecisions> => ({
  kind: 'review',
  id: review.id,
  version: review.revision,
  value: keyedWork(work),
  studentId: review.studentId,
});

/** With `pins`, all that follows is stored too. Without, the decisions must hold no typed score. */
export function columnsOf({ runId, subject, decisions }: Work, pins: boolean) {
  const { score, items, feedback } = workOut(subject, decisions);
  const judged = subject.evaluation && itemsOf(subject.evaluation);
  const hasMoved = items?.some(({ score }, place) => score !== judged?.[place]?.score);
  return {
    reviewedRunId: runId,
    ticks: decisions.ticks,
    edits: decisions.edits,
    annotations: decisions.annotations,
    settledFindings: decisions.settled_findings,
    strokes: decisions.strokes,
    pins: decisions.pins,
    countedLength: decisions.counted_length,
    teacherComments: decisions.teacher_comments.trim() || null,
    revisedScore: pins ? score : null,
    revisedFeedback: pins ? feedback.trim() : decisions.revised_feedback,
    itemScores: pins && hasMoved ? items : null,
  };
}
