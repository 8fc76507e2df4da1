import { clsx } from 'clsx';
import { ChevronDown } from 'lucide-react';
import type { ComponentProps } from 'react';
import { useFieldControl } from './field.tsx';

/** A one-line text box. Outside a `Field`, give it an `aria-label`. */
export function Input({ className, ...props }: ComponentProps<'input'>) {
  return <input {...useFieldControl()} className={clsx('control h-10 read-only:bg-paper', className)} {...props} />;
}

/** A text area. Add the class `reading` for an essay or a passage. */
export function Textarea({ className, rows = 4, ...props }: ComponentProps<'textarea'>) {
  return <textarea {...useFieldControl()} rows={rows} className={clsx('control py-2.5', className)} {...props} />;
}

/** The browser's own select, which suits phones best. `className` goes on the wrapper, to set its width. */
export function Select({ className, ...props }: ComponentProps<'select'>) {
  return (
    <div className={clsx('relative min-w-0', className)}>
      <select {...useFieldControl()} className="control h-10 appearance-none truncate pr-9" {...props} />
      <ChevronDown aria-hidden className="pointer-events-none absolute top-3 right-3 size-4 text-ink-muted" />
    </div>
  );
}
