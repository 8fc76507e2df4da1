import { useParams } from 'react-router';
import { useApi } from '../../api/queries.ts';
import { PaperBadges } from '../../features/papers/paper-badges.tsx';
import { PaperActions, PaperInfoCard } from '../../features/papers/paper-info.tsx';
import { PassageList } from '../../features/papers/passage-list.tsx';
import { QuestionList } from '../../features/papers/question-list.tsx';
import { PrintLink } from '../../features/printing/print-link.tsx';
import { PageHeader } from '../../ui/page-header.tsx';
import { QueryView } from '../../ui/query-view.tsx';

export function PaperDetailPage() {
  const { examPaperId = '' } = useParams();
  const query = useApi('GET /exam-papers/:id', { params: { id: examPaperId } });
  return (
    <QueryView key={examPaperId} query={query} back="/exam-papers">
      {(paper) => (
        <>
          <PageHeader
            title={paper.title}
            badge={<PaperBadges paper={paper} />}
            back={{ to: '/exam-papers', label: '시험지 목록' }}
            actions={
              <>
                <PrintLink of="exam-papers" id={paper.id} />
                <PaperActions paper={paper} />
              </>
            }
          />
          <div className="grid gap-8">
            <PaperInfoCard paper={paper} />
            <QuestionList paperId={paper.id} />
            <PassageList paper={paper} />
          </div>
        </>
      )}
    </QueryView>
  );
}
