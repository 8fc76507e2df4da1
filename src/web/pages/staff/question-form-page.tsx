import { useParams } from 'react-router';
import { MESSAGES } from '../../../contract/messages.ts';
import { useApi } from '../../api/queries.ts';
import { QuestionForm } from '../../features/papers/question-form/question-form.tsx';
import { ErrorState } from '../../ui/error-state.tsx';
import { PageHeader } from '../../ui/page-header.tsx';
import { QueryView } from '../../ui/query-view.tsx';

/** A form takes its values once, so it must never start from a copy cached on an earlier visit. */
const UNCACHED = { gcTime: 0 };
const LOAD_FAILURE = '문제 정보를 불러오는데 실패했습니다.';

export function QuestionFormPage() {
  const { examPaperId = '', questionId } = useParams();
  const query = useApi('GET /exam-papers/:id', { params: { id: examPaperId } });
  return (
    <QueryView
      key={`${examPaperId}/${questionId}`}
      query={query}
      missingMessage="시험지 정보를 찾을 수 없습니다."
      back="/exam-papers"
    >
      {({ id, title, submission_count }) => (
        <div className="max-w-4xl">
          <PageHeader
            title={questionId ? '문제 수정' : '문제 등록'}
            description={
              questionId && submission_count > 0 && '이미 제출된 답안은 제출 당시의 문제와 기준으로 채점됩니다.'
            }
            back={{ to: `/exam-papers/${id}`, label: title }}
          />
          {questionId ? <ExistingQuestion paperId={id} id={questionId} /> : <NewQuestion paperId={id} />}
        </div>
      )}
    </QueryView>
  );
}

function NewQuestion({ paperId }: { paperId: number }) {
  const query = useApi('GET /questions/exam-papers/:id/next-number', { params: { id: paperId } }, UNCACHED);
  return (
    <QueryView query={query} errorMessage={LOAD_FAILURE}>
      {({ next_number }) => <QuestionForm paperId={paperId} source={next_number} />}
    </QueryView>
  );
}

function ExistingQuestion({ paperId, id }: { paperId: number; id: string }) {
  const query = useApi('GET /questions/:id', { params: { id } }, UNCACHED);
  const back = `/exam-papers/${paperId}`;
  return (
    <QueryView query={query} errorMessage={LOAD_FAILURE} back={back}>
      {(question) =>
        question.exam_paper_id === paperId ? (
          <QuestionForm paperId={paperId} source={question} />
        ) : (
          <ErrorState message={MESSAGES.questionNotFound} back={back} />
        )
      }
    </QueryView>
  );
}
