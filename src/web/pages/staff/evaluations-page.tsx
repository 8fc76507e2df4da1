import { OpenInquiries } from '../../features/inquiries/open-inquiries.tsx';
import { MarkedCounts } from '../../features/reports/marked-counts.tsx';
import { QueueGroups } from '../../features/reviewing/queue-groups.tsx';
import { ReviewList } from '../../features/reviewing/review-list.tsx';
import { useTeaches } from '../../shared/policy.ts';
import { PageHeader } from '../../ui/page-header.tsx';

export function EvaluationsPage() {
  // An assistant has no dashboard, and starts here.
  const hasDashboard = useTeaches();
  return (
    <>
      <PageHeader title="평가 관리" description="자동 채점 결과를 검토하고 첨삭해 학생에게 공개합니다." />
      {!hasDashboard && <OpenInquiries />}
      <QueueGroups />
      <ReviewList />
      {!hasDashboard && <MarkedCounts className="mt-6" />}
    </>
  );
}
