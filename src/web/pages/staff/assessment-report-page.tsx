import { useParams } from 'react-router';
import { useApi } from '../../api/queries.ts';
import { AssessmentReportView } from '../../features/reports/assessment-report.tsx';
import { LessonSection } from '../../features/reports/lesson.tsx';
import { OverlapSection } from '../../features/reports/overlaps.tsx';
import { WorkbookLink } from '../../features/reports/report-links.tsx';
import { Badge } from '../../ui/badge.tsx';
import { PageHeader } from '../../ui/page-header.tsx';
import { QueryView } from '../../ui/query-view.tsx';

export function AssessmentReportPage() {
  const { assessmentId = '' } = useParams();
  const query = useApi('GET /assessments/:id/report', { params: { id: assessmentId } });
  return (
    <QueryView key={assessmentId} query={query} errorMessage="성적 분석을 불러오는데 실패했습니다." back="/">
      {(report) => (
        <>
          <PageHeader
            title="성적 분석"
            description={report.title}
            badge={report.is_rewrite && <Badge tone="accent">다시 쓰기</Badge>}
            back={{ to: `/assessments/${assessmentId}`, label: '평가 상세' }}
            actions={<WorkbookLink assessmentId={assessmentId} />}
          />
          <AssessmentReportView report={report} />
          {report.submission_count > 0 && (
            <div className="mt-5 space-y-5">
              <LessonSection assessmentId={assessmentId} />
              <OverlapSection assessmentId={assessmentId} />
            </div>
          )}
        </>
      )}
    </QueryView>
  );
}
