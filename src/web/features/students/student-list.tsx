import { keepPreviousData } from '@tanstack/react-query';
import { Users } from 'lucide-react';
import { useSearchParams } from 'react-router';
import type { User, UserWithClasses } from '../../../contract/calls/users.ts';
import { useApi } from '../../api/queries.ts';
import { ClassFilter } from '../../shared/class-filter.tsx';
import { UrlListTable, useUrlList } from '../../shared/url-list.tsx';
import { Badge } from '../../ui/badge.tsx';
import { ButtonLink } from '../../ui/button.tsx';
import { Checkbox } from '../../ui/checkbox.tsx';
import type { Column } from '../../ui/data-table.tsx';
import { EmptyState } from '../../ui/empty-state.tsx';
import { formatDate, formatNumber } from '../../ui/format.ts';
import { SearchInput } from '../../ui/search-input.tsx';
import { loginMethod } from './login-method.ts';

const hrefOf = (student: User) => `/student/${student.id}`;

const COLUMNS: Column<UserWithClasses>[] = [
  { header: '이름', cell: (student) => student.name },
  { header: '학번', cell: (student) => student.identity_number ?? '-' },
  { header: '반', cell: (student) => student.class_names.join(', ') || '-' },
  { header: '로그인', cell: (student) => loginMethod(student) ?? <Badge>가입 전</Badge> },
  { header: '등록일', nowrap: true, cell: (student) => formatDate(student.created_at) },
  {
    header: '작업',
    actions: true,
    cell: (student) => (
      <ButtonLink variant="secondary" size="sm" to={hrefOf(student)}>
        상세보기
      </ButtonLink>
    ),
  },
];

export function StudentList() {
  const list = useUrlList();
  const [params] = useSearchParams();
  const chosenClass = params.get('class') ?? '';
  const archived = params.has('archived') ? 'true' : undefined;
  const students = useApi(
    'GET /users',
    { query: { role: 'student', search: list.search, class_name: chosenClass, archived, ...list.paging } },
    { placeholderData: keepPreviousData },
  );
  return (
    <>
      <div className="mb-4 flex flex-wrap items-center gap-2">
        <SearchInput
          label="학생 검색"
          placeholder="이름, 학번, 아이디로 검색"
          className="w-full sm:max-w-sm sm:flex-1"
          value={list.search}
          onChange={(search) => list.set('search', search)}
        />
        <ClassFilter className="w-44" value={chosenClass} onChange={(name) => list.set('class', name)} />
        <Checkbox
          label="보관된 학생 보기"
          className="ml-1 text-sm"
          checked={archived !== undefined}
          onChange={(event) => list.set('archived', event.target.checked ? '1' : '')}
        />
        {students.data && (
          <p className="ml-auto shrink-0 text-ink-muted text-sm">{formatNumber(students.data.total)}명</p>
        )}
      </div>
      <UrlListTable
        label="학생 목록"
        list={list}
        query={students}
        columns={COLUMNS}
        filtered={list.search !== '' || chosenClass !== '' || archived !== undefined}
        rowHref={hrefOf}
        errorMessage="학생 목록을 불러오는데 실패했습니다."
        empty={
          <EmptyState
            icon={Users}
            title="등록된 학생이 없습니다"
            description="학생을 등록하고 초대 링크를 보내면 평가를 배정할 수 있습니다."
          />
        }
      />
    </>
  );
}
