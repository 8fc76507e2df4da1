import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { Badge } from '../../ui/badge.tsx';

/** Frames the product's own components, and says that what they show is made up. */
export function Preview({
  caption,
  className,
  children,
}: {
  caption: string;
  className?: string;
  children: ReactNode;
}) {
  return (
    <figure className={clsx('min-w-0', className)}>
      <figcaption className="mb-2.5 flex items-center gap-2 text-ink-muted text-xs">
        <Badge className="bg-surface">예시</Badge>
        {caption}
      </figcaption>
      <div className="space-y-3">{children}</div>
    </figure>
  );
}
