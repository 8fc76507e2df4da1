import { FileUp, Plus } from 'lucide-react';
import { OpenExportButton } from '../../features/papers/paper-copies.tsx';
import { PaperList } from '../../features/papers/paper-list.tsx';
import { ButtonLink } from '../../ui/button.tsx';
import { PageHeader } from '../../ui/page-header.tsx';

export function PapersPage() {
  return (
    <>
      <PageHeader
        title="시험지 관리"
        description="완성도는 문제마다 출제 의도, 채점 기준, 예시 답안을 갖춘 정도입니다."
        actions={
          <>
            <OpenExportButton />
            <ButtonLink variant="secondary" icon={Plus} to="/exam-papers/new">
              시험지 등록
            </ButtonLink>
            <ButtonLink icon={FileUp} to="/exam-papers/import">
              기출문제 가져오기
            </ButtonLink>
          </>
        }
      />
      <PaperList />
    </>
  );
}
