import type { ReviewStatus, RunState } from '../../../contract/calls/reviews.ts';

const POLLING_INTERVAL_MS = 3000;

interface Marked {
  marking: { state: RunState } | null;
}

export const isBeingMarked = ({ marking }: Marked) => marking?.state === 'queued' || marking?.state === 'running';

/** A result is on show, and the marking that is under way may replace it. An approved one stands. */
export const isProvisional = (review: Marked & { status: ReviewStatus; ai_evaluation: object | null }) =>
  review.status !== 'approved' && review.ai_evaluation !== null && isBeingMarked(review);

/** A `refetchInterval` that lasts while any of these answers is queued or being marked. */
export const whileMarking = (reviews: readonly (Marked | undefined)[] = []) =>
  reviews.some((review) => review && isBeingMarked(review)) ? POLLING_INTERVAL_MS : false;

/** The same for a student, whose approved results no later run can change. */
export const whileUnsettled = (reviews: readonly ((Marked & { status: ReviewStatus }) | undefined)[] = []) =>
  whileMarking(reviews.filter((review) => review?.status !== 'approved'));
