import { useParams } from 'react-router';
import { useApi } from '../../api/queries.ts';
import { AllotmentSection } from '../../features/assessments/allotment-section.tsx';
import { AssessmentActions } from '../../features/assessments/assessment-actions.tsx';
import { AssessmentMonitor } from '../../features/assessments/assessment-monitor.tsx';
import { NoticeButton } from '../../features/assessments/notice-button.tsx';
import { PrintLink } from '../../features/printing/print-link.tsx';
import { ReportLink, WorkbookLink } from '../../features/reports/report-links.tsx';
import { AnswerSheetsLink, ScansLink } from '../../features/scans/scan-links.tsx';
import { Section } from '../../ui/card.tsx';
import { PageHeader } from '../../ui/page-header.tsx';
import { QueryView } from '../../ui/query-view.tsx';

export function AssessmentDetailPage() {
  const { assessmentId = '' } = useParams();
  const query = useApi('GET /assessments/:id', { params: { id: assessmentId } });
  return (
    <QueryView key={assessmentId} query={query} errorMessage="평가 정보를 불러오는데 실패했습니다." back="/">
      {(assessment) => (
        <>
          <PageHeader
            title={assessment.title}
            back={{ to: '/', label: '평가 목록' }}
            actions={
              <>
                <AssessmentActions assessment={assessment} />
                {assessment.kind === 'assigned' && <NoticeButton assessmentId={assessment.id} />}
                <PrintLink of="assessments" id={assessment.id} />
                <ReportLink assessmentId={assessment.id} />
                <WorkbookLink assessmentId={assessment.id} />
              </>
            }
          />
          <AssessmentMonitor assessment={assessment}>
            {assessment.kind === 'assigned' && (
              <>
                <Section
                  title="종이 시험"
                  description="이름과 QR 코드가 찍힌 원고지를 나누어 주고, 걷은 답안을 한 번에 스캔해 올립니다."
                  actions={
                    <>
                      <AnswerSheetsLink assessmentId={assessment.id} />
                      <ScansLink assessmentId={assessment.id} />
                    </>
                  }
                />
                <AllotmentSection assessment={assessment} />
              </>
            )}
          </AssessmentMonitor>
        </>
      )}
    </QueryView>
  );
}
