import { useLocation, useParams, useSearchParams } from 'react-router';
import { useApi } from '../../api/queries.ts';
import { InquiriesButton } from '../../features/inquiries/inquiries-button.tsx';
import { QueueFinished } from '../../features/reviewing/queue-finished.tsx';
import { whileShown } from '../../features/reviewing/review-cache.ts';
import { deskKey, ReviewDesk } from '../../features/reviewing/review-desk.tsx';
import { type QueueRun, type QueueScope, readQueueScope, useQueueRun } from '../../features/reviewing/use-queue-run.ts';
import { RewriteActions } from '../../features/rewriting/rewrite-actions.tsx';
import { useTeaches } from '../../shared/policy.ts';
import { Button } from '../../ui/button.tsx';
import { QueryView } from '../../ui/query-view.tsx';

export function EvaluationReviewPage() {
  const { id = '' } = useParams();
  const [params] = useSearchParams();
  const scope = readQueueScope(params);
  return scope ? <Queue key={params.get('queue')} id={id} scope={scope} /> : <Desk id={id} />;
}

function Queue({ id, scope }: { id: string; scope: QueueScope }) {
  const run = useQueueRun(scope, Number(id));
  return (
    <QueryView query={run.query} back="/evaluations">
      {() => (run.finished ? <QueueFinished run={run} /> : <Desk id={id} run={run} />)}
    </QueryView>
  );
}

function Desk({ id, run }: { id: string; run?: QueueRun }) {
  const query = useApi('GET /reviews/:id', { params: { id } }, { gcTime: 0, refetchInterval: whileShown });
  const { search } = useLocation();
  const teaches = useTeaches();
  const back = { to: run ? '/evaluations' : `/evaluations${search}`, label: '평가 관리' };
  return (
    <>
      <QueryView query={query} back={back.to}>
        {(review) => (
          <ReviewDesk
            key={deskKey(review)}
            review={review}
            title="첨삭 검토"
            term="첨삭"
            back={back}
            links={
              <>
                <InquiriesButton review={review} />
                {teaches && <RewriteActions answerId={review.answer_id} />}
              </>
            }
            leavesAfter={['approve']}
            run={run}
          />
        )}
      </QueryView>
      {run && query.isError && !query.data && (
        <Button variant="secondary" className="mt-4" onClick={run.skip}>
          이 답안 건너뛰기
        </Button>
      )}
    </>
  );
}
