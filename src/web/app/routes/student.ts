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
  {
    path: '/student/submissions',
    lazy: page(() => import('../../pages/student/submissions-page.tsx'), 'StudentSubmissionsPage'),
  },
  {
    path: '/student/submissions/:submissionId',
    lazy: page(() => import('../../pages/student/submission-page.tsx'), 'StudentSubmissionPage'),
  },
  {
    path: '/student/submissions/:submissionId/results',
    lazy: page(() => import('../../pages/student/results-page.tsx'), 'ResultsPage'),
  },
  {
    path: '/student/submissions/:submissionId/answers/:submissionAnswerId',
    lazy: page(() => import('../../pages/student/answer-result-page.tsx'), 'AnswerResultPage'),
  },
  {
    path: '/student/answers/:answerId/comparison',
    lazy: page(() => import('../../pages/student/comparison-page.tsx'), 'ComparisonPage'),
  },
];

/** Pages that take the whole window and bring their own `main`. */
export const fullWidthRoutes: RouteObject[] = [
  {
    path: '/student/assessments/:assessmentId/start',
    lazy: page(() => import('../../pages/student/take-page.tsx'), 'TakePage'),
  },
];
