import type { UseQueryResult } from '@tanstack/react-query';
import { SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import { Button } from '../ui/button.tsx';
import { type Column, DataTable } from '../ui/data-table.tsx';
import { EmptyState } from '../ui/empty-state.tsx';
import { Pagination } from '../ui/pagination.tsx';
import { QueryView } from '../ui/query-view.tsx';
import { SkeletonRows } from '../ui/skeleton.tsx';

const ROWS_PER_PAGE = 20;

/** A list's search, filters and page. They live in the URL, so a reload or a step back returns to the same rows. */
export function useUrlList() {
  const [params, setParams] = useSearchParams();
  const search = params.get('search') ?? '';

  /** A positive whole number from the URL; anything else counts as not given. */
  function numberOf(name: string): number | undefined {
    const text = params.get(name) ?? '';
    return /^[1-9]\d{0,6}$/.test(text) ? Number(text) : undefined;
  }

  function set(name: string, value: string) {
    // The address changes before `params` does, so a quick second change would undo the first.
    const next = new URLSearchParams(location.search);
    next.delete('page');
    if (value) next.set(name, value);
    else next.delete(name);
    setParams(next, { replace: true, preventScrollReset: name !== 'page' });
  }

  return {
    search,
    paging: { skip: ((numberOf('page') ?? 1) - 1) * ROWS_PER_PAGE, limit: ROWS_PER_PAGE },
    numberOf,
    set,
    setSkip: (skip: number) => set('page', skip ? String(skip / ROWS_PER_PAGE + 1) : ''),
    clear: () => setParams({}, { replace: true }),
  };
}

interface UrlListTableProps<Row> {
  label: string;
  list: ReturnType<typeof useUrlList>;
  query: UseQueryResult<{ items: Row[]; total: number }>;
  columns: readonly Column<Row>[];
  rowHref?: (row: Row) => string | undefined;
  /** Whether anything narrows the list; a search by default. */
  filtered?: boolean;
  empty: ReactNode;
  errorMessage?: string;
}

/** One page of a list, with its skeleton, error, empty and no-results states. */
export function UrlListTable<Row extends { id: number }>({
  list,
  query,
  filtered = list.search !== '',
  empty,
  errorMessage,
  ...table
}: UrlListTableProps<Row>) {
  const noResults = (
    <EmptyState
      icon={SearchX}
      title="검색 결과가 없습니다"
      description="다른 검색어나 조건으로 찾아보세요."
      action={
        <Button variant="secondary" onClick={list.clear}>
          검색 초기화
        </Button>
      }
    />
  );
  return (
    <QueryView query={query} skeleton={<SkeletonRows rows={5} />} errorMessage={errorMessage}>
      {({ items, total }) => (
        <>
          <DataTable {...table} rows={items} rowKey={(row) => row.id} empty={filtered ? noResults : empty} />
          <Pagination {...list.paging} total={total} onChange={list.setSkip} />
        </>
      )}
    </QueryView>
  );
}
