import { assessmentHandlers } from './exams/assessment-routes.ts';
import { attemptHandlers } from './exams/attempt-routes.ts';
import { noteHandlers } from './exams/note-routes.ts';
import { photoHandlers } from './exams/photo-routes.ts';
import { submissionHandlers } from './exams/submission-routes.ts';
import { markingHandlers } from './marking/routes.ts';
import { siteHandlers } from './operations/site-routes.ts';
import { paperCopyHandlers } from './papers/copy-routes.ts';
import { importingHandlers } from './papers/importing/routes.ts';
import { passageHandlers } from './papers/passage-routes.ts';
import { questionHandlers } from './papers/question-routes.ts';
import { paperHandlers } from './papers/routes.ts';
import { universityHandlers } from './papers/university-routes.ts';
import { classHandlers } from './people/classes/routes.ts';
import { authHandlers } from './people/login-routes.ts';
import { rosterHandlers } from './people/rosters/routes.ts';
import { socialHandlers } from './people/social/routes.ts';
import { userHandlers } from './people/user-routes.ts';
import type { Handlers } from './platform/http/handlers.ts';
import { openApiHandlers } from './platform/http/openapi.ts';
import { dashboardHandlers } from './reports/dashboard/routes.ts';
import { homeHandlers } from './reports/home/routes.ts';
import { inquiryHandlers } from './reports/inquiries/routes.ts';
import { parentHandlers } from './reports/parents/routes.ts';
import { printHandlers } from './reports/print-routes.ts';
import { reportHandlers } from './reports/routes.ts';
import { allotmentHandlers } from './reviewing/allotment/routes.ts';
import { commentHandlers } from './reviewing/comments/routes.ts';
import { deskHandlers } from './reviewing/desk-routes.ts';
import { rewriteHandlers } from './reviewing/rewrite-routes.ts';
import { reviewHandlers } from './reviewing/routes.ts';
import { scanHandlers } from './scans/routes.ts';

/** The compiler refuses this list while any call of the route table lacks its handler. */
export const handlers: Handlers = {
  ...siteHandlers,
  ...authHandlers,
  ...userHandlers,
  ...rosterHandlers,
  ...classHandlers,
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
  ...allotmentHandlers,
  ...commentHandlers,
  ...rewriteHandlers,
  ...photoHandlers,
  ...scanHandlers,
  ...printHandlers,
  ...markingHandlers,
  ...openApiHandlers,
  ...dashboardHandlers,
  ...reportHandlers,
  ...parentHandlers,
  ...homeHandlers,
  ...inquiryHandlers,
};
