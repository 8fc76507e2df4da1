import { useParams } from 'react-router';
import { byRole } from '../../../contract/by-role.ts';
import { useApi } from '../../api/queries.ts';
import { ParentReportLink } from '../../features/parents/parent-report-link.tsx';
import { StudentReport } from '../../features/reports/student-report.tsx';
import { StudentAccess } from '../../features/students/student-access.tsx';
import { StudentEnrolment } from '../../features/students/student-enrolment.tsx';
import { StudentHistory } from '../../features/students/student-history.tsx';
import { StudentActions, StudentInfo } from '../../features/students/student-info.tsx';
import { ErrorState } from '../../ui/error-state.tsx';
import { PageHeader } from '../../ui/page-header.tsx';
import { QueryView } from '../../ui/query-view.tsx';

export function StudentDetailPage() {
  const { studentId = '' } = useParams();
  const query = useApi('GET /users/:id', { params: { id: studentId } });
  return (
    <QueryView key={studentId} query={query} back="/students">
      {(student) =>
        byRole(student, { owner: false, teacher: false, assistant: false, student: true }) ? (
          <>
            <PageHeader
              title={student.name}
              back={{ to: '/students', label: '학생 목록' }}
              actions={
                <>
                  <StudentActions student={student} />
                  <ParentReportLink studentId={student.id} />
                </>
              }
            />
            <div className="grid gap-6">
              <StudentInfo student={student} />
              <StudentEnrolment student={student} />
              {!student.archived_at && <StudentAccess student={student} />}
              <StudentReport studentId={student.id} className="min-w-0" />
              <StudentHistory studentId={student.id} />
            </div>
          </>
        ) : (
          <ErrorState message="학생을 찾을 수 없습니다." back="/students" />
        )
      }
    </QueryView>
  );
}
