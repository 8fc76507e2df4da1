import type { StudentReview } from '../../../contract/calls/reviews.ts';
import { isBeingMarked, isProvisional } from '../../shared/evaluation/marking-state.ts';

export type ResultState =
  | 'evaluated'
  | 'provisional'
  | 'analyzing'
  /** The result is withheld until a teacher approves it. */
  | 'awaiting-approval'
  /** No judge marks this answer, so only a teacher can. */
  | 'awaiting-teacher'
  | 'unevaluated'
  | 'not-loaded';

export function resultState(review: StudentReview | undefined): ResultState {
  if (!review) return 'not-loaded';
  if (isProvisional(review)) return 'provisional';
  if (review.ai_evaluation || review.teacher_review) return 'evaluated';
  if (isBeingMarked(review)) return 'analyzing';
  if (!review.released) return 'awaiting-approval';
  return !review.marking || review.marking.state === 'skipped' ? 'awaiting-teacher' : 'unevaluated';
}
