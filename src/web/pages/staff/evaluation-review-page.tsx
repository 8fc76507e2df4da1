import { useLocation, useParams } from 'react-router';
import { useApi } from '../../api/queries.ts';
import { ReviewDesk } from '../../features/reviewing/review-desk.tsx';
import { whileMarking } from '../../shared/evaluation/marking-state.ts';
import { QueryView } from '../../ui/query-view.tsx';

export function EvaluationReviewPage() {
  const { id = '' } = useParams();
  const query = useApi(
    'GET /reviews/:id',
    { params: { id } },
    { gcTime: 0, refetchInterval: ({ state }) => whileMarking([state.data]) },
  );
  const back = { to: `/evaluations${useLocation().search}`, label: '평가 관리' };
  return (
    <QueryView query={query} back={back.to}>
      {(review) => (
        <ReviewDesk
          key={review.id}
          review={review}
          title="첨삭 검토"
          term="첨삭"
          back={back}
          leavesAfter={['approve']}
        />
      )}
    </QueryView>
  );
}
