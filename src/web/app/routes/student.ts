import type { RouteObject } from 'react-router';
// import { page } from './page.ts';

/** Students' pages, inside the student sidebar. */
export const studentRoutes: RouteObject[] = [
  // { path: '/student/exams', lazy: page(() => import('../../pages/student/exams-page.tsx'), 'StudentExamsPage') },
];

/** Pages that take the whole window and bring their own `main`. */
export const fullWidthRoutes: RouteObject[] = [];
