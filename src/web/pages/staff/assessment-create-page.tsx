import { useSearchParams } from 'react-router';
import { useAllRows } from '../../api/all-rows.ts';
import { CreateAssessmentForm } from '../../features/assessments/create-assessment-form.tsx';
import { PageHeader } from '../../ui/page-header.tsx';
import { QueryView } from '../../ui/query-view.tsx';

export function AssessmentCreatePage() {
  const [params] = useSearchParams();
  const query = useAllRows('GET /exam-papers');
  return (
    <div className="max-w-3xl">
      <PageHeader
        title="평가 생성"
        description="시험지 하나를 골라 학생들에게 배정합니다."
        back={{ to: '/', label: '평가 목록' }}
      />
      <QueryView query={query} back="/">
        {(papers) => <CreateAssessmentForm papers={papers} paperId={params.get('paper')} />}
      </QueryView>
    </div>
  );
}
