import { useEffect, useEffectEvent } from 'react';
import { useBlocker } from 'react-router';
import { isUnsent } from '../../shared/autosave/autosave.ts';
import { useConfirm } from '../../ui/confirm.tsx';
import { useUnloadWarning } from '../../ui/use-unload-warning.ts';
import type { ReviewEditor } from './use-review-editor.ts';

/** Holds a move to another page until the unfinished marking is saved, and asks only if it cannot be. */
export function LeaveGuard({ draft: { autosave, status } }: Pick<ReviewEditor, 'draft'>) {
  const confirm = useConfirm();
  // Asked at the moment of leaving, since an approval clears the draft and moves on before the next render.
  const blocker = useBlocker(() => isUnsent(autosave.getView().status));

  const settle = useEffectEvent(async () => {
    const leave =
      (await autosave.flush()) ||
      (await confirm({
        title: '저장하지 않고 나가시겠습니까?',
        description: '작성 중인 첨삭을 서버에 임시 저장하지 못했습니다. 지금 나가면 이 기기에만 남습니다.',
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

  useUnloadWarning(isUnsent(status));

  return null;
}
