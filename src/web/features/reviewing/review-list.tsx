import { keepPreviousData } from '@tanstack/react-query';
import { clsx } from 'clsx';
import { CircleCheck, Clock, Files, PenLine } from 'lucide-react';
import { useLocation, useSearchParams } from 'react-router';
import type { ReviewSummary } from '../../../contract/calls/reviews.ts';
import { useAllRows } from '../../api/all-rows.ts';
import { useApi } from '../../api/queries.ts';
import { ClassFilter } from '../../shared/class-filter.tsx';
import { whileMarking } from '../../shared/evaluation/marking-state.ts';
import { REVIEW_STATUS_LABELS } from '../../shared/evaluation/review-status-badge.tsx';
import { useTeaches } from '../../shared/policy.ts';
import { UrlListTable, useUrlList } from '../../shared/url-list.tsx';
import { EmptyState } from '../../ui/empty-state.tsx';
import { Select } from '../../ui/input.tsx';
import { SearchInput } from '../../ui/search-input.tsx';
import { Segmented } from '../../ui/segmented.tsx';
import { Stat } from '../../ui/stat.tsx';
import { BulkBar } from './bulk-bar.tsx';
import { reviewColumns } from './review-columns.tsx';
import { useBulkApproval } from './use-bulk-approval.ts';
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

function AssessmentFilter({ value, onChange }: { value: number | undefined; onChange: (id: string) => void }) {
  const groups = useApi('GET /review-queue/groups').data?.items ?? [];
  const listed = groups.filter(({ id, is_practice }) => !is_practice || id === value);
  return (
    <Select
      aria-label="평가"
      className="sm:w-44"
      value={value ?? ''}
      onChange={(event) => onChange(event.target.value)}
    >
      <option value="">모든 평가</option>
      {listed.map(({ id, title }) => (
        <option key={id} value={id}>
          {title}
        </option>
      ))}
      {value && !listed.some(({ id }) => id === value) && <option value={value}>고른 평가</option>}
    </Select>
  );
}

const HANDED_IN = 'handed-in';

/** By whom an answer is allotted to. An academy with one teacher sees nothing. */
function HolderFilter({ value, onChange }: { value: string; onChange: (value: string) => void }) {
  const staff = useAllRows('GET /users', { role: 'teacher' }).data ?? [];
  if (staff.length < 2 && !value) return null;
  return (
    <Select aria-label="담당" className="sm:w-36" value={value} onChange={(event) => onChange(event.target.value)}>
      <option value="">모든 담당</option>
      <option value={HANDED_IN}>승인 대기만</option>
      {staff.map(({ id, name }) => (
        <option key={id} value={id}>
          {name}
        </option>
      ))}
    </Select>
  );
}

export function ReviewList() {
  const list = useUrlList();
  const [params] = useSearchParams();
  const filter = FILTERS.find(({ value }) => value === params.get('status')) ?? FILTERS[0];
  const narrowing = {
    search: list.search,
    assessment_id: list.numberOf('assessment'),
    class_name: params.get('class') || undefined,
    marker_id: list.numberOf('holder'),
    handed_in: params.get('holder') === HANDED_IN ? ('true' as const) : undefined,
  };
  const query = useApi(
    'GET /reviews',
    { query: { ...list.paging, ...narrowing, status: filter.value === 'all' ? undefined : filter.value } },
    { placeholderData: keepPreviousData, refetchInterval: ({ state }) => whileMarking(state.data?.items) },
  );
  const counts = query.data?.counts;
  const bulk = useBulkApproval(narrowing, filter.value !== 'approved');
  const teaches = useTeaches();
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
        <div className="flex flex-wrap gap-2 max-sm:*:w-full">
          <AssessmentFilter value={narrowing.assessment_id} onChange={(id) => list.set('assessment', id)} />
          <ClassFilter
            value={narrowing.class_name ?? ''}
            onChange={(name) => list.set('class', name)}
            className="sm:w-36"
          />
          {teaches && (
            <HolderFilter value={params.get('holder') ?? ''} onChange={(value) => list.set('holder', value)} />
          )}
          <SearchInput
            label="학생, 반, 평가, 시험지, 문제 검색"
            value={list.search}
            onChange={(text) => list.set('search', text)}
            className="sm:w-72"
          />
        </div>
      </div>
      {teaches && <BulkBar bulk={bulk} waiting={filter.value === 'approved' ? 0 : (counts?.pending_review ?? 0)} />}
      <UrlListTable
        label="답안 목록"
        list={list}
        query={query}
        filtered={Object.values(narrowing).some(Boolean)}
        columns={reviewColumns(hrefOf, teaches ? bulk : null, withdrawal.ask)}
        rowHref={hrefOf}
        errorMessage="답안 목록을 불러오는데 실패했습니다."
        empty={<EmptyState icon={PenLine} title={filter.empty} />}
      />
    </>
  );
}
