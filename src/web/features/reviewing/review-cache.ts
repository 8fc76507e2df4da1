import type { Review } from '../../../contract/calls/reviews.ts';
import { queryClient } from '../../api/queries.ts';

const WATCH_INTERVAL_MS = 3000;

/** A `refetchInterval` by which a page that has loaded notices a colleague, an approval or a corrected rubric. */
export const whileShown = ({ state }: { state: { data: unknown } }) => (state.data ? WATCH_INTERVAL_MS : false);

/** Changes a review on screen without waiting for the refetch, under whichever call the page read it by. */
export function patchReview(id: number, fields: Partial<Review>) {
  for (const call of ['GET /reviews/:id', 'GET /reviews/submission/:id/answer/:answer_id']) {
    queryClient.setQueriesData<Review>({ queryKey: [call] }, (shown) =>
      shown?.id === id ? { ...shown, ...fields } : undefined,
    );
  }
}
