import { StudentReport } from '../../features/reports/student-report.tsx';
import { SubmissionHistory } from '../../features/submissions/submission-history.tsx';
import { useCurrentUser } from '../../shared/session.ts';
import { PageHeader } from '../../ui/page-header.tsx';

export function StudentSubmissionsPage() {
  const { id } = useCurrentUser();
  return (
    <>
      <PageHeader title="제출 기록" description="지금까지 제출한 답안과 그 결과입니다." />
      <SubmissionHistory />
      <StudentReport studentId={id} className="mt-6" />
    </>
  );
}
