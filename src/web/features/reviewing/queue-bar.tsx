import { ChevronLeft, ChevronRight, Undo2 } from 'lucide-react';
import { Button, IconButton } from '../../ui/button.tsx';
import { formatNumber } from '../../ui/format.ts';
import { ProgressBar } from '../../ui/progress-bar.tsx';
import { KeyHint } from './key-hint.tsx';
import { useDeskKeys } from './use-desk-keys.ts';
import type { QueueRun } from './use-queue-run.ts';

/** Where the teacher is in the queue, with the ways to move in it. */
export function QueueBar({ run }: { run: QueueRun }) {
  const { position, total, done, previous, skip } = run;
  useDeskKeys({ KeyN: skip, KeyP: previous });
  return (
    <nav aria-label="첨삭 순서" className="flex items-center gap-1">
      <IconButton icon={ChevronLeft} label="이전 답안 (P)" size="sm" disabled={!previous} onClick={previous} />
      <div className="w-32 space-y-1">
        <p role="status" className="flex items-baseline justify-between text-ink-muted text-xs">
          <strong className="font-semibold text-ink text-sm">
            {position || '-'} / {total}
          </strong>{' '}
          완료 {done}
        </p>
        <ProgressBar label="검수한 답안" value={done} max={total} />
      </div>
      <IconButton icon={ChevronRight} label="건너뛰기 (N)" size="sm" onClick={skip} />
    </nav>
  );
}

/** Names the last approval and takes it back. */
export function UndoApproval({ run: { last, undo, undoing } }: { run: QueueRun }) {
  useDeskKeys({ KeyU: undo });
  return (
    <div role="status" className="flex items-center gap-1 text-sm text-success">
      {last && (
        <>
          {last.submission_user_name} {formatNumber(last.final_score ?? 0)}점{' '}
          {last.handed_in ? '승인 요청' : '검수 완료'}
          <Button variant="ghost" size="sm" icon={Undo2} loading={undoing} onClick={undo}>
            되돌리기
            <KeyHint keys="U" />
          </Button>
        </>
      )}
    </div>
  );
}
