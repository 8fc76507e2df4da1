import { type ReactNode, useState } from 'react';
import { Navigate, useSearchParams } from 'react-router';
import { useSession } from '../../shared/session.ts';
import { startPage } from './destination.ts';

/** Sends on someone who arrives already logged in. One who logs in here is sent on by `useFinishLogin` instead. */
export function VisitorsOnly({ redirectTo, children }: { redirectTo?: string; children: ReactNode }) {
  const [userOnArrival] = useState(useSession().user);
  // A tab that has lost its user asks for the login page even though someone else now holds the session.
  const [query] = useSearchParams();
  return userOnArrival && !query.has('again') ? (
    <Navigate to={redirectTo ?? startPage(userOnArrival)} replace />
  ) : (
    children
  );
}
