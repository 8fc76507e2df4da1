import { FileSpreadsheet, QrCode, School, UserPlus } from 'lucide-react';
import { useState } from 'react';
import { ParentReportLink } from '../../features/parents/parent-report-link.tsx';
import { ClassesDialog } from '../../features/students/classes-dialog.tsx';
import { ImportRosterDialog } from '../../features/students/import-roster-dialog.tsx';
import { RegisterStudentDialog } from '../../features/students/register-student-dialog.tsx';
import { StudentList } from '../../features/students/student-list.tsx';
import { Button, ButtonLink } from '../../ui/button.tsx';
import { PageHeader } from '../../ui/page-header.tsx';

export function StudentsPage() {
  const [registering, setRegistering] = useState(false);
  const [importing, setImporting] = useState(false);
  const [managingClasses, setManagingClasses] = useState(false);
  return (
    <>
      <PageHeader
        title="학생 관리"
        description="학생을 등록하고 초대 링크를 전달합니다."
        actions={
          <>
            <Button variant="secondary" icon={School} onClick={() => setManagingClasses(true)}>
              반 관리
            </Button>
            <ParentReportLink />
            <ButtonLink variant="secondary" icon={QrCode} to="/print/invites">
              초대장 인쇄
            </ButtonLink>
            <Button variant="secondary" icon={FileSpreadsheet} onClick={() => setImporting(true)}>
              명단 가져오기
            </Button>
            <Button icon={UserPlus} onClick={() => setRegistering(true)}>
              학생 등록
            </Button>
          </>
        }
      />
      <StudentList />
      {managingClasses && <ClassesDialog onClose={() => setManagingClasses(false)} />}
      {importing && <ImportRosterDialog onClose={() => setImporting(false)} />}
      {registering && <RegisterStudentDialog onClose={() => setRegistering(false)} />}
    </>
  );
}
