import type { StudentReview } from '../../../contract/calls/reviews.ts';
import { isBeingMarked, isProvisional } from '../../shared/evaluation/marking-state.ts';

export type ResultState = 'evaluated' | 'provisional' | 'analyzing' | 'awaiting-teacher' | 'unevaluated';

export function resultState(review: StudentReview | undefined): ResultState {
  if (!review) return 'unevaluated';
  if (isProvisional(review)) return 'provisional';
  if (review.ai_evaluation || review.teacher_review) return 'evaluated';
  if (isBeingMarked(review)) return 'analyzing';
  if (review.answer_content === '') return 'awaiting-teacher';
  return review.released || !review.marking ? 'unevaluated' : 'awaiting-teacher';
}
