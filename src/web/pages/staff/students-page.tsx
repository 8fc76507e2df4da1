import { UserPlus } from 'lucide-react';
import { useState } from 'react';
import { RegisterStudentDialog } from '../../features/students/register-student-dialog.tsx';
import { StudentList } from '../../features/students/student-list.tsx';
import { Button } from '../../ui/button.tsx';
import { PageHeader } from '../../ui/page-header.tsx';

export function StudentsPage() {
  const [registering, setRegistering] = useState(false);
  return (
    <>
      <PageHeader
        title="학생 관리"
        description="학생을 등록하고 초대 링크를 전달합니다."
        actions={
          <Button icon={UserPlus} onClick={() => setRegistering(true)}>
            학생 등록
          </Button>
        }
      />
      <StudentList />
      {registering && <RegisterStudentDialog onClose={() => setRegistering(false)} />}
    </>
  );
}
