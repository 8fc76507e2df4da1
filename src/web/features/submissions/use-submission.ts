import type { UseQueryResult } from '@tanstack/react-query';
import { useEffect } from 'react';
import type { StudentReview } from '../../../contract/calls/reviews.ts';
import type { SubmittedAnswer } from '../../../contract/calls/submissions.ts';
import { useApi, useStudentApi } from '../../api/queries.ts';
import { isProvisional, whileMarking, whileUnsettled } from '../../shared/evaluation/marking-state.ts';

/** Only the reviews are polled. The submission holds the passages, so it is fetched again only when a score or a status moves. */
function useFollowScores(
  { data, refetch }: UseQueryResult<{ answers: SubmittedAnswer[] }>,
  reviews: readonly Pick<StudentReview, 'answer_id' | 'status' | 'final_score'>[] = [],
) {
  const moved = reviews
    .filter((review) =>
      data?.answers.some(
        ({ id, final_score, review_status }) =>
          id === review.answer_id && (final_score !== review.final_score || review_status !== review.status),
      ),
    )
    .map(({ answer_id, status, final_score }) => `${answer_id} ${status} ${final_score}`)
    .join();
  useEffect(() => {
    if (moved) void refetch();
  }, [moved, refetch]);
}

type Marked = Pick<StudentReview, 'answer_id' | 'status' | 'marking' | 'ai_evaluation'>;

const provisionalIdsOf = ({ data, isFetched }: UseQueryResult<{ items: Marked[] }>) =>
  isFetched ? (data?.items ?? []).filter(isProvisional).map(({ answer_id }) => answer_id) : undefined;

/** A student's submission and its reviews. The submission is shown even if the reviews fail to load. */
export function useOwnSubmission(id: string) {
  const submission = useStudentApi('GET /submissions/:id', { params: { id } });
  const reviews = useStudentApi(
    'GET /reviews/submission/:id',
    { params: { id } },
    { refetchInterval: ({ state }) => whileUnsettled(state.data?.items) },
  );
  useFollowScores(submission, reviews.data?.items);
  return { submission, reviews, provisionalIds: provisionalIdsOf(reviews) };
}

/** Any submission, for staff, with scores that arrive as the marking ends. */
export function useSubmission(id: string) {
  const submission = useApi('GET /submissions/:id', { params: { id } });
  const reviews = useApi(
    'GET /reviews/submission/:id',
    { params: { id } },
    { refetchInterval: ({ state }) => whileMarking(state.data?.items) },
  );
  useFollowScores(submission, reviews.data?.items);
  return { submission, provisionalIds: provisionalIdsOf(reviews) };
}
