import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { useNavigate } from 'react-router';
import { errorMessage, hasStatus } from '../api/errors.ts';
import { LEAVES_PAGE } from '../api/queries.ts';
import { type ConfirmOptions, useConfirm } from '../ui/confirm.tsx';
import { toast } from '../ui/toast.tsx';

interface RemovalOptions {
  /** A function is called at the click, so that it can count what would be lost as things then stand. */
  question: ConfirmOptions | (() => Promise<ConfirmOptions>);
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
  const [isCounting, setCounting] = useState(false);
  const report = (error: unknown) => void toast.destructive('삭제 실패', errorMessage(error, failure));

  const removal = useMutation({
    // Already gone, after a lost reply or by someone else's hand, is what was asked for.
    mutationFn: () => remove().catch((error) => (hasStatus(error, 404) ? undefined : Promise.reject(error))),
    meta: leaveTo ? LEAVES_PAGE : undefined,
    onSuccess: () => {
      toast.success(done);
      if (leaveTo) navigate(leaveTo, { replace: true });
    },
    onError: report,
  });

  async function prepareQuestion() {
    if (typeof question !== 'function') return question;
    setCounting(true);
    return question()
      .catch(report)
      .finally(() => setCounting(false));
  }

  return {
    loading: isCounting || removal.isPending || removal.isSuccess,
    onClick: async () => {
      const asked = await prepareQuestion();
      if (asked && (await confirm({ confirmLabel: '삭제', destructive: true, ...asked }))) removal.mutate();
    },
  };
}
