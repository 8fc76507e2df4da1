import { ArrowLeft } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useDocumentTitle } from './document-title.ts';

interface PageHeaderProps {
  title: string;
  description?: ReactNode;
  back?: { to: string; label: string };
  /** Shown beside the title. */
  badge?: ReactNode;
  actions?: ReactNode;
}

/** A page's `h1`, with its own bottom margin. It also names the browser tab. */
export function PageHeader({ title, description, back, badge, actions }: PageHeaderProps) {
  useDocumentTitle(title);
  return (
    <header className="mb-6">
      {back && (
        <Link
          to={back.to}
          className="mb-2 inline-flex items-center gap-1.5 rounded-sm py-1 text-ink-muted text-sm hover:text-ink print:hidden"
        >
          <ArrowLeft aria-hidden className="size-4" />
          {back.label}
        </Link>
      )}
      <div className="flex flex-wrap items-end justify-between gap-x-6 gap-y-4">
        <div className="min-w-0 flex-1 basis-72">
          <div className="flex flex-wrap items-center gap-x-3 gap-y-1">
            <h1 className="font-bold text-[1.375rem] leading-snug sm:text-[1.625rem]">{title}</h1>
            {badge}
          </div>
          {description && <div className="mt-1.5 text-ink-muted">{description}</div>}
        </div>
        {actions && <div className="flex flex-wrap items-center gap-2 print:hidden">{actions}</div>}
      </div>
    </header>
  );
}
