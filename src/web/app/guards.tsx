import { lazy, Suspense, useEffect } from 'react';
import { createPath, Navigate, Outlet, useLocation } from 'react-router';
import type { Role } from '../../contract/calls/users.ts';
import { keepLocation, startPage } from '../features/auth/destination.ts';
import { AccessDeniedPage } from '../pages/public/access-denied-page.tsx';
import { useSession } from '../shared/session.ts';
import { Starting } from './root.tsx';

const VisitorHome = lazy(async () => ({ default: (await import('../pages/public/landing-page.tsx')).LandingPage }));

function SendVisitorHome() {
  const location = useLocation();
  useEffect(() => keepLocation(createPath(location)), [location]);
  return <Navigate to="/" replace state={{ from: location }} />;
}

/** Lets in one role, or with no `allowed` anyone who is logged in. The server checks again on every call. */
export function RequireRole({ allowed }: { allowed?: Role }) {
  const { user } = useSession();
  if (!user) return <SendVisitorHome />;
  if (allowed && user.role !== allowed) return <AccessDeniedPage />;
  return <Outlet />;
}

/** Guards the staff pages. `/` is one of them for a teacher, but it is also everyone else's way in. */
export function StaffGate() {
  const { user } = useSession();
  const atHome = useLocation().pathname === '/';
  if (!atHome || user?.role === 'teacher') return <RequireRole allowed="teacher" />;
  if (user) return <Navigate to={startPage(user)} replace />;
  return (
    <Suspense fallback={<Starting />}>
      <VisitorHome />
    </Suspense>
  );
}
