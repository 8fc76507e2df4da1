import { Plus } from 'lucide-react';
import { useApi } from '../../api/queries.ts';
import { DashboardView } from '../../features/dashboard/dashboard-view.tsx';
import { GettingStarted } from '../../features/dashboard/getting-started.tsx';
import { OpenInquiries } from '../../features/inquiries/open-inquiries.tsx';
import { ServerWarnings } from '../../features/operations/server-warnings.tsx';
import { useRunsAcademy } from '../../shared/policy.ts';
import { ButtonLink } from '../../ui/button.tsx';
import { PageHeader } from '../../ui/page-header.tsx';
import { QueryView } from '../../ui/query-view.tsx';

const REFRESH_MS = 10_000;

export function DashboardPage() {
  const query = useApi('GET /dashboard', undefined, { refetchInterval: REFRESH_MS });
  const runsAcademy = useRunsAcademy();
  return (
    <>
      <PageHeader
        title="대시보드"
        description="첨삭할 답안과 학생들의 제출 현황을 한눈에 봅니다."
        actions={
          <ButtonLink to="/assessments/create" variant="secondary" icon={Plus}>
            평가 만들기
          </ButtonLink>
        }
      />
      {runsAcademy && <ServerWarnings />}
      {runsAcademy && <GettingStarted />}
      <OpenInquiries />
      <QueryView query={query} back={false}>
        {(dashboard) => <DashboardView dashboard={dashboard} />}
      </QueryView>
    </>
  );
}
