import { useState } from 'react';
import { useSearchParams } from 'react-router';
import { monthPeriod, periodProblem } from '../../../contract/calls/parents.ts';
import { useApi } from '../../api/queries.ts';
import { PeriodFields } from '../../features/parents/period-fields.tsx';
import { PreparedSheet } from '../../features/parents/prepared-sheet.tsx';
import { PrintFrame } from '../../features/printing/print-frame.tsx';
import { useClasses } from '../../shared/class-filter.tsx';
import { Alert } from '../../ui/alert.tsx';
import { EmptyState } from '../../ui/empty-state.tsx';
import { Select } from '../../ui/input.tsx';
import { QueryView } from '../../ui/query-view.tsx';

export function ParentReportsPage() {
  const studentId = useSearchParams()[0].get('student');
  const [period, setPeriod] = useState(() => monthPeriod(0));
  const [className, setClassName] = useState('');
  const classes = useClasses();
  const problem =
    studentId || className ? periodProblem(period) : '반을 골라주세요. 한 명의 리포트는 그 학생의 화면에서 엽니다.';
  const query = useApi(
    'GET /parent-reports',
    { query: { ...period, ...(studentId ? { student_id: studentId } : { class_name: className }) } },
    { enabled: !problem, gcTime: 0 },
  );
  const whose = studentId ? query.data?.items[0]?.report.student_name : className;
  return (
    <PrintFrame
      title={`${whose ?? ''} 학부모 리포트`.trim()}
      back={studentId ? `/student/${studentId}` : '/students'}
      ready={Boolean(query.data?.total)}
      options={
        <>
          {!studentId && (
            <Select aria-label="반" value={className} onChange={({ target }) => setClassName(target.value)}>
              <option value="">반 선택</option>
              {classes.map(({ name }) => (
                <option key={name}>{name}</option>
              ))}
            </Select>
          )}
          <PeriodFields period={period} onChange={setPeriod} />
        </>
      }
    >
      {problem ? (
        <EmptyState title={problem} />
      ) : (
        <QueryView query={query} back={false}>
          {({ items, total }) => (
            <>
              {total === 0 && <EmptyState title="이 반에는 학생이 없습니다." />}
              {total > items.length && (
                <Alert tone="warning" className="mx-auto mb-4 max-w-[210mm] print:hidden">
                  {total}명 가운데 이름순으로 {items.length}명까지만 나옵니다. 나머지는 학생의 화면에서 열어주세요.
                </Alert>
              )}
              {items.map((prepared) => (
                <PreparedSheet key={prepared.student_id} prepared={prepared} />
              ))}
            </>
          )}
        </QueryView>
      )}
    </PrintFrame>
  );
}
