import type { RouteObject } from 'react-router';
import { page } from './page.ts';

/** Students' pages, inside the student sidebar. */
export const studentRoutes: RouteObject[] = [
  { path: '/student/exams', lazy: page(() => import('../../pages/student/exams-page.tsx'), 'StudentExamsPage') },
  {
    path: '/student/assessments',
    lazy: page(() => import('../../pages/student/assessments-page.tsx'), 'StudentAssessmentsPage'),
  },
  {
    path: '/student/assessments/:assessmentId',
    lazy: page(() => import('../../pages/student/assessment-detail-page.tsx'), 'StudentAssessmentDetailPage'),
  },
];

/** Pages that take the whole window and bring their own `main`. */
export const fullWidthRoutes: RouteObject[] = [
  {
    path: '/student/assessments/:assessmentId/start',
    lazy: page(() => import('../../pages/student/take-page.tsx'), 'TakePage'),
  },
];
