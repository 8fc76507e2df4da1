import { useEffect, useRef } from 'react';
import { Alert } from '../../ui/alert.tsx';
import { Button } from '../../ui/button.tsx';
import { formatDateTime, formatNumber } from '../../ui/format.ts';
import type { ReviewEditor } from './use-review-editor.ts';

/** Shows the review that another teacher saved first. Theirs stands until this teacher chooses. */
export function ReviewConflict({ theirs, keepMine, takeTheirs }: NonNullable<ReviewEditor['conflict']>) {
  const saved = theirs.teacher_review;
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => box.current?.focus(), []);
  return (
    <div ref={box} tabIndex={-1} className="scroll-my-24 rounded-lg">
      <Alert tone="danger" title="다른 선생님이 먼저 저장했습니다">
        <p>입력한 내용은 아래에 그대로 있습니다. 어느 쪽을 남길지 골라 주세요.</p>
        {saved && (
          <div className="mt-2 space-y-1 whitespace-pre-wrap rounded-lg bg-surface p-3">
            <p className="text-ink-muted text-xs">
              <strong className="mr-1 text-base text-ink">{formatNumber(saved.revised_score)}점</strong>{' '}
              {saved.reviewer_name} {formatDateTime(saved.reviewed_at)}
            </p>
            <p>{saved.revised_feedback}</p>
            {saved.teacher_comments && <p>코멘트: {saved.teacher_comments}</p>}
            {saved.annotations.map(({ id, quote, replacement, text }) => (
              <p key={id} className="text-xs">
                “{quote}” {replacement !== null && `→ ${replacement || '(삭제)'} `}
                {text}
              </p>
            ))}
          </div>
        )}
        <div className="mt-3 flex flex-wrap gap-2">
          <Button variant="secondary" size="sm" onClick={takeTheirs}>
            내 입력 버리기
          </Button>
          <Button variant="danger" size="sm" onClick={keepMine}>
            내 첨삭으로 덮어쓰기
          </Button>
        </div>
      </Alert>
    </div>
  );
}
