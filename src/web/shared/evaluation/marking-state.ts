import type { ReviewStatus, RunState } from '../../../contract/calls/reviews.ts';

const POLLING_INTERVAL_MS = 3000;
export const SLOWEST_POLLING_MS = 30_000;
const MS_PER_PLACE_IN_QUEUE = 60;

interface Marked {
  marking: { state: RunState; queue_position: number | null } | null;
}

export const isBeingMarked = ({ marking }: Marked) => marking?.state === 'queued' || marking?.state === 'running';

/** A result is on show, and the marking that is under way may replace it. An approved one stands. */
export const isProvisional = (review: Marked & { status: ReviewStatus; ai_evaluation: object | null }) =>
  review.status !== 'approved' && review.ai_evaluation !== null && isBeingMarked(review);

/** A `refetchInterval` that lasts while any of these answers is queued or being marked. */
export const whileMarking = (reviews: readonly (Marked | undefined)[] = []) =>
  reviews.some((review) => review && isBeingMarked(review)) ? POLLING_INTERVAL_MS : false;

/**
 * The same for a student, whose approved results no later run can change. One who is far back in the queue asks less
 * often: after a large exam, everyone has this page open. Once the marking is over, a rare look notices the approval.
 */
export function whileUnsettled(reviews: readonly ((Marked & { status: ReviewStatus }) | undefined)[] = []) {
  const intervals = reviews.flatMap((review) => {
    if (!review || review.status === 'approved') return [];
    return isBeingMarked(review) ? (review.marking?.queue_position ?? 0) * MS_PER_PLACE_IN_QUEUE : SLOWEST_POLLING_MS;
  });
  if (intervals.length === 0) return false;
  return Math.max(POLLING_INTERVAL_MS, Math.min(SLOWEST_POLLING_MS, ...intervals));
}
