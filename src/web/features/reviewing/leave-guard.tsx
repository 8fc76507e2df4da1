import { useEffect, useEffectEvent } from 'react';
import { useBlocker } from 'react-router';
import { useConfirm } from '../../ui/confirm.tsx';
import { useUnloadWarning } from '../../ui/use-unload-warning.ts';
import type { Autosave } from './use-autosave.ts';

/** Holds a move to another page until the unfinished marking is saved, and asks only if it cannot be. */
export function LeaveGuard({ autosave: { pending, flush } }: { autosave: Autosave }) {
  const confirm = useConfirm();
  const blocker = useBlocker(pending);

  const settle = useEffectEvent(async () => {
    const leave =
      (await flush()) ||
      (await confirm({
        title: '저장하지 않고 나가시겠습니까?',
        description: '작성 중인 첨삭을 임시 저장하지 못했습니다. 지금 나가면 저장하지 않은 내용은 사라집니다.',
        confirmLabel: '나가기',
        cancelLabel: '계속 작성',
        destructive: true,
      }));
    if (leave) blocker.proceed?.();
    else blocker.reset?.();
  });
  useEffect(() => {
    if (blocker.state === 'blocked') void settle();
  }, [blocker.state]);

  useUnloadWarning(pending);

  return null;
}
