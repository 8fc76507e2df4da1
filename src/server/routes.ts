import { assessmentHandlers } from './assessments/routes.ts';
import { attemptHandlers } from './attempts/routes.ts';
import { authHandlers } from './auth/routes.ts';
import { commentHandlers } from './comments/routes.ts';
import { dashboardHandlers } from './dashboard/routes.ts';
import { importingHandlers } from './importing/routes.ts';
import { markingHandlers } from './marking/routes.ts';
import { noteHandlers } from './notes/routes.ts';
import { paperCopyHandlers } from './papers/copy-routes.ts';
import { passageHandlers } from './papers/passage-routes.ts';
import { questionHandlers } from './papers/question-routes.ts';
import { paperHandlers } from './papers/routes.ts';
import { universityHandlers } from './papers/university-routes.ts';
import { photoHandlers } from './photos/routes.ts';
import type { Handlers } from './platform/http/handlers.ts';
import { openApiHandlers } from './platform/http/openapi.ts';
import { printHandlers } from './print/routes.ts';
import { reportHandlers } from './reports/routes.ts';
import { deskHandlers } from './reviews/desk-routes.ts';
import { reviewHandlers } from './reviews/routes.ts';
import { rewriteHandlers } from './rewrites/routes.ts';
import { rosterHandlers } from './rosters/routes.ts';
import { siteHandlers } from './site/routes.ts';
import { socialHandlers } from './social/routes.ts';
import { submissionHandlers } from './submissions/routes.ts';
import { userHandlers } from './users/routes.ts';

/** The compiler refuses this list while any call of the route table lacks its handler. */
export const handlers: Handlers = {
  ...siteHandlers,
  ...authHandlers,
  ...userHandlers,
  ...rosterHandlers,
  ...socialHandlers,
  ...universityHandlers,
  ...paperHandlers,
  ...paperCopyHandlers,
  ...passageHandlers,
  ...questionHandlers,
  ...importingHandlers,
  ...assessmentHandlers,
  ...attemptHandlers,
  ...noteHandlers,
  ...submissionHandlers,
  ...reviewHandlers,
  ...deskHandlers,
  ...commentHandlers,
  ...rewriteHandlers,
  ...photoHandlers,
  ...printHandlers,
  ...markingHandlers,
  ...openApiHandlers,
  ...dashboardHandlers,
  ...reportHandlers,
};
