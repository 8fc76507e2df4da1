import { useParams } from 'react-router';
import { useApi } from '../../api/queries.ts';
import { AssessmentActions } from '../../features/assessments/assessment-actions.tsx';
import { AssessmentOverview } from '../../features/assessments/assessment-overview.tsx';
import { ParticipantList } from '../../features/assessments/participant-list.tsx';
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
            actions={<AssessmentActions assessment={assessment} />}
          />
          <div className="grid gap-6">
            <AssessmentOverview assessment={assessment} />
            <ParticipantList assessment={assessment} />
          </div>
        </>
      )}
    </QueryView>
  );
}
