import { lazy, Suspense, useEffect } from 'react';
import { createPath, Navigate, Outlet, useLocation, useMatches } from 'react-router';
import { keepLocation, startPage } from '../features/auth/destination.ts';
import { AccessDeniedPage } from '../pages/public/access-denied-page.tsx';
import { useSession } from '../shared/session.ts';
import { type Area, MARKING_PAGE, mayOpen } from './policy.ts';
import { Starting } from './root.tsx';

const VisitorHome = lazy(async () => ({ default: (await import('../pages/public/landing-page.tsx')).LandingPage }));

function SendVisitorHome() {
  const location = useLocation();
  useEffect(() => keepLocation(createPath(location)), [location]);
  return <Navigate to="/" replace state={{ from: location }} />;
}

export function Guard({ area }: { area: Area }) {
  const { user } = useSession();
  if (!user) return <SendVisitorHome />;
  if (!mayOpen(user, area)) return <AccessDeniedPage />;
  return <Outlet />;
}

/** Guards the staff pages. `/` is one of them for a teacher, but it is also everyone else's way in. */
export function StaffGate() {
  const { user } = useSession();
  const atHome = useLocation().pathname === '/';
  const area = useMatches().some(({ handle }) => handle === MARKING_PAGE) ? MARKING_PAGE.area : 'staff';
  if (!atHome || (user && mayOpen(user, area))) return <Guard area={area} />;
  if (user) return <Navigate to={startPage(user)} replace />;
  return (
    <Suspense fallback={<Starting />}>
      <VisitorHome />
    </Suspense>
  );
}
