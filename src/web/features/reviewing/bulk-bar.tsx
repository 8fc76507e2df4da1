import { CheckCheck } from 'lucide-react';
import { Link } from 'react-router';
import { questionLabel } from '../../../contract/question-heading.ts';
import { Alert } from '../../ui/alert.tsx';
import { Button } from '../../ui/button.tsx';
import type { BulkApproval } from './use-bulk-approval.ts';

/** Approves the chosen rows, and says which were left and why. `waiting` counts every page. */
export function BulkBar({ bulk, waiting }: { bulk: BulkApproval; waiting: number }) {
  const { count, skipped } = bulk;
  return (
    <>
      <div role="status">
        {skipped.length > 0 && (
          <Alert tone="warning" title={`${skipped.length}건은 검수하지 않고 건너뛰었습니다`} className="mb-3">
            <ul className="max-h-48 overflow-y-auto">
              {skipped.map(({ review, reason }) => (
                <li key={review.id}>
                  <Link to={`/evaluations/${review.id}/review`} className="link">
                    {review.submission_user_name} · {questionLabel(review.question_number, review.question_title)}
                  </Link>{' '}
                  {reason}
                </li>
              ))}
            </ul>
          </Alert>
        )}
      </div>
      {waiting + count > 0 && (
        <div className="mb-3 flex flex-wrap items-center gap-2">
          {waiting > 0 && (
            <Button variant="secondary" size="sm" loading={bulk.choosingAll} onClick={bulk.chooseAll}>
              대기 {waiting}건 모두 선택
            </Button>
          )}
          {count > 0 && (
            <>
              <Button variant="ghost" size="sm" onClick={bulk.clear}>
                선택 해제
              </Button>
              <Button
                size="sm"
                icon={CheckCheck}
                loading={bulk.approving}
                className="sm:ml-auto"
                onClick={bulk.approve}
              >
                선택한 {count}건 검수 완료
              </Button>
            </>
          )}
        </div>
      )}
    </>
  );
}
