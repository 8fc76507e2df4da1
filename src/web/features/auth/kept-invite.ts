// Someone whose social login failed goes back to their invite: from /login they would sign up as a second student.
const KEPT_INVITE_KEY = 'kept_invite';

export const invitePath = (code: string) => `/invite/${encodeURIComponent(code)}`;

/** Remembers the invite of the social login now under way, or that it has none. */
export function keepInvite(code: string | undefined) {
  try {
    if (code) sessionStorage.setItem(KEPT_INVITE_KEY, code);
    else sessionStorage.removeItem(KEPT_INVITE_KEY);
  } catch {
    // With storage blocked, the invite's own link still works.
  }
}

export function keptInvite(): string | null {
  try {
    return sessionStorage.getItem(KEPT_INVITE_KEY);
  } catch {
    return null;
  }
}
