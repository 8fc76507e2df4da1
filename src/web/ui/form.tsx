import { clsx } from 'clsx';
import type { ComponentProps, KeyboardEvent, ReactNode } from 'react';
import { isComposing } from './composition.ts';

/** A form that the Enter which completes a Hangul syllable does not submit. The browser's own validation is off. */
export function Form({ onKeyDown, ...props }: ComponentProps<'form'>) {
  function handleKeyDown(event: KeyboardEvent<HTMLFormElement>) {
    if (event.key === 'Enter' && event.target instanceof HTMLInputElement && isComposing(event.nativeEvent)) {
      event.preventDefault();
      return;
    }
    onKeyDown?.(event);
  }
  return <form noValidate onKeyDown={handleKeyDown} {...props} />;
}

/** The row of buttons that ends a form. Put the main one last. */
export function FormActions({ className, children }: { className?: string; children: ReactNode }) {
  return <div className={clsx('flex flex-wrap justify-end gap-2 max-sm:*:grow', className)}>{children}</div>;
}
