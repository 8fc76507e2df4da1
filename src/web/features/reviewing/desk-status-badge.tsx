import type { ReviewSummary } from '../../../contract/calls/reviews.ts';
import { ReviewStatusBadge } from '../../shared/evaluation/review-status-badge.tsx';
import { Badge } from '../../ui/badge.tsx';

/** Staff also see that an assistant has finished. */
export const DeskStatusBadge = ({ review }: { review: ReviewSummary }) =>
  review.handed_in ? <Badge tone="info">승인 대기</Badge> : <ReviewStatusBadge status={review.status} />;
