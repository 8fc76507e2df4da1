import { Plus } from 'lucide-react';
import { AssessmentList } from '../../features/assessments/assessment-list.tsx';
import { Alert } from '../../ui/alert.tsx';
import { ButtonLink } from '../../ui/button.tsx';
import { PageHeader } from '../../ui/page-header.tsx';

export function AssessmentsPage() {
  return (
    <>
      <PageHeader
        title="평가"
        description="시험지를 학생에게 배정하고 제출 현황을 확인합니다."
        actions={
          <ButtonLink icon={Plus} to="/assessments/create">
            평가 생성
          </ButtonLink>
        }
      />
      <AssessmentList />
      <Alert tone="accent" title="평가 안내" className="mt-6">
        ‘관리’에서 참여자와 제출된 답안을 확인합니다. 종이에 쓴 답안은 ‘응시하기’에서 학생 대신 입력할 수 있습니다.
        제출된 답안은 자동으로 채점되어 ‘평가 관리’에서 검수를 기다립니다.
      </Alert>
    </>
  );
}
