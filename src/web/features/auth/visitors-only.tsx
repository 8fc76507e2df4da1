import { type ReactNode, useState } from 'react';
import { Navigate } from 'react-router';
import { useSession } from '../../shared/session.ts';
import { startPage } from './destination.ts';

/** Sends on someone who arrives already logged in. One who logs in here is sent on by `useFinishLogin` instead. */
export function VisitorsOnly({ redirectTo, children }: { redirectTo?: string; children: ReactNode }) {
  const [userOnArrival] = useState(useSession().user);
  return userOnArrival ? <Navigate to={redirectTo ?? startPage(userOnArrival)} replace /> : children;
}
