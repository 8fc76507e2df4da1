import { useSearchParams } from 'react-router';
import { LIMITS } from '../../../contract/limits.ts';
import { useAllRows } from '../../api/all-rows.ts';
import { useApi } from '../../api/queries.ts';
import { PaperImport } from '../../features/papers/import/paper-import.tsx';
import { SavedPaperRubric } from '../../features/papers/import/saved-paper-rubric.tsx';
import { PageHeader } from '../../ui/page-header.tsx';
import { QueryView } from '../../ui/query-view.tsx';

/** With `?paper=ID` it adds a rubric to that paper. */
export function PaperImportPage() {
  const paperId = Number(useSearchParams()[0].get('paper'));
  return paperId ? <RubricForPaper key={paperId} id={paperId} /> : <NewPaper />;
}

function NewPaper() {
  const query = useAllRows('GET /universities');
  return (
    <>
      <PageHeader
        title="기출문제 가져오기"
        description="파일을 제시문과 문제로 나누어 보여 드립니다. 확인하고 등록하기 전에는 시험지가 저장되지 않습니다."
        back={{ to: '/exam-papers', label: '시험지 목록' }}
      />
      <QueryView query={query} back="/exam-papers">
        {(universities) => <PaperImport universities={universities} />}
      </QueryView>
    </>
  );
}

function RubricForPaper({ id }: { id: number }) {
  const paper = useApi('GET /exam-papers/:id', { params: { id } });
  // The form keeps the questions that it starts with, so they must not come from the cache.
  const input = { params: { id }, query: { limit: LIMITS.questionsPerPaper, skip: 0 } };
  const questions = useApi('GET /exam-papers/:id/questions', input, { gcTime: 0 });
  return (
    <>
      <PageHeader
        title="채점 자료 가져오기"
        description="대학이 낸 채점 자료를 문제마다 나누어 보여 드립니다. 확인하고 저장하기 전에는 문제가 바뀌지 않습니다."
        back={{ to: `/exam-papers/${id}`, label: paper.data?.title ?? '시험지' }}
      />
      <QueryView query={questions} back="/exam-papers" missingMessage="시험지를 찾을 수 없습니다.">
        {({ items }) => <SavedPaperRubric paperId={id} questions={items} />}
      </QueryView>
    </>
  );
}
