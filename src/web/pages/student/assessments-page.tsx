import { PendingAssessments } from '../../features/practice/pending-assessments.tsx';
import { PageHeader } from '../../ui/page-header.tsx';

export function StudentAssessmentsPage() {
  return (
    <>
      <PageHeader title="평가" description="아직 제출하지 않은 평가와 개인 연습입니다." />
      <PendingAssessments />
    </>
  );
}
