import type { LucideIcon } from 'lucide-react';
import { Link, useLocation } from 'react-router';
import { useApi } from '../api/queries.ts';
import { AccountPanel } from '../features/auth/account-panel.tsx';
import { SiteLinks } from '../shared/site-links.tsx';
import { Logo } from '../ui/logo.tsx';

export interface NavigationItem {
  to: string;
  label: string;
  icon: LucideIcon;
  /** Other paths whose pages belong to this item. */
  alsoUnder?: string[];
}

const isCurrent = ({ to, alsoUnder = [] }: NavigationItem, pathname: string) =>
  [to, ...alsoUnder].some((path) => pathname === path || pathname.startsWith(`${path}/`));

export function Sidebar({ navigation, onNavigate }: { navigation: NavigationItem[]; onNavigate?: () => void }) {
  const { pathname } = useLocation();
  const academyName = useApi('GET /site').data?.academy.name;
  return (
    <div className="flex h-full flex-col overflow-y-auto">
      <div className="px-5 py-5">
        <Link to="/" onClick={onNavigate} className="flex w-fit rounded-md">
          <Logo />
        </Link>
        {academyName && <p className="mt-2 truncate text-ink-muted text-xs">{academyName}</p>}
      </div>
      <nav aria-label="주 메뉴" className="flex-1 space-y-0.5 px-3 pt-1 pb-4">
        {navigation.map((item) => (
          <Link
            key={item.to}
            to={item.to}
            onClick={onNavigate}
            aria-current={isCurrent(item, pathname) ? 'page' : undefined}
            className="flex h-10.5 items-center gap-3 rounded-lg px-3 font-medium text-ink-soft hover:bg-paper hover:text-ink aria-[current=page]:bg-accent-soft aria-[current=page]:font-bold aria-[current=page]:text-accent"
          >
            <item.icon aria-hidden className="size-[18px]" strokeWidth={1.8} />
            {item.label}
          </Link>
        ))}
      </nav>
      <AccountPanel />
      <SiteLinks className="justify-between border-t px-4 py-3" />
    </div>
  );
}
