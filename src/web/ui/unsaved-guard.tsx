import { useBlocker } from 'react-router';
import { ConfirmDialog } from './confirm.tsx';
import { useUnloadWarning } from './use-unload-warning.ts';

/** Asks before a form with unsaved changes is left, by a link or by closing the tab. */
export function UnsavedGuard({ when, onDiscard }: { when: boolean; onDiscard?: () => void }) {
  // A form replaces its own history entry once it has saved, and that is never in question.
  const blocker = useBlocker(({ historyAction }) => when && historyAction !== 'REPLACE');

  useUnloadWarning(when);

  if (blocker.state !== 'blocked') return null;
  return (
    <ConfirmDialog
      destructive
      title="저장하지 않고 나가시겠습니까?"
      description="저장하지 않은 내용은 사라집니다."
      confirmLabel="나가기"
      cancelLabel="계속 작성"
      onAnswer={(leave) => {
        if (!leave) return blocker.reset();
        onDiscard?.();
        blocker.proceed();
      }}
    />
  );
}
