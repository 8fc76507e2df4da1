import { QueueGroups } from '../../features/reviewing/queue-groups.tsx';
import { ReviewList } from '../../features/reviewing/review-list.tsx';
import { PageHeader } from '../../ui/page-header.tsx';

export function EvaluationsPage() {
  return (
    <>
      <PageHeader title="평가 관리" description="자동 채점 결과를 검토하고 첨삭해 학생에게 공개합니다." />
      <QueueGroups />
      <ReviewList />
    </>
  );
}
