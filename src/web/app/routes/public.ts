import type { RouteObject } from 'react-router';
import { page } from './page.ts';

/** Pages that need no login. What a visitor sees at `/` is chosen in `guards.tsx`. */
export const publicRoutes: RouteObject[] = [
  { path: '/login', lazy: page(() => import('../../pages/public/login-page.tsx'), 'LoginPage') },
  {
    path: '/login/:provider/callback',
    lazy: page(() => import('../../pages/public/social-callback-page.tsx'), 'SocialCallbackPage'),
  },
  { path: '/admin/login', lazy: page(() => import('../../pages/public/password-login-page.tsx'), 'PasswordLoginPage') },
  { path: '/invite/:code', lazy: page(() => import('../../pages/public/invite-page.tsx'), 'InvitePage') },
  { path: '/setup/:code', lazy: page(() => import('../../pages/public/setup-page.tsx'), 'SetupPage') },
  { path: '/report', lazy: page(() => import('../../pages/public/parent-report-page.tsx'), 'ParentReportPage') },
  { path: '/privacy', lazy: page(() => import('../../pages/public/legal-pages.tsx'), 'PrivacyPage') },
  { path: '/terms', lazy: page(() => import('../../pages/public/legal-pages.tsx'), 'TermsPage') },
  { path: '*', lazy: page(() => import('../../pages/public/not-found-page.tsx'), 'NotFoundPage') },
];
