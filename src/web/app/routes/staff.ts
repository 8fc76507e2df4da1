import type { RouteObject } from 'react-router';
import { MARKING_PAGE } from '../policy.ts';
import { page } from './page.ts';

/** Teachers' pages, inside the staff sidebar. */
export const staffRoutes: RouteObject[] = [
  { index: true, lazy: page(() => import('../../pages/staff/assessments-page.tsx'), 'AssessmentsPage') },
  {
    path: '/assessments/create',
    lazy: page(() => import('../../pages/staff/assessment-create-page.tsx'), 'AssessmentCreatePage'),
  },
  {
    path: '/assessments/:assessmentId',
    lazy: page(() => import('../../pages/staff/assessment-detail-page.tsx'), 'AssessmentDetailPage'),
  },
  {
    path: '/assessments/:assessmentId/report',
    lazy: page(() => import('../../pages/staff/assessment-report-page.tsx'), 'AssessmentReportPage'),
  },
  {
    path: '/assessments/:assessmentId/scans',
    lazy: page(() => import('../../pages/staff/scans-page.tsx'), 'ScansPage'),
  },
  { path: '/reports', lazy: page(() => import('../../pages/staff/reports-page.tsx'), 'ReportsPage') },
  { path: '/dashboard', lazy: page(() => import('../../pages/staff/dashboard-page.tsx'), 'DashboardPage') },
  { path: '/students', lazy: page(() => import('../../pages/staff/students-page.tsx'), 'StudentsPage') },
  {
    path: '/student/:studentId',
    lazy: page(() => import('../../pages/staff/student-detail-page.tsx'), 'StudentDetailPage'),
  },
  { path: '/exam-papers', lazy: page(() => import('../../pages/staff/papers-page.tsx'), 'PapersPage') },
  {
    path: '/exam-papers/import',
    lazy: page(() => import('../../pages/staff/paper-import-page.tsx'), 'PaperImportPage'),
  },
  { path: '/exam-papers/new', lazy: page(() => import('../../pages/staff/paper-new-page.tsx'), 'PaperNewPage') },
  {
    path: '/exam-papers/:examPaperId',
    lazy: page(() => import('../../pages/staff/paper-detail-page.tsx'), 'PaperDetailPage'),
  },
  {
    path: '/exam-papers/:examPaperId/edit',
    lazy: page(() => import('../../pages/staff/paper-edit-page.tsx'), 'PaperEditPage'),
  },
  {
    path: '/exam-papers/:examPaperId/questions/new',
    lazy: page(() => import('../../pages/staff/question-form-page.tsx'), 'QuestionFormPage'),
  },
  {
    path: '/exam-papers/:examPaperId/questions/:questionId/edit',
    lazy: page(() => import('../../pages/staff/question-form-page.tsx'), 'QuestionFormPage'),
  },
  {
    path: '/exam-paper/:examPaperId',
    lazy: page(() => import('../../pages/staff/enter-answers-page.tsx'), 'EnterAnswersPage'),
  },
  {
    path: '/submission/:submissionId',
    lazy: page(() => import('../../pages/staff/submission-page.tsx'), 'SubmissionPage'),
  },
  {
    path: '/submissions/:submissionId',
    lazy: page(() => import('../../pages/staff/submission-page.tsx'), 'SubmissionPage'),
  },
  {
    path: '/submissions/:submissionId/answer/:submissionAnswerId',
    lazy: page(() => import('../../pages/staff/answer-review-page.tsx'), 'AnswerReviewPage'),
  },
  {
    path: '/answers/:answerId/comparison',
    lazy: page(() => import('../../pages/student/comparison-page.tsx'), 'ComparisonPage'),
  },
  { path: '/settings', lazy: page(() => import('../../pages/staff/settings-page.tsx'), 'SettingsPage') },
  {
    path: '/evaluations',
    handle: MARKING_PAGE,
    lazy: page(() => import('../../pages/staff/evaluations-page.tsx'), 'EvaluationsPage'),
  },
  {
    path: '/evaluations/class/:assessmentId/:questionId',
    handle: MARKING_PAGE,
    lazy: page(() => import('../../pages/staff/class-marking-page.tsx'), 'ClassMarkingPage'),
  },
  {
    path: '/evaluations/:id/review',
    handle: MARKING_PAGE,
    lazy: page(() => import('../../pages/staff/evaluation-review-page.tsx'), 'EvaluationReviewPage'),
  },
];
