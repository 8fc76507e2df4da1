import { keepPreviousData } from '@tanstack/react-query';
import { Copy, Download, FileText, Trash2 } from 'lucide-react';
import type { Paper } from '../../../contract/calls/papers.ts';
import { useAllRows } from '../../api/all-rows.ts';
import { useApi } from '../../api/queries.ts';
import { UniversityOptions } from '../../shared/paper/university-options.tsx';
import { UrlListTable, useUrlList } from '../../shared/url-list.tsx';
import { ButtonLink, IconButton } from '../../ui/button.tsx';
import type { Column } from '../../ui/data-table.tsx';
import { EmptyState } from '../../ui/empty-state.tsx';
import { Select } from '../../ui/input.tsx';
import { SearchInput } from '../../ui/search-input.tsx';
import { CompletenessBadge, PaperBadges } from './paper-badges.tsx';
import { usePaperDuplication, usePaperExport } from './paper-copies.tsx';
import { usePaperRemoval } from './use-paper-removal.ts';

const hrefOf = (paper: Paper) => `/exam-papers/${paper.id}`;

const COLUMNS: Column<Paper>[] = [
  { header: '대학교', cell: (paper) => paper.university.name },
  {
    header: '제목',
    primary: true,
    cell: (paper) => (
      <>
        {paper.title} <PaperBadges paper={paper} />
      </>
    ),
  },
  { header: '연도', nowrap: true, cell: (paper) => paper.year },
  { header: '유형', nowrap: true, cell: (paper) => paper.data.type },
  { header: '대학 구분', cell: (paper) => paper.university.type },
  { header: '문제 수', align: 'right', nowrap: true, cell: (paper) => `${paper.question_count}개` },
  { header: '완성도', cell: (paper) => <CompletenessBadge percent={paper.completion} /> },
  { header: '작업', actions: true, cell: (paper) => <RowActions paper={paper} /> },
];

function RowActions({ paper }: { paper: Paper }) {
  const removal = usePaperRemoval(paper);
  const duplication = usePaperDuplication(paper);
  const saving = usePaperExport(paper);
  return (
    <>
      <ButtonLink variant="secondary" size="sm" to={hrefOf(paper)}>
        보기
      </ButtonLink>
      <IconButton icon={Copy} size="sm" label={`${paper.title} 복제`} {...duplication} />
      <IconButton icon={Download} size="sm" label={`${paper.title} 내보내기`} {...saving} />
      <IconButton icon={Trash2} size="sm" label={`${paper.title} 삭제`} {...removal} />
    </>
  );
}

export function PaperList() {
  const list = useUrlList();
  const universityId = list.numberOf('university');
  const year = list.numberOf('year');
  const universities = useAllRows('GET /universities');
  const papers = useApi(
    'GET /exam-papers',
    { query: { search: list.search, university_id: universityId, year, ...list.paging } },
    { placeholderData: keepPreviousData },
  );
  return (
    <>
      <div className="mb-4 grid grid-cols-2 gap-2 sm:flex">
        <SearchInput
          label="시험지 검색"
          placeholder="제목, 설명, 대학교로 검색"
          className="col-span-2 sm:max-w-sm sm:flex-1"
          value={list.search}
          onChange={(search) => list.set('search', search)}
        />
        <Select
          aria-label="대학교"
          className="sm:w-48"
          value={universityId ?? ''}
          onChange={(event) => list.set('university', event.target.value)}
        >
          <option value="">모든 대학교</option>
          <UniversityOptions universities={universities.data} />
        </Select>
        <Select
          aria-label="연도"
          className="sm:w-36"
          value={year ?? ''}
          onChange={(event) => list.set('year', event.target.value)}
        >
          <option value="">모든 연도</option>
          {yearChoices(year).map((choice) => (
            <option key={choice}>{choice}</option>
          ))}
        </Select>
      </div>
      <UrlListTable
        label="시험지 목록"
        list={list}
        query={papers}
        columns={COLUMNS}
        rowHref={hrefOf}
        filtered={Boolean(list.search || universityId || year)}
        empty={
          <EmptyState
            icon={FileText}
            title="등록된 시험지가 없습니다"
            description="시험지를 등록하고 제시문, 논제, 채점 기준을 담은 문제를 추가해보세요."
          />
        }
      />
    </>
  );
}

/** From the year after next, which mock papers already carry, back to the first 논술 exams. */
function yearChoices(chosen: number | undefined): number[] {
  const latest = new Date().getFullYear() + 2;
  const years = Array.from({ length: latest - 1985 }, (_, index) => latest - index);
  return chosen === undefined || years.includes(chosen) ? years : [chosen, ...years];
}
