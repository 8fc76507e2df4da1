import { keepPreviousData } from '@tanstack/react-query';
import { UserRound } from 'lucide-react';
import { useState } from 'react';
import type { User } from '../../../contract/calls/users.ts';
import { useApi } from '../../api/queries.ts';
import { Button } from '../../ui/button.tsx';
import { FieldError } from '../../ui/field.tsx';
import { formatNumber } from '../../ui/format.ts';
import { QueryView } from '../../ui/query-view.tsx';
import { SearchInput } from '../../ui/search-input.tsx';
import { SkeletonRows } from '../../ui/skeleton.tsx';

const SHOWN = 30;

interface StudentPickerProps {
  id: string;
  student: User | undefined;
  error?: string;
  onChange: (studentId: number | null) => void;
}

/** Chooses one student. The search runs on the server, so it reaches those beyond the rows on show. */
export function StudentPicker({ id, student, error, onChange }: StudentPickerProps) {
  const [chosenHere, setChosenHere] = useState(false);
  return (
    <fieldset id={id} className="min-w-0 space-y-2">
      <legend className="font-bold text-[1.0625rem]">
        응시자 <span className="text-danger">*</span>
      </legend>
      <FieldError>{error}</FieldError>
      {student ? (
        <div className="flex items-center gap-2.5 rounded-lg border border-accent-line bg-accent-soft py-2 pr-2 pl-3">
          <UserRound aria-hidden className="size-4 shrink-0 text-accent" />
          <p className="min-w-0 flex-1">
            <StudentName student={student} />
          </p>
          <Button variant="secondary" size="sm" autoFocus={chosenHere} onClick={() => onChange(null)}>
            변경
          </Button>
        </div>
      ) : (
        <StudentSearch
          onChoose={(studentId) => {
            setChosenHere(true);
            onChange(studentId);
          }}
        />
      )}
    </fieldset>
  );
}

function StudentSearch({ onChoose }: { onChoose: (studentId: number) => void }) {
  const [search, setSearch] = useState('');
  const students = useApi(
    'GET /users',
    { query: { role: 'student', search, limit: SHOWN } },
    { placeholderData: keepPreviousData },
  );
  return (
    <>
      <SearchInput label="학생 검색" placeholder="이름이나 학번으로 검색" value={search} onChange={setSearch} />
      <QueryView
        query={students}
        skeleton={<SkeletonRows rows={3} />}
        errorMessage="학생 목록을 불러오는데 실패했습니다."
        back={false}
      >
        {({ items, total }) => (
          <>
            <ul aria-label="학생" className="max-h-44 divide-y overflow-y-auto rounded-lg border empty:hidden">
              {items.map((student) => (
                <li key={student.id}>
                  <button
                    type="button"
                    onClick={() => onChoose(student.id)}
                    className="w-full px-3 py-2 text-left -outline-offset-2 hover:bg-paper"
                  >
                    <StudentName student={student} />
                  </button>
                </li>
              ))}
            </ul>
            <p aria-live="polite" className="text-ink-muted text-xs">
              {total === 0 && '검색 결과가 없습니다.'}
              {total > items.length &&
                `${formatNumber(total)}명 중 ${items.length}명입니다. 나머지 학생은 검색으로 찾으세요.`}
            </p>
          </>
        )}
      </QueryView>
    </>
  );
}

const StudentName = ({ student }: { student: User }) => (
  <>
    <span className="font-medium">{student.name}</span>{' '}
    <span className="ml-1 text-ink-muted text-sm">{student.identity_number ?? student.email}</span>
  </>
);
