import { keepPreviousData } from '@tanstack/react-query';
import { BookOpenText, SearchX } from 'lucide-react';
import { useState } from 'react';
import { LIMITS } from '../../../contract/limits.ts';
import { useStudentApi } from '../../api/queries.ts';
import { UniversityOptions } from '../../shared/paper/university-options.tsx';
import { Button } from '../../ui/button.tsx';
import { EmptyState } from '../../ui/empty-state.tsx';
import { Select } from '../../ui/input.tsx';
import { Pagination } from '../../ui/pagination.tsx';
import { QueryView } from '../../ui/query-view.tsx';
import { SearchInput } from '../../ui/search-input.tsx';
import { PaperCard } from './paper-card.tsx';

const PAGE_SIZE = 24;
const NO_FILTER = { search: '', university_id: '', skip: 0 };

/** The papers open for practice, searched and filtered on the server. */
export function PaperBrowser() {
  const [filter, setFilter] = useState(NO_FILTER);
  const universities = useStudentApi('GET /universities', { query: { limit: LIMITS.pageSize } });
  const papers = useStudentApi(
    'GET /exam-papers',
    { query: { ...filter, limit: PAGE_SIZE } },
    { placeholderData: keepPreviousData },
  );

  const tries = useStudentApi('GET /results/by-paper').data?.items;

  const empty =
    filter.search || filter.university_id ? (
      <EmptyState
        icon={SearchX}
        title="검색 결과가 없습니다."
        description="검색어나 대학교를 바꿔 보세요."
        action={
          <Button variant="secondary" onClick={() => setFilter(NO_FILTER)}>
            전체 보기
          </Button>
        }
      />
    ) : (
      <EmptyState
        icon={BookOpenText}
        title="연습할 수 있는 시험지가 없습니다."
        description="선생님이 시험지를 등록하면 여기에 나타납니다."
      />
    );

  return (
    <>
      <div className="mb-5 flex flex-col gap-2 sm:flex-row">
        <SearchInput
          label="시험지 검색"
          placeholder="시험지 제목이나 대학교로 검색"
          className="sm:w-96"
          value={filter.search}
          onChange={(search) => setFilter({ ...filter, search, skip: 0 })}
        />
        <Select
          aria-label="대학교"
          className="sm:w-52"
          value={filter.university_id}
          onChange={({ target }) => setFilter({ ...filter, university_id: target.value, skip: 0 })}
        >
          <option value="">전체 대학교</option>
          <UniversityOptions universities={universities.data?.items} />
        </Select>
      </div>
      <QueryView query={papers}>
        {({ items, total }) => (
          <>
            {total === 0 && empty}
            <ul aria-label="시험지" className="grid gap-4 empty:hidden sm:grid-cols-2 xl:grid-cols-3">
              {items.map((paper) => (
                <PaperCard
                  key={paper.id}
                  paper={paper}
                  last={tries?.find(({ exam_paper_id }) => exam_paper_id === paper.id)}
                />
              ))}
            </ul>
            <Pagination
              skip={filter.skip}
              limit={PAGE_SIZE}
              total={total}
              onChange={(skip) => setFilter({ ...filter, skip })}
            />
          </>
        )}
      </QueryView>
    </>
  );
}
