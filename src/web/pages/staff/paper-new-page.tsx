import { useAllRows } from '../../api/all-rows.ts';
import { PaperForm } from '../../features/papers/paper-form.tsx';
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
      <QueryView query={query} back="/exam-papers">
        {(universities) => <PaperForm universities={universities} />}
      </QueryView>
    </div>
  );
}
