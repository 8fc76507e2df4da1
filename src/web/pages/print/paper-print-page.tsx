import { useParams } from 'react-router';
import { useApi } from '../../api/queries.ts';
import { ExamSheets } from '../../features/printing/exam-sheets.tsx';
import { PrintFrame } from '../../features/printing/print-frame.tsx';
import { EmptyState } from '../../ui/empty-state.tsx';
import { QueryView } from '../../ui/query-view.tsx';

export function PaperPrintPage() {
  const { examPaperId = '' } = useParams();
  const params = { id: examPaperId };
  const paper = useApi('GET /exam-papers/:id', { params });
  const questions = useApi('GET /exam-papers/:id/questions', { params });
  return (
    <PrintFrame
      title={paper.data?.title ?? '시험지'}
      back={`/exam-papers/${examPaperId}`}
      ready={Boolean(paper.data && questions.data?.total)}
    >
      <QueryView query={paper} missingMessage="시험지 정보를 찾을 수 없습니다." back={false}>
        {(info) => (
          <QueryView query={questions} back={false}>
            {({ items }) =>
              items.length === 0 ? (
                <EmptyState title="아직 문제가 없는 시험지입니다" />
              ) : (
                <ExamSheets paper={info} questions={items} />
              )
            }
          </QueryView>
        )}
      </QueryView>
    </PrintFrame>
  );
}
