import { useParams } from 'react-router';
import { useApi } from '../../api/queries.ts';
import { InquiriesButton } from '../../features/inquiries/inquiries-button.tsx';
import { whileShown } from '../../features/reviewing/review-cache.ts';
import { deskKey, ReviewDesk } from '../../features/reviewing/review-desk.tsx';
import { RewriteActions } from '../../features/rewriting/rewrite-actions.tsx';
import { QueryView } from '../../ui/query-view.tsx';

export function AnswerReviewPage() {
  const { submissionId = '', submissionAnswerId = '' } = useParams();
  const query = useApi(
    'GET /reviews/submission/:id/answer/:answer_id',
    { params: { id: submissionId, answer_id: submissionAnswerId } },
    { gcTime: 0, refetchInterval: whileShown },
  );
  const back = { to: `/submissions/${submissionId}`, label: '제출 결과' };
  return (
    <QueryView
      query={query}
      errorMessage="답안 정보를 불러올 수 없습니다."
      missingMessage="답안 정보를 찾을 수 없습니다."
      back={back.to}
    >
      {(review) => (
        <ReviewDesk
          key={deskKey(review)}
          review={review}
          title="답안 검토"
          term="평가"
          back={back}
          links={
            <>
              <InquiriesButton review={review} />
              <RewriteActions answerId={review.answer_id} />
            </>
          }
          leavesAfter={['save', 'approve']}
        />
      )}
    </QueryView>
  );
}
