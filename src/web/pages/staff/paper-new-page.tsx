import { FileUp } from 'lucide-react';
import { useAllRows } from '../../api/all-rows.ts';
import { PaperForm } from '../../features/papers/paper-form.tsx';
import { Alert } from '../../ui/alert.tsx';
import { ButtonLink } from '../../ui/button.tsx';
import { PageHeader } from '../../ui/page-header.tsx';
import { QueryView } from '../../ui/query-view.tsx';

export function PaperNewPage() {
  const query = useAllRows('GET /universities');
  return (
    <div className="max-w-3xl">
      <PageHeader
        title="시험지 등록"
        description="기본 정보를 등록한 다음 문제를 추가합니다."
        back={{ to: '/exam-papers', label: '시험지 목록' }}
      />
      <Alert
        tone="accent"
        title="기출문제 파일이 있다면 직접 입력하지 않아도 됩니다."
        className="mb-6"
        action={
          <ButtonLink size="sm" icon={FileUp} to="/exam-papers/import">
            기출문제 가져오기
          </ButtonLink>
        }
      >
        HWP, PDF, DOCX 파일을 제시문과 문제로 나누어 드립니다.
      </Alert>
      <QueryView query={query} back="/exam-papers">
        {(universities) => <PaperForm universities={universities} />}
      </QueryView>
    </div>
  );
}
