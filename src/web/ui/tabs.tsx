import { clsx } from 'clsx';
import { Tabs as Primitive } from 'radix-ui';
import type { ComponentProps } from 'react';

/** Holds a `TabList` and its `TabPanel`s. Takes `defaultValue`, or `value` and `onValueChange`. */
export const Tabs = Primitive.Root;

/** The row of tabs, which scrolls sideways when it is too long. */
export function TabList({ label, className, ...props }: ComponentProps<typeof Primitive.List> & { label: string }) {
  return (
    <Primitive.List
      aria-label={label}
      className={clsx(
        'relative flex shrink-0 gap-1 overflow-x-auto shadow-[inset_0_-1px_var(--color-line-strong)]',
        className,
      )}
      {...props}
    />
  );
}

/** One tab; an icon may go before its text. */
export function Tab({ className, ...props }: ComponentProps<typeof Primitive.Trigger>) {
  return (
    <Primitive.Trigger
      className={clsx(
        'inline-flex h-11 shrink-0 items-center gap-1.5 whitespace-nowrap rounded-t-md border-transparent border-b-2 px-3 font-medium text-ink-muted -outline-offset-2 hover:text-ink aria-selected:border-accent aria-selected:font-bold aria-selected:text-accent sm:px-4',
        className,
      )}
      {...props}
    />
  );
}

/** One tab's content. With `forceMount` it keeps its state while another tab is shown. */
export function TabPanel({ className, ...props }: ComponentProps<typeof Primitive.Content>) {
  return <Primitive.Content className={clsx('mt-5 data-[state=inactive]:hidden', className)} {...props} />;
}
