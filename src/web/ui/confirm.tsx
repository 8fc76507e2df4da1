import { createContext, type ReactNode, use, useCallback, useRef, useState } from 'react';
import { Button } from './button.tsx';
import { Dialog } from './dialog.tsx';

export interface ConfirmOptions {
  title: string;
  description?: ReactNode;
  confirmLabel?: string;
  cancelLabel?: string;
  /** Makes the confirming button red and starts the focus on the other one. */
  destructive?: boolean;
}

type Confirm = (options: ConfirmOptions) => Promise<boolean>;

const ConfirmContext = createContext<Confirm | null>(null);

/** Asks a yes-or-no question: `if (await confirm({ title, description })) …`. */
export function useConfirm(): Confirm {
  const confirm = use(ConfirmContext);
  if (!confirm) throw new Error('useConfirm needs a ConfirmProvider');
  return confirm;
}

/** Shows the questions that `useConfirm` asks. A new question answers an open one with no. */
export function ConfirmProvider({ children }: { children: ReactNode }) {
  const [question, setQuestion] = useState<ConfirmOptions | null>(null);
  const settle = useRef<(confirmed: boolean) => void>(null);

  const confirm = useCallback<Confirm>((options) => {
    settle.current?.(false);
    setQuestion(options);
    return new Promise((resolve) => {
      settle.current = resolve;
    });
  }, []);

  function answer(confirmed: boolean) {
    settle.current?.(confirmed);
    setQuestion(null);
  }

  return (
    <ConfirmContext value={confirm}>
      {children}
      {question && <ConfirmDialog {...question} onAnswer={answer} />}
    </ConfirmContext>
  );
}

/** The question itself, for a caller that holds the state, such as a navigation blocker. */
export function ConfirmDialog({
  title,
  description,
  confirmLabel = '확인',
  cancelLabel = '취소',
  destructive,
  onAnswer,
}: ConfirmOptions & { onAnswer: (confirmed: boolean) => void }) {
  return (
    <Dialog
      open
      role="alertdialog"
      size="sm"
      title={title}
      description={description}
      onClose={() => onAnswer(false)}
      footer={
        <>
          <Button variant="secondary" data-autofocus={destructive || undefined} onClick={() => onAnswer(false)}>
            {cancelLabel}
          </Button>
          <Button variant={destructive ? 'danger' : 'primary'} data-autofocus onClick={() => onAnswer(true)}>
            {confirmLabel}
          </Button>
        </>
      }
    />
  );
}
