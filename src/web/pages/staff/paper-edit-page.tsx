import { useParams } from 'react-router';
import { useApi } from '../../api/queries.ts';
import { PaperForm } from '../../features/papers/paper-form.tsx';
import { QuestionList } from '../../features/papers/question-list.tsx';
import { PageHeader } from '../../ui/page-header.tsx';
import { QueryView } from '../../ui/query-view.tsx';

export function PaperEditPage() {
  const { examPaperId = '' } = useParams();
  const query = useApi('GET /exam-papers/:id', { params: { id: examPaperId } });
  return (
    <QueryView key={examPaperId} query={query} back="/exam-papers">
      {(paper) => (
        <div className="max-w-3xl">
          <PageHeader title="시험지 수정" back={{ to: `/exam-papers/${paper.id}`, label: paper.title }} />
          <div className="grid gap-8">
            <PaperForm paper={paper} />
            <QuestionList paperId={paper.id} />
          </div>
        </div>
      )}
    </QueryView>
  );
}
