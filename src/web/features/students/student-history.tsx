import { keepPreviousData } from '@tanstack/react-query';
import type { SubmissionSummary } from '../../../contract/calls/submissions.ts';
import { sum } from '../../../contract/scores.ts';
import { useApi } from '../../api/queries.ts';
import { UrlListTable, useUrlList } from '../../shared/url-list.tsx';
import { Badge } from '../../ui/badge.tsx';
import { ButtonLink } from '../../ui/button.tsx';
import { Section } from '../../ui/card.tsx';
import type { Column } from '../../ui/data-table.tsx';
import { EmptyState } from '../../ui/empty-state.tsx';
import { formatDate, formatNumber } from '../../ui/format.ts';

const hrefOf = (submission: SubmissionSummary) => `/submissions/${submission.id}`;

const COLUMNS: Column<SubmissionSummary>[] = [
  {
    header: '시험지',
    cell: ({ exam_paper_title, is_practice }) => (
      <>
        {exam_paper_title} {is_practice && <Badge>개인 연습</Badge>}
      </>
    ),
  },
  { header: '연도', nowrap: true, cell: ({ exam_paper }) => exam_paper.year },
  { header: '제출일', nowrap: true, cell: ({ submitted_at }) => formatDate(submitted_at) },
  {
    header: '글자 수',
    align: 'right',
    nowrap: true,
    cell: ({ answers }) => `${formatNumber(sum(answers.map((answer) => answer.wordCount)))}자`,
  },
  {
    header: '점수',
    align: 'right',
    nowrap: true,
    cell: ({ total_score }) => (total_score === null ? '-' : `${formatNumber(total_score)}점`),
  },
  {
    header: '작업',
    actions: true,
    cell: (submission) => (
      <ButtonLink variant="secondary" size="sm" to={hrefOf(submission)}>
        상세보기
      </ButtonLink>
    ),
  },
];

export function StudentHistory({ studentId }: { studentId: number }) {
  const list = useUrlList();
  const submissions = useApi(
    'GET /submissions/user/:id',
    { params: { id: studentId }, query: list.paging },
    { placeholderData: keepPreviousData },
  );
  return (
    <Section plain title="평가 이력" description="글자 수는 공백을 뺀 값입니다.">
      <UrlListTable
        label="평가 이력"
        list={list}
        query={submissions}
        columns={COLUMNS}
        rowHref={hrefOf}
        errorMessage="제출 기록을 불러오는데 실패했습니다."
        empty={<EmptyState title="아직 제출한 답안이 없습니다" description="답안을 제출하면 이곳에 쌓입니다." />}
      />
    </Section>
  );
}
