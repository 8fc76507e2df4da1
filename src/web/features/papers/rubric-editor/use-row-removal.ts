import { useConfirm } from '../../../ui/confirm.tsx';

/** Removes a row at once if it is blank, and asks first if it holds text, since there is no undo. */
export function useRowRemoval(noun: string, textOf: (index: number) => string, remove: (index: number) => void) {
  const confirm = useConfirm();
  return async (index: number) => {
    const question = {
      title: `${noun} ${index + 1}의 내용을 삭제하시겠습니까?`,
      confirmLabel: '삭제',
      destructive: true,
    };
    if (!textOf(index).trim() || (await confirm(question))) remove(index);
  };
}
