import { Clock } from 'lucide-react';
import type { ReviewStatus } from '../../../contract/calls/reviews.ts';
import { Badge } from '../../ui/badge.tsx';

export const REVIEW_STATUS_LABELS: Record<ReviewStatus, string> = {
  pending_review: '첨삭 대기',
  approved: '수정 완료',
};

/** Takes any string, since a page left open can outlive the server's list of states. */
export function ReviewStatusBadge({ status }: { status: string }) {
  if (status === 'approved') return <Badge tone="success">{REVIEW_STATUS_LABELS.approved}</Badge>;
  if (status !== 'pending_review') return <Badge>알 수 없음</Badge>;
  return (
    <Badge tone="warning" icon={Clock}>
      {REVIEW_STATUS_LABELS.pending_review}
    </Badge>
  );
}

/** A result that is released at once does not wait for a teacher, so for its student it is never 첨삭 대기. */
export function OwnReviewStatusBadge({ status, released }: { status: string; released: boolean }) {
  return released && status === 'pending_review' ? <Badge>검수 전</Badge> : <ReviewStatusBadge status={status} />;
}

/** The marker has doubts about this answer, or something to tell the teacher. */
export function AttentionBadge() {
  return <Badge tone="danger">확인 필요</Badge>;
}
