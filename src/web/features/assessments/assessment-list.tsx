import { keepPreviousData } from '@tanstack/react-query';
import { ClipboardList } from 'lucide-react';
import type { AssessmentSummary } from '../../../contract/calls/assessments.ts';
import { useApi } from '../../api/queries.ts';
import { UrlListTable, useUrlList } from '../../shared/url-list.tsx';
import { ButtonLink } from '../../ui/button.tsx';
import type { Column } from '../../ui/data-table.tsx';
import { EmptyState } from '../../ui/empty-state.tsx';
import { formatDate, formatNumber } from '../../ui/format.ts';
import { SearchInput } from '../../ui/search-input.tsx';
import { CompletionBadge } from './completion-badge.tsx';
import { enterAnswersPath } from './paths.ts';

const hrefOf = (assessment: AssessmentSummary) => `/assessments/${assessment.id}`;

const COLUMNS: Column<AssessmentSummary>[] = [
  {
    header: '평가명',
    className: 'md:w-1/3',
    cell: ({ title, description }) => (
      <>
        {title}
        {description && <span className="line-clamp-2 font-normal text-ink-muted text-sm">{description}</span>}
      </>
    ),
  },
  {
    header: '시험지',
    cell: ({ exam_paper_title, university_name }) => (
      <>
        {exam_paper_title}
        <span className="block text-ink-muted text-xs">{university_name}</span>
      </>
    ),
  },
  { header: '참여자', align: 'right', nowrap: true, cell: (row) => `${formatNumber(row.participant_count)}명` },
  { header: '제출', align: 'right', nowrap: true, cell: (row) => `${formatNumber(row.submission_count)}명` },
  { header: '완료율', cell: (row) => <CompletionBadge assessment={row} /> },
  { header: '생성일', nowrap: true, cell: (row) => formatDate(row.created_at) },
  {
    header: '작업',
    actions: true,
    cell: (row) => (
      <>
        <ButtonLink variant="secondary" size="sm" to={hrefOf(row)}>
          관리
        </ButtonLink>
        <ButtonLink variant="secondary" size="sm" to={enterAnswersPath(row)}>
          응시하기
        </ButtonLink>
      </>
    ),
  },
];

export function AssessmentList() {
  const list = useUrlList();
  const assessments = useApi(
    'GET /assessments',
    { query: { search: list.search, ...list.paging } },
    { placeholderData: keepPreviousData },
  );
  return (
    <>
      <SearchInput
        label="평가 검색"
        placeholder="평가명, 설명, 시험지로 검색"
        className="mb-4 sm:max-w-sm"
        value={list.search}
        onChange={(search) => list.set('search', search)}
      />
      <UrlListTable<AssessmentSummary>
        label="평가 목록"
        list={list}
        query={assessments}
        columns={COLUMNS}
        rowHref={hrefOf}
        errorMessage="평가 목록을 불러오는데 실패했습니다."
        empty={
          <EmptyState
            icon={ClipboardList}
            title="생성된 평가가 없습니다"
            description="시험지와 학생을 골라 첫 평가를 만들어보세요."
          />
        }
      />
    </>
  );
}
