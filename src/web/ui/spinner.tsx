import { clsx } from 'clsx';
import { LoaderCircle } from 'lucide-react';

/** A turning ring as large as the text around it. With a `label` it shows and announces what is being waited for. */
export function Spinner({ label, className }: { label?: string; className?: string }) {
  const ring = (
    <LoaderCircle aria-hidden size="1.15em" className={clsx('shrink-0 animate-spin', !label && className)} />
  );
  if (!label) return ring;
  return (
    <span role="status" className={clsx('inline-flex items-center gap-2 text-ink-muted', className)}>
      {ring}
      {label}
    </span>
  );
}
