import { useMutation } from '@tanstack/react-query';
import { useNavigate } from 'react-router';
import { errorMessage } from '../api/errors.ts';
import { LEAVES_PAGE } from '../api/queries.ts';
import { type ConfirmOptions, useConfirm } from '../ui/confirm.tsx';
import { toast } from '../ui/toast.tsx';

interface RemovalOptions {
  question: ConfirmOptions;
  remove: () => Promise<unknown>;
  /** The toast on success. */
  done: string;
  failure: string;
  /** Where to go afterwards, when the page showed what was removed. */
  leaveTo?: string;
}

/** Asks, removes and reports. Spread the result onto a button. */
export function useRemoval({ question, remove, done, failure, leaveTo }: RemovalOptions) {
  const confirm = useConfirm();
  const navigate = useNavigate();
  const removal = useMutation({
    mutationFn: remove,
    meta: leaveTo ? LEAVES_PAGE : undefined,
    onSuccess: () => {
      toast.success(done);
      if (leaveTo) navigate(leaveTo, { replace: true });
    },
    onError: (error) => toast.destructive('삭제 실패', errorMessage(error, failure)),
  });
  return {
    loading: removal.isPending || removal.isSuccess,
    onClick: async () => {
      if (await confirm({ confirmLabel: '삭제', destructive: true, ...question })) removal.mutate();
    },
  };
}
