import { useApi } from '../../api/queries.ts';
import { MarkedCounts } from '../../features/reports/marked-counts.tsx';
import { MarkerReportView } from '../../features/reports/marker-report.tsx';
import { PageHeader } from '../../ui/page-header.tsx';
import { QueryView } from '../../ui/query-view.tsx';

export function ReportsPage() {
  const query = useApi('GET /reports/marker');
  return (
    <>
      <PageHeader title="채점 분석" description="자동 채점의 판정과 점수를 선생님이 검수한 결과와 비교합니다." />
      <QueryView query={query} back={false}>
        {(report) => <MarkerReportView report={report} />}
      </QueryView>
      <MarkedCounts className="mt-6" />
    </>
  );
}
