import { clsx } from 'clsx';
import type { ComponentProps, ReactNode } from 'react';

/** A padded white surface. For one with no padding, use the class `card`. */
export function Card({ className, ...props }: ComponentProps<'div'>) {
  return <div className={clsx('card p-4 sm:p-6', className)} {...props} />;
}

interface SectionProps {
  title: ReactNode;
  description?: ReactNode;
  actions?: ReactNode;
  /** Leaves the card out, for content that has its own, such as a `DataTable`. */
  plain?: boolean;
  className?: string;
  children?: ReactNode;
}

/** A card under an `h2`, with an optional description and actions. */
export function Section({ title, description, actions, plain, className, children }: SectionProps) {
  return (
    <section className={clsx(plain ? 'min-w-0' : 'card p-4 sm:p-6', className)}>
      <div
        className={clsx(
          'flex flex-wrap items-center justify-between gap-x-4 gap-y-2 last:mb-0',
          plain ? 'mb-3' : 'mb-4',
        )}
      >
        <div className="min-w-0">
          <h2 className="font-bold text-[1.0625rem]">{title}</h2>
          {description && <p className="mt-0.5 text-ink-muted text-sm">{description}</p>}
        </div>
        {actions && <div className="flex flex-wrap items-center gap-2">{actions}</div>}
      </div>
      {children}
    </section>
  );
}
