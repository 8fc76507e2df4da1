import { clsx } from 'clsx';
import { X } from 'lucide-react';
import { Dialog as Primitive } from 'radix-ui';
import { type ReactNode, useRef } from 'react';
import { IconButton } from './button.tsx';
import { isComposing } from './composition.ts';
import { FormActions } from './form.tsx';

const WINDOWED = 'max-h-[calc(100dvh-1.5rem)] animate-rise rounded-2xl bg-surface shadow-overlay';
const SIZES = {
  sm: `${WINDOWED} max-w-md`,
  md: `${WINDOWED} max-w-xl`,
  lg: `${WINDOWED} max-w-4xl`,
  full: 'h-dvh bg-paper',
};

interface DialogProps {
  open: boolean;
  /** Called for Escape and the close button. Without it the dialog cannot be dismissed. */
  onClose?: () => void;
  title: ReactNode;
  description?: ReactNode;
  size?: keyof typeof SIZES;
  /** Shown in the header, before the close button. */
  actions?: ReactNode;
  /** Buttons that stay in view under the scrolling body. */
  footer?: ReactNode;
  /** Leaves the body's padding and scrolling to the children. */
  flush?: boolean;
  role?: 'dialog' | 'alertdialog';
  children?: ReactNode;
}

/** A modal window, or with `size="full"` a whole screen. A click outside never closes it, since it may hold typed text. */
export function Dialog({
  open,
  onClose,
  title,
  description,
  size = 'md',
  actions,
  footer,
  flush,
  role = 'dialog',
  children,
}: DialogProps) {
  const opener = useRef<Element | null>(null);
  const content = useRef<HTMLDivElement>(null);
  const full = size === 'full';

  function focusFirstField(event: Event) {
    opener.current = document.activeElement;
    event.preventDefault();
    const field = content.current?.querySelector<HTMLElement>(
      '[data-autofocus], input:enabled:not([readonly], [hidden], [type=hidden]), textarea:enabled',
    );
    (field ?? content.current)?.focus();
  }

  // Radix returns the focus only to its own trigger, and these dialogs are opened by state.
  function restoreFocus(event: Event) {
    event.preventDefault();
    if (opener.current instanceof HTMLElement) opener.current.focus();
  }

  return (
    <Primitive.Root open={open} onOpenChange={() => onClose?.()}>
      <Primitive.Portal>
        <Primitive.Overlay
          className={clsx('fixed inset-0 z-40 flex items-center justify-center bg-ink/45', !full && 'p-3')}
        >
          <Primitive.Content
            ref={content}
            role={role}
            {...(description ? {} : { 'aria-describedby': undefined })}
            onOpenAutoFocus={focusFirstField}
            onCloseAutoFocus={restoreFocus}
            onInteractOutside={(event) => event.preventDefault()}
            onEscapeKeyDown={(event) => isComposing(event) && event.preventDefault()}
            className={clsx('flex w-full min-w-0 flex-col outline-none', SIZES[size])}
          >
            <div
              className={clsx(
                'flex gap-2 px-4 sm:px-6',
                full ? 'items-center border-b bg-surface py-3' : 'items-start pt-5 pb-3',
              )}
            >
              <div className="min-w-0 flex-1">
                <Primitive.Title className={clsx('font-bold text-lg', full && 'truncate')}>{title}</Primitive.Title>
                {description && (
                  <Primitive.Description
                    className={clsx('text-ink-muted text-sm', full ? 'truncate' : 'mt-1 whitespace-pre-line')}
                  >
                    {description}
                  </Primitive.Description>
                )}
              </div>
              {actions}
              {onClose && <IconButton icon={X} label="닫기" size="sm" className="-mr-1.5" onClick={onClose} />}
            </div>
            {children && (
              <div
                // A body of text alone must be reachable, or it could not be scrolled by keyboard.
                tabIndex={flush || size === 'sm' ? undefined : 0}
                className={clsx(
                  'min-h-0 flex-1 -outline-offset-2',
                  flush ? 'flex flex-col' : 'relative overflow-y-auto px-4 pb-6 sm:px-6',
                  !flush && (full ? 'pt-6' : 'pt-2'),
                )}
              >
                {children}
              </div>
            )}
            {footer && (
              <FormActions className={clsx('px-4 py-4 sm:px-6', children && 'border-t', full && 'bg-surface')}>
                {footer}
              </FormActions>
            )}
          </Primitive.Content>
        </Primitive.Overlay>
      </Primitive.Portal>
    </Primitive.Root>
  );
}
