import { byRole } from '../../../contract/by-role.ts';
import type { User } from '../../../contract/calls/users.ts';

// Session storage survives the trip to a social login provider, which router state does not.
const KEPT_LOCATION_KEY = 'kept_location';

export const startPage = (user: User) =>
  byRole(user, {
    owner: '/dashboard',
    teacher: '/dashboard',
    assistant: '/evaluations',
    student: '/student/assessments',
  });

/** The router state of the page that a login leads to. */
export const AFTER_LOGIN = { afterLogin: true };

/** Remembers where a visitor was going. */
export function keepLocation(path: string) {
  try {
    sessionStorage.setItem(KEPT_LOCATION_KEY, path);
  } catch {
    // With storage blocked, a login leads to the start page.
  }
}

/** Where a login leads: the kept location, once, or else the role's start page. */
export function takeDestination(user: User): string {
  try {
    const kept = sessionStorage.getItem(KEPT_LOCATION_KEY);
    sessionStorage.removeItem(KEPT_LOCATION_KEY);
    return kept ?? startPage(user);
  } catch {
    return startPage(user);
  }
}
