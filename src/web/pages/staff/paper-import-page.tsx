import { useAllRows } from '../../api/all-rows.ts';
import { PaperImport } from '../../features/papers/import/paper-import.tsx';
import { PageHeader } from '../../ui/page-header.tsx';
import { QueryView } from '../../ui/query-view.tsx';

export function PaperImportPage() {
  const query = useAllRows('GET /universities');
  return (
    <>
      <PageHeader
        title="기출문제 가져오기"
        description="파일을 제시문과 문제로 나누어 보여 드립니다. 확인하고 등록하기 전에는 아무것도 저장되지 않습니다."
        back={{ to: '/exam-papers', label: '시험지 목록' }}
      />
      <QueryView query={query} back="/exam-papers">
        {(universities) => <PaperImport universities={universities} />}
      </QueryView>
    </>
  );
}
