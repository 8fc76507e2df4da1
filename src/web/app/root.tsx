import { Outlet, ScrollRestoration, useNavigation } from 'react-router';
import { SessionWatcher } from '../features/auth/session-watcher.tsx';
import { adoptEarlierCopies } from '../shared/autosave/earlier-copies.ts';
import type { KindLoaders } from '../shared/autosave/send-unsent.ts';
import { UnsentWork } from '../shared/autosave/unsent-work.tsx';
import { ConfirmProvider } from '../ui/confirm.tsx';
import { Spinner } from '../ui/spinner.tsx';
import { Toaster } from '../ui/toast.tsx';

/** The kinds of work that any page sends if an earlier one could not, by name. */
const AUTOSAVED: KindLoaders = {
  answer: async () => (await import('../features/answering/answer-kinds.ts')).ownAnswer,
  review: async () => (await import('../features/reviewing/draft-kind.ts')).reviewDraft,
  note: async () => (await import('../shared/notes/note-kind.ts')).noteKind,
};

adoptEarlierCopies();

/** What every page has around it. */
export function Root() {
  const navigating = useNavigation().state !== 'idle';
  return (
    <ConfirmProvider>
      {navigating && <div aria-hidden className="fixed inset-x-0 top-0 z-50 h-0.5 animate-pulse bg-accent" />}
      <Outlet />
      <SessionWatcher />
      <UnsentWork kinds={AUTOSAVED} />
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
