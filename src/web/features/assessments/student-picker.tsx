import { useState } from 'react';
import { Link } from 'react-router';
import type { User } from '../../../contract/calls/users.ts';
import { useAllRows } from '../../api/all-rows.ts';
import { ClassFilter } from '../../shared/class-filter.tsx';
import { Button } from '../../ui/button.tsx';
import { Checkbox } from '../../ui/checkbox.tsx';
import { formatNumber } from '../../ui/format.ts';
import { QueryView } from '../../ui/query-view.tsx';
import { SearchInput } from '../../ui/search-input.tsx';
import { SkeletonRows } from '../../ui/skeleton.tsx';

interface StudentPickerProps {
  value: readonly number[];
  onChange: (ids: number[]) => void;
  /** Students who already take part, and so are not offered. */
  taken?: readonly number[];
}

/** Chooses among all students. Select-all covers every match of search and class, and a choice outlasts both. */
export function StudentPicker({ value, onChange, taken = [] }: StudentPickerProps) {
  const [search, setSearch] = useState('');
  const [chosenClass, setChosenClass] = useState('');
  const query = useAllRows('GET /users', { role: 'student', search, class_name: chosenClass });
  const chosen = new Set(value);
  const takenIds = new Set(taken);
  const offered = query.data?.filter(({ id }) => !takenIds.has(id)) ?? [];
  const allChosen = offered.length > 0 && offered.every(({ id }) => chosen.has(id));

  function choose(students: readonly User[], on: boolean) {
    const next = new Set(value);
    for (const { id } of students) next[on ? 'add' : 'delete'](id);
    onChange([...next]);
  }

  return (
    <fieldset
      aria-label="참여 학생"
      className="grid min-w-0 gap-2"
      // Enter in the search box means search, and must not send the form around it.
      onKeyDown={({ key, target, nativeEvent }) =>
        key === 'Enter' && target instanceof HTMLInputElement && nativeEvent.preventDefault()
      }
    >
      <div className="flex items-baseline gap-1 text-sm">
        <span className="font-medium">참여 학생</span>
        <span aria-hidden className="text-danger">
          *
        </span>
        <span aria-live="polite" className="ml-auto text-ink-muted">
          {formatNumber(value.length)}명 선택
        </span>
      </div>
      <div className="flex flex-wrap gap-2">
        <SearchInput
          label="학생 검색"
          placeholder="이름, 학번으로 검색"
          className="grow basis-52"
          value={search}
          onChange={setSearch}
        />
        <ClassFilter className="w-40 max-sm:grow" value={chosenClass} onChange={setChosenClass} />
        <Button
          variant="secondary"
          disabled={offered.length === 0 || query.isPlaceholderData}
          onClick={() => choose(offered, !allChosen)}
        >
          {allChosen ? '전체 해제' : '전체 선택'}
        </Button>
      </div>
      <QueryView
        query={query}
        skeleton={<SkeletonRows rows={3} />}
        errorMessage="학생 목록을 불러오는데 실패했습니다."
        back={false}
      >
        {() => (
          <div className="relative grid max-h-60 overflow-y-auto rounded-lg border border-line-strong p-1 sm:grid-cols-2">
            {offered.map((student) => (
              <Checkbox
                key={student.id}
                className="rounded-md px-2.5 py-2 hover:bg-paper"
                label={
                  <>
                    {student.name} <span className="text-ink-muted text-sm">{student.identity_number}</span>
                  </>
                }
                checked={chosen.has(student.id)}
                onChange={(event) => choose([student], event.target.checked)}
              />
            ))}
            {offered.length === 0 && <NobodyOffered searched={search !== '' || chosenClass !== ''} />}
          </div>
        )}
      </QueryView>
    </fieldset>
  );
}

function NobodyOffered({ searched }: { searched: boolean }) {
  return (
    <p className="col-span-full px-3 py-6 text-center text-ink-muted text-sm">
      {searched ? (
        '검색 결과가 없습니다.'
      ) : (
        <>
          선택할 수 있는 학생이 없습니다.{' '}
          <Link to="/students" className="link">
            학생 등록하러 가기
          </Link>
        </>
      )}
    </p>
  );
}
