import { useParams } from 'react-router';
import { questionHeading } from '../../../contract/question-heading.ts';
import { useStudentApi } from '../../api/queries.ts';
import { AnswerResult } from '../../features/results/answer-result.tsx';
import { GuideButton } from '../../features/results/guide-button.tsx';
import { resultState } from '../../features/results/result-state.ts';
import { ResultStateBadge } from '../../features/results/result-state-mark.tsx';
import { RewriteActions } from '../../features/rewriting/rewrite-actions.tsx';
import { whileUnsettled } from '../../shared/evaluation/marking-state.ts';
import { PageHeader } from '../../ui/page-header.tsx';
import { QueryView } from '../../ui/query-view.tsx';
import { SkeletonRows } from '../../ui/skeleton.tsx';

export function AnswerResultPage() {
  const { submissionId = '', submissionAnswerId = '' } = useParams();
  const params = { id: submissionId, answer_id: submissionAnswerId };
  const query = useStudentApi('GET /submissions/:id/answer/:answer_id', { params });
  const review = useStudentApi(
    'GET /reviews/submission/:id/answer/:answer_id',
    { params },
    { refetchInterval: ({ state }) => whileUnsettled([state.data]) },
  );
  const back = `/student/submissions/${submissionId}`;
  if (!review.isFetched) return <SkeletonRows />;
  return (
    <QueryView
      query={query}
      errorMessage="답안 정보를 불러올 수 없습니다."
      missingMessage="답안 정보를 찾을 수 없습니다."
      back={back}
    >
      {(answer) => (
        <>
          <PageHeader
            title={questionHeading(answer.question_number, answer.question_title)}
            description={review.data?.submission_exam_title}
            back={{ to: back, label: '제출 결과' }}
            badge={<ResultStateBadge state={resultState(review.data)} />}
            actions={
              <>
                <GuideButton question={answer.question} />
                <RewriteActions answerId={answer.id} size="md" scored={review.data?.final_score != null} />
              </>
            }
          />
          <AnswerResult
            key={answer.id}
            answer={answer}
            question={answer.question}
            review={review.data}
            query={review}
          />
        </>
      )}
    </QueryView>
  );
}
