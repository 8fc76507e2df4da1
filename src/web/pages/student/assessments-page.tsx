import { PendingAssessments } from '../../features/practice/pending-assessments.tsx';
import { UnreadResults, useUnreadResults } from '../../features/practice/unread-results.tsx';
import { PageHeader } from '../../ui/page-header.tsx';

export function StudentAssessmentsPage() {
  const unread = useUnreadResults();
  return (
    <>
      <PageHeader title="평가" description="돌아온 결과와, 아직 제출하지 않은 평가와 개인 연습입니다." />
      <div className="space-y-6">
        <UnreadResults query={unread} />
        <div>
          <PendingAssessments besideResults={Boolean(unread.data?.items.length)} />
        </div>
      </div>
    </>
  );
}
