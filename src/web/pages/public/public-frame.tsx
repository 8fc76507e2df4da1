import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useApi } from '../../api/queries.ts';
import { useSession } from '../../shared/session.ts';
import { CopyrightNotice, SiteLinks } from '../../shared/site-links.tsx';
import { ButtonLink } from '../../ui/button.tsx';
import { Logo } from '../../ui/logo.tsx';

const ROW = 'mx-auto flex w-full max-w-6xl items-center justify-between gap-x-4 px-5 sm:px-8';

/** The header and footer of the pages that anyone may read. */
export function PublicFrame({ children }: { children: ReactNode }) {
  const { user } = useSession();
  const academyName = useApi('GET /site').data?.academy.name;
  return (
    <div className="flex min-h-dvh flex-col">
      <header className={`${ROW} h-18`}>
        <Link to="/" className="flex shrink-0 rounded-md">
          <Logo />
        </Link>
        {academyName && (
          <p className="mr-auto truncate border-line-strong border-l pl-4 text-ink-soft text-sm max-sm:hidden">
            {academyName}
          </p>
        )}
        {!user && (
          <ButtonLink to="/login" variant="secondary">
            로그인
          </ButtonLink>
        )}
      </header>
      <main className="flex-1">{children}</main>
      <footer className="border-t">
        <div className={`${ROW} flex-wrap gap-y-2 py-8`}>
          <div>
            {academyName && <p className="font-semibold text-sm">{academyName}</p>}
            <CopyrightNotice />
          </div>
          <SiteLinks />
        </div>
      </footer>
    </div>
  );
}
