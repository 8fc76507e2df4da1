import { clsx } from 'clsx';
import type { ComponentProps, KeyboardEvent, ReactNode } from 'react';
import { isComposing } from './composition.ts';
import { useRepeatGuard } from './use-repeat-guard.ts';

/**
 * A form that is not submitted by the Enter which completes a Hangul syllable, nor twice in one moment.
 * The browser's own validation is off.
 */
export function Form({ onKeyDown, onSubmit, ...props }: ComponentProps<'form'>) {
  const isRepeat = useRepeatGuard();
  function handleKeyDown(event: KeyboardEvent<HTMLFormElement>) {
    if (event.key === 'Enter' && event.target instanceof HTMLInputElement && isComposing(event.nativeEvent)) {
      event.preventDefault();
      return;
    }
    onKeyDown?.(event);
  }
  return (
    <form
      noValidate
      onKeyDown={handleKeyDown}
      onSubmit={(event) => (isRepeat() ? event.preventDefault() : onSubmit?.(event))}
      {...props}
    />
  );
}

/** The row of buttons that ends a form. Put the main one last. */
export function FormActions({ className, children }: { className?: string; children: ReactNode }) {
  return <div className={clsx('flex flex-wrap justify-end gap-2 max-sm:*:grow', className)}>{children}</div>;
}
