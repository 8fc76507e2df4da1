import { CircleCheck } from 'lucide-react';
import { Button, ButtonLink } from '../../ui/button.tsx';
import { EmptyState } from '../../ui/empty-state.tsx';
import { PageHeader } from '../../ui/page-header.tsx';
import { UndoApproval } from './queue-bar.tsx';
import type { QueueRun } from './use-queue-run.ts';

export function QueueFinished({ run }: { run: QueueRun }) {
  const left = run.total - run.done;
  return (
    <>
      <PageHeader title="첨삭 검토" back={{ to: '/evaluations', label: '평가 관리' }} />
      <EmptyState
        icon={CircleCheck}
        title={left ? `건너뛴 답안 ${left}건이 남았습니다` : '이 문제의 첨삭을 모두 마쳤습니다'}
        description={`${run.total}건 중 ${run.done}건${run.last?.handed_in ? '의 승인을 요청했습니다.' : '을 검수해 학생에게 공개했습니다.'}`}
        action={
          <>
            {left > 0 && (
              <Button autoFocus onClick={run.resume}>
                남은 답안 첨삭
              </Button>
            )}
            <ButtonLink to="/evaluations" variant={left ? 'secondary' : 'primary'}>
              평가 관리로
            </ButtonLink>
          </>
        }
      />
      <div className="mt-4 flex justify-center">
        <UndoApproval run={run} />
      </div>
    </>
  );
}
