import { Hourglass, Undo2 } from 'lucide-react';
import type { ReviewSummary } from '../../../contract/calls/reviews.ts';
import { questionHeading, questionLabel } from '../../../contract/question-heading.ts';
import { isBeingMarked } from '../../shared/evaluation/marking-state.ts';
import { AttentionBadge } from '../../shared/evaluation/review-status-badge.tsx';
import { Badge } from '../../ui/badge.tsx';
import { ButtonLink, IconButton } from '../../ui/button.tsx';
import type { Column } from '../../ui/data-table.tsx';
import { formatDateTime, formatNumber } from '../../ui/format.ts';
import { DeskStatusBadge } from './desk-status-badge.tsx';
import type { BulkApproval } from './use-bulk-approval.ts';

/** Where the marking of a waiting answer stands, unless it is simply finished. */
function MarkingBadge({ review }: { review: ReviewSummary }) {
  const { status, marking, ai_evaluation } = review;
  if (review.answer_content === '') return <Badge>사진 답안</Badge>;
  if (status === 'approved') return null;
  if (!marking || (marking.state === 'skipped' && !ai_evaluation)) return <Badge>직접 채점</Badge>;
  if (marking.state === 'failed') return <Badge tone="danger">채점 실패</Badge>;
  if (!isBeingMarked(review)) return null;
  const progress = marking.queue_position ? `대기 ${formatNumber(marking.queue_position)}번째` : '채점 중';
  return <Badge icon={Hourglass}>{ai_evaluation ? `잠정 · ${progress}` : '채점 중'}</Badge>;
}

const nameOf = (review: ReviewSummary) =>
  `${review.submission_user_name} ${questionLabel(review.question_number, review.question_title)}`;

const choiceColumn = (bulk: BulkApproval): Column<ReviewSummary> => ({
  header: '선택',
  className: 'md:w-px max-md:has-[div:empty]:hidden',
  cell: (review) =>
    review.status === 'pending_review' && (
      <label className="-m-2 flex w-fit cursor-pointer p-2">
        <input
          type="checkbox"
          aria-label={`${nameOf(review)} 선택`}
          className="size-[18px] accent-accent"
          checked={bulk.has(review)}
          onChange={() => bulk.toggle(review)}
        />
      </label>
    ),
});

export const reviewColumns = (
  hrefOf: (review: ReviewSummary) => string,
  /** Null for someone who may not approve in bulk. */
  bulk: BulkApproval | null,
  withdraw: (review: ReviewSummary) => void,
): Column<ReviewSummary>[] => [
  ...(bulk ? [choiceColumn(bulk)] : []),
  { header: '학생', primary: true, className: 'md:min-w-24!', cell: (review) => review.submission_user_name },
  {
    header: '시험지',
    cell: (review) => (
      <>
        {review.submission_exam_title}
        <span className="block text-ink-muted text-xs">
          {review.is_practice ? '개인 연습' : review.assessment_title}
        </span>
      </>
    ),
  },
  { header: '문제', cell: (review) => questionHeading(review.question_number, review.question_title) },
  {
    header: '상태',
    cell: (review) => (
      <span className="flex flex-wrap items-start gap-1 md:flex-col">
        <DeskStatusBadge review={review} />
        {review.needs_attention && <AttentionBadge />}
        <MarkingBadge review={review} />
        {review.text_unconfirmed && <Badge tone="warning">미확인 글</Badge>}
        {review.marker_name && <span className="text-ink-muted text-xs">담당 {review.marker_name}</span>}
      </span>
    ),
  },
  {
    header: '점수',
    align: 'right',
    nowrap: true,
    cell: ({ final_score }) => (final_score === null ? '-' : `${formatNumber(final_score)}점`),
  },
  { header: '제출 시각', nowrap: true, cell: (review) => formatDateTime(review.created_at) },
  {
    header: '검토',
    actions: true,
    cell: (review) => (
      <>
        {review.status === 'approved' && review.may_release && (
          <IconButton size="sm" icon={Undo2} label={`${nameOf(review)} 검수 취소`} onClick={() => withdraw(review)} />
        )}
        <ButtonLink to={hrefOf(review)} variant="secondary" size="sm">
          첨삭 검토
        </ButtonLink>
      </>
    ),
  },
];
