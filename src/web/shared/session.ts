import { useSyncExternalStore } from 'react';
import { byRole } from '../../contract/by-role.ts';
import type { User } from '../../contract/calls/users.ts';
import { actAs, api } from '../api/client.ts';

interface Session {
  user: User | null;
  /** The server no longer knows this user. `user` is kept, so that the page and what was typed on it stay. */
  lapsed: boolean;
}

export const roleLabel = (user: User) =>
  byRole(user, { owner: '관리자', teacher: '강사', assistant: '조교', student: '학생' });

const DISPLAY_CACHE_KEY = 'social_user';

let session: Session = { user: null, lapsed: false };
const listeners = new Set<() => void>();

function subscribe(listener: () => void) {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

function publish(next: Session) {
  session = next;
  for (const listener of listeners) listener();
}

function cacheForDisplay(user: User | null) {
  try {
    if (!user?.social_provider) return localStorage.removeItem(DISPLAY_CACHE_KEY);
    const { id, email, name, role } = user;
    localStorage.setItem(DISPLAY_CACHE_KEY, JSON.stringify({ id, email, name, role }));
  } catch {
    // Storage may be blocked, and the server's session is what decides.
  }
}

export function setSessionUser(user: User | null) {
  actAs(user?.id);
  cacheForDisplay(user);
  publish({ user, lapsed: false });
}

export function setSessionLapsed(lapsed: boolean) {
  if (session.user && session.lapsed !== lapsed) publish({ ...session, lapsed });
}

/** Asks the server who is logged in. If that is no longer the user on screen, the session counts as lapsed. */
export async function refreshSession() {
  const { user } = await api('GET /auth/session');
  if (session.user && session.user.id !== user?.id) setSessionLapsed(true);
  else setSessionUser(user);
}

/** Ends the session, then loads the page afresh, which leaves nothing in memory for a shared computer's next user. */
export async function logOut() {
  await api('POST /auth/logout');
  cacheForDisplay(null);
  location.replace('/login');
}

export const useSession = () => useSyncExternalStore(subscribe, () => session);

/** The user, on a page behind a guard. */
export function useCurrentUser(): User {
  const { user } = useSession();
  if (!user) throw new Error('useCurrentUser needs a guarded route');
  return user;
}
