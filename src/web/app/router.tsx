import { createBrowserRouter, Navigate, type RouteObject } from 'react-router';
import { refreshSession } from '../shared/session.ts';
import { Guard, StaffGate } from './guards.tsx';
import { Root, Starting } from './root.tsx';
import { PageError, WindowError } from './route-error.tsx';
import { page } from './routes/page.ts';
import { printRoutes, staffPrintRoutes } from './routes/print.ts';
import { publicRoutes } from './routes/public.ts';
import { staffRoutes } from './routes/staff.ts';
import { fullWidthRoutes, studentRoutes } from './routes/student.ts';

/** The inner boundary keeps the sidebar when a page fails. */
const inLayout = (path: string | undefined, lazy: RouteObject['lazy'], children: RouteObject[]): RouteObject => ({
  path,
  lazy,
  children: [{ ErrorBoundary: PageError, children }],
});

export const router = createBrowserRouter([
  {
    Component: Root,
    HydrateFallback: Starting,
    ErrorBoundary: WindowError,
    loader: refreshSession,
    shouldRevalidate: () => false,
    children: [
      ...publicRoutes,
      {
        Component: StaffGate,
        children: [
          inLayout(
            '/',
            page(() => import('./staff-layout.tsx'), 'StaffLayout'),
            staffRoutes,
          ),
        ],
      },
      {
        element: <Guard area="student" />,
        children: [
          { path: '/student', element: <Navigate to="/student/assessments" replace /> },
          inLayout(
            undefined,
            page(() => import('./student-layout.tsx'), 'StudentLayout'),
            studentRoutes,
          ),
        ],
      },
      { element: <Guard area="shared" />, children: [...fullWidthRoutes, ...printRoutes] },
      { element: <Guard area="staff" />, children: staffPrintRoutes },
    ],
  },
]);
