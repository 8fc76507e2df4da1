import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useApi } from '../../api/queries.ts';
import { SiteLinks } from '../../shared/site-links.tsx';
import { useDocumentTitle } from '../../ui/document-title.ts';
import { Logo } from '../../ui/logo.tsx';
import { ManuscriptArt } from './manuscript-art.tsx';

interface AuthLayoutProps {
  title: string;
  description?: ReactNode;
  children: ReactNode;
}

/** The frame of every way to log in: a narrow column, with a sheet of 원고지 beside it on a wide screen. */
export function AuthLayout({ title, description, children }: AuthLayoutProps) {
  useDocumentTitle(title);
  const academyName = useApi('GET /site').data?.academy.name;
  return (
    <div className="grid min-h-dvh lg:grid-cols-[minmax(30rem,5fr)_6fr]">
      <div className="flex min-w-0 flex-col bg-surface px-5 py-5 sm:px-10 sm:py-8">
        <header className="flex items-center justify-between gap-4">
          <Link to="/" className="flex rounded-md">
            <Logo />
          </Link>
          <span className="truncate text-ink-muted text-sm">{academyName}</span>
        </header>
        <main className="mx-auto flex w-full max-w-sm flex-1 flex-col justify-center py-10">
          <h1 className="font-bold text-[1.625rem] leading-snug">{title}</h1>
          {description && <p className="mt-2 text-ink-muted">{description}</p>}
          <div className="mt-8">{children}</div>
        </main>
        <footer>
          <SiteLinks className="max-lg:justify-center" />
        </footer>
      </div>
      <ManuscriptArt />
    </div>
  );
}
