import { keepPreviousData } from '@tanstack/react-query';
import { clsx } from 'clsx';
import { CircleCheck, Clock, Files, Hourglass, PenLine, Undo2 } from 'lucide-react';
import { useLocation, useSearchParams } from 'react-router';
import type { ReviewSummary } from '../../../contract/calls/reviews.ts';
import { useApi } from '../../api/queries.ts';
import { isBeingMarked, whileMarking } from '../../shared/evaluation/marking-state.ts';
import {
  AttentionBadge,
  REVIEW_STATUS_LABELS,
  ReviewStatusBadge,
} from '../../shared/evaluation/review-status-badge.tsx';
import { UrlListTable, useUrlList } from '../../shared/url-list.tsx';
import { Badge } from '../../ui/badge.tsx';
import { ButtonLink, IconButton } from '../../ui/button.tsx';
import type { Column } from '../../ui/data-table.tsx';
import { EmptyState } from '../../ui/empty-state.tsx';
import { formatDateTime, formatNumber } from '../../ui/format.ts';
import { SearchInput } from '../../ui/search-input.tsx';
import { Segmented } from '../../ui/segmented.tsx';
import { Stat } from '../../ui/stat.tsx';
import { BulkBar } from './bulk-bar.tsx';
import { type BulkApproval, useBulkApproval } from './use-bulk-approval.ts';
import { useWithdrawal } from './use-withdrawal.ts';

const FILTERS = [
  { value: 'all', label: '전체', icon: Files, tone: 'neutral', empty: '아직 제출된 답안이 없습니다' },
  {
    value: 'pending_review',
    label: REVIEW_STATUS_LABELS.pending_review,
    icon: Clock,
    tone: 'warning',
    empty: '첨삭을 기다리는 답안이 없습니다',
  },
  {
    value: 'approved',
    label: REVIEW_STATUS_LABELS.approved,
    icon: CircleCheck,
    tone: 'success',
    empty: '검수를 마친 답안이 없습니다',
  },
] as const;

/** Where the marking of a waiting answer stands, unless it is simply finished. */
function MarkingBadge({ review }: { review: ReviewSummary }) {
  const { status, marking, ai_evaluation } = review;
  if (review.answer_content === '') return <Badge>사진 답안</Badge>;
  if (status === 'approved' || !marking) return null;
  if (marking.state === 'failed') return <Badge tone="danger">채점 실패</Badge>;
  if (!isBeingMarked(review)) return null;
  const progress = marking.queue_position ? `대기 ${formatNumber(marking.queue_position)}번째` : '채점 중';
  return <Badge icon={Hourglass}>{ai_evaluation ? `잠정 · ${progress}` : '채점 중'}</Badge>;
}

const nameOf = (review: ReviewSummary) => `${review.submission_user_name} 문제 ${review.question_number}`;

const columns = (
  hrefOf: (review: ReviewSummary) => string,
  bulk: BulkApproval,
  withdraw: (review: ReviewSummary) => void,
): Column<ReviewSummary>[] => [
  {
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
  },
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
  { header: '문제', cell: (review) => `${review.question_number}. ${review.question_title}` },
  {
    header: '상태',
    cell: (review) => (
      <span className="flex flex-wrap items-start gap-1 md:flex-col">
        <ReviewStatusBadge status={review.status} />
        {review.needs_attention && <AttentionBadge />}
        <MarkingBadge review={review} />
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
        {review.status === 'approved' && (
          <IconButton size="sm" icon={Undo2} label={`${nameOf(review)} 검수 취소`} onClick={() => withdraw(review)} />
        )}
        <ButtonLink to={hrefOf(review)} variant="secondary" size="sm">
          첨삭 검토
        </ButtonLink>
      </>
    ),
  },
];

export function ReviewList() {
  const list = useUrlList();
  const [params] = useSearchParams();
  const filter = FILTERS.find(({ value }) => value === params.get('status')) ?? FILTERS[0];
  const query = useApi(
    'GET /reviews',
    { query: { ...list.paging, search: list.search, status: filter.value === 'all' ? undefined : filter.value } },
    { placeholderData: keepPreviousData, refetchInterval: ({ state }) => whileMarking(state.data?.items) },
  );
  const counts = query.data?.counts;
  const bulk = useBulkApproval(list.search);
  const withdrawal = useWithdrawal();
  const choose = (value: string) => list.set('status', value === 'all' ? '' : value);

  // The review carries the list's query along, so that approving returns to the same rows.
  const { search } = useLocation();
  const hrefOf = ({ id }: ReviewSummary) => `/evaluations/${id}/review${search}`;

  return (
    <>
      <fieldset aria-label="상태별 답안 수" className="mb-5 grid grid-cols-3 gap-3 max-sm:hidden">
        {FILTERS.map(({ value, label, icon, tone }) => (
          <button
            key={value}
            type="button"
            aria-pressed={value === filter.value}
            className="rounded-xl"
            onClick={() => choose(value)}
          >
            <Stat
              label={label}
              value={counts?.[value] ?? '-'}
              unit="건"
              icon={icon}
              tone={tone}
              className={clsx(value === filter.value ? 'border-accent ring-1 ring-accent' : 'hover:border-line-strong')}
            />
          </button>
        ))}
      </fieldset>
      <div className="mb-4 flex flex-wrap justify-between gap-3 max-sm:*:w-full">
        <Segmented
          label="상태"
          options={FILTERS.map(({ value, label }) => ({ value, label, count: counts?.[value] }))}
          value={filter.value}
          onChange={choose}
        />
        <SearchInput
          label="학생, 시험지, 문제 검색"
          value={list.search}
          onChange={(text) => list.set('search', text)}
          className="sm:w-72"
        />
      </div>
      <BulkBar bulk={bulk} waiting={filter.value === 'approved' ? 0 : (counts?.pending_review ?? 0)} />
      <UrlListTable
        label="답안 목록"
        list={list}
        query={query}
        columns={columns(hrefOf, bulk, withdrawal.ask)}
        rowHref={hrefOf}
        errorMessage="답안 목록을 불러오는데 실패했습니다."
        empty={<EmptyState icon={PenLine} title={filter.empty} />}
      />
    </>
  );
}
