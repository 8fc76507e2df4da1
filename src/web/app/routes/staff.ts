import type { RouteObject } from 'react-router';
// import { page } from './page.ts';

/** Teachers' pages, inside the staff sidebar. */
export const staffRoutes: RouteObject[] = [
  // { path: '/students', lazy: page(() => import('../../pages/staff/students-page.tsx'), 'StudentsPage') },
];
