import { Outlet, ScrollRestoration, useNavigation } from 'react-router';
import { SessionWatcher } from '../features/auth/session-watcher.tsx';
import { ConfirmProvider } from '../ui/confirm.tsx';
import { Spinner } from '../ui/spinner.tsx';
import { Toaster } from '../ui/toast.tsx';

/** What every page has around it. */
export function Root() {
  const navigating = useNavigation().state !== 'idle';
  return (
    <ConfirmProvider>
      {navigating && <div aria-hidden className="fixed inset-x-0 top-0 z-50 h-0.5 animate-pulse bg-accent" />}
      <Outlet />
      <SessionWatcher />
      <Toaster />
      <ScrollRestoration />
    </ConfirmProvider>
  );
}

/** Shown until it is known who is logged in. */
export function Starting() {
  return (
    <div className="grid min-h-dvh place-items-center">
      <Spinner label="불러오는 중" />
    </div>
  );
}
