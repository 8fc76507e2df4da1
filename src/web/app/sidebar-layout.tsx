import { Menu, X } from 'lucide-react';
import { Dialog as Drawer } from 'radix-ui';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { Link, Outlet, useLocation } from 'react-router';
import { CopyrightNotice } from '../shared/site-links.tsx';
import { buttonClass, IconButton } from '../ui/button.tsx';
import { Logo } from '../ui/logo.tsx';
import { type NavigationItem, Sidebar } from './sidebar.tsx';

/** A page beside the sidebar, which on a narrow screen becomes a drawer. */
export function SidebarLayout({ navigation }: { navigation: NavigationItem[] }) {
  const main = useFocusOnNavigation();
  return (
    <div className="flex min-h-dvh flex-col lg:pl-60 print:block print:pl-0">
      <a href="#main" className={`${buttonClass()} fixed top-2 left-2 z-50 not-focus:-translate-y-16 print:hidden`}>
        본문으로 건너뛰기
      </a>
      <aside className="fixed inset-y-0 left-0 w-60 border-r bg-surface max-lg:hidden print:hidden">
        <Sidebar navigation={navigation} />
      </aside>
      <header className="flex h-14 items-center justify-between border-b bg-surface pr-2 pl-4 lg:hidden print:hidden">
        <Link to="/" className="flex rounded-md">
          <Logo />
        </Link>
        <MenuDrawer>{(close) => <Sidebar navigation={navigation} onNavigate={close} />}</MenuDrawer>
      </header>
      <main
        id="main"
        ref={main}
        tabIndex={-1}
        className="mx-auto w-full max-w-7xl flex-1 px-4 py-6 outline-none sm:px-8 sm:py-9 print:max-w-none print:p-0"
      >
        <Outlet />
      </main>
      <footer className="mx-auto w-full max-w-7xl px-4 pt-4 pb-6 sm:px-8 print:hidden">
        <CopyrightNotice />
      </footer>
    </div>
  );
}

/** Moves the focus into a new page, as a full page load would, unless the page has taken it. */
function useFocusOnNavigation() {
  const main = useRef<HTMLElement>(null);
  const { pathname } = useLocation();
  const shown = useRef(pathname);
  useEffect(() => {
    if (shown.current === pathname) return;
    shown.current = pathname;
    if (!main.current?.contains(document.activeElement)) main.current?.focus({ preventScroll: true });
  }, [pathname]);
  return main;
}

function MenuDrawer({ children }: { children: (close: () => void) => ReactNode }) {
  const [open, setOpen] = useState(false);
  return (
    <Drawer.Root open={open} onOpenChange={setOpen}>
      <Drawer.Trigger asChild>
        <IconButton icon={Menu} label="메뉴 열기" />
      </Drawer.Trigger>
      <Drawer.Portal>
        <Drawer.Overlay className="fixed inset-0 z-40 animate-fade-in bg-ink/45" />
        <Drawer.Content
          aria-describedby={undefined}
          className="fixed inset-y-0 left-0 z-40 w-72 animate-slide-in bg-surface shadow-overlay"
        >
          <Drawer.Title className="sr-only">메뉴</Drawer.Title>
          <Drawer.Close asChild>
            <IconButton icon={X} label="메뉴 닫기" className="absolute top-4 right-2" />
          </Drawer.Close>
          {children(() => setOpen(false))}
        </Drawer.Content>
      </Drawer.Portal>
    </Drawer.Root>
  );
}
