import { keepPreviousData } from '@tanstack/react-query';
import { History } from 'lucide-react';
import type { StudentSubmissionSummary } from '../../../contract/calls/submissions.ts';
import { useStudentApi } from '../../api/queries.ts';
import { SLOWEST_POLLING_MS } from '../../shared/evaluation/marking-state.ts';
import { ReviewStatusBadge } from '../../shared/evaluation/review-status-badge.tsx';
import { UrlListTable, useUrlList } from '../../shared/url-list.tsx';
import { Badge } from '../../ui/badge.tsx';
import { ButtonLink } from '../../ui/button.tsx';
import type { Column } from '../../ui/data-table.tsx';
import { EmptyState } from '../../ui/empty-state.tsx';
import { formatDateTime, formatNumber } from '../../ui/format.ts';
import { SearchInput } from '../../ui/search-input.tsx';

function Total({ submission: { total_score, answers } }: { submission: StudentSubmissionSummary }) {
  if (total_score === null) {
    const isWithheld = answers.some(({ released }) => !released);
    return isWithheld ? <ReviewStatusBadge status="pending_review" /> : <Badge>채점 대기</Badge>;
  }
  return (
    <>
      <strong className="text-base text-ink">{formatNumber(total_score)}점</strong>{' '}
      {answers.some(({ review_status }) => review_status !== 'approved') && <Badge>검수 전</Badge>}
    </>
  );
}

const COLUMNS: Column<StudentSubmissionSummary>[] = [
  {
    header: '시험지',
    cell: ({ exam_paper, is_practice, assessment_title }) => (
      <>
        {exam_paper.title}
        <span className="block font-normal text-ink-muted text-xs">
          {exam_paper.university.name} · {is_practice ? '개인 연습' : assessment_title}
        </span>
      </>
    ),
  },
  { header: '제출 시각', nowrap: true, cell: ({ submitted_at }) => formatDateTime(submitted_at) },
  { header: '답안', nowrap: true, cell: ({ answers, question_count }) => `${answers.length} / ${question_count}문항` },
  { header: '상태', cell: () => <Badge tone="success">제출완료</Badge> },
  {
    header: '총점',
    nowrap: true,
    cell: (submission) => <Total submission={submission} />,
  },
  {
    header: '결과',
    actions: true,
    cell: ({ id }) => (
      <ButtonLink to={`/student/submissions/${id}/results`} variant="secondary" size="sm">
        결과 보기
      </ButtonLink>
    ),
  },
];

export function SubmissionHistory() {
  const list = useUrlList();
  const query = useStudentApi(
    'GET /submissions',
    { query: { ...list.paging, search: list.search } },
    {
      placeholderData: keepPreviousData,
      refetchInterval: ({ state }) =>
        state.data?.items.some(({ total_score }) => total_score === null) ? SLOWEST_POLLING_MS : false,
    },
  );
  return (
    <>
      <SearchInput
        label="제출 기록 검색"
        value={list.search}
        onChange={(search) => list.set('search', search)}
        className="mb-4 sm:max-w-sm"
      />
      <UrlListTable
        label="제출 기록"
        list={list}
        query={query}
        columns={COLUMNS}
        rowHref={({ id }) => `/student/submissions/${id}`}
        errorMessage="제출 기록을 불러오는데 실패했습니다."
        empty={
          <EmptyState
            icon={History}
            title="아직 제출한 답안이 없습니다"
            description="답안을 제출하면 점수와 첨삭이 이곳에 모입니다."
            action={<ButtonLink to="/student/exams">모의 논술 풀어 보기</ButtonLink>}
          />
        }
      />
    </>
  );
}
