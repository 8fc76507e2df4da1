import type { RouteObject } from 'react-router';
import { page } from './page.ts';

/** Pages made for paper, with no sidebar. These are for anyone who is logged in. */
export const printRoutes: RouteObject[] = [
  {
    path: '/print/submissions/:submissionId',
    lazy: page(() => import('../../pages/print/submission-print-page.tsx'), 'SubmissionPrintPage'),
  },
];

export const staffPrintRoutes: RouteObject[] = [
  { path: '/print/invites', lazy: page(() => import('../../pages/print/invites-print-page.tsx'), 'InvitesPrintPage') },
  {
    path: '/print/assessments/:assessmentId',
    lazy: page(() => import('../../pages/print/assessment-print-page.tsx'), 'AssessmentPrintPage'),
  },
  {
    path: '/print/assessments/:assessmentId/lesson',
    lazy: page(() => import('../../pages/print/lesson-print-page.tsx'), 'LessonPrintPage'),
  },
  {
    path: '/print/assessments/:assessmentId/answer-sheets',
    lazy: page(() => import('../../pages/print/answer-sheets-print-page.tsx'), 'AnswerSheetsPrintPage'),
  },
  {
    path: '/print/parent-reports',
    lazy: page(() => import('../../pages/print/parent-reports-page.tsx'), 'ParentReportsPage'),
  },
  {
    path: '/print/exam-papers/:examPaperId',
    lazy: page(() => import('../../pages/print/paper-print-page.tsx'), 'PaperPrintPage'),
  },
];
