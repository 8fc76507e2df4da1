import { ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';

/** Detail that is one press away. */
export function Fold({ summary, children }: { summary: string; children: ReactNode }) {
  return (
    <details className="group/fold">
      <summary className="flex min-h-8 w-fit list-none items-center gap-1 rounded-sm font-medium text-ink-muted text-xs hover:text-ink">
        <ChevronRight aria-hidden className="size-3.5 group-open/fold:rotate-90" />
        {summary}
      </summary>
      {children}
    </details>
  );
}
