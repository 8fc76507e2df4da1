import type * as z from 'zod';
import { allotmentCalls } from './calls/allotment.ts';
import { assessmentCalls } from './calls/assessments.ts';
import { attemptCalls } from './calls/attempts.ts';
import { authCalls } from './calls/auth.ts';
import { classCalls } from './calls/classes.ts';
import { dashboardCalls } from './calls/dashboard.ts';
import { deskCalls } from './calls/desk.ts';
import { homeCalls } from './calls/home.ts';
import { importingCalls } from './calls/importing.ts';
import { inquiryCalls } from './calls/inquiries.ts';
import { lessonCalls } from './calls/lesson.ts';
import { markingCalls } from './calls/marking.ts';
import { noteCalls } from './calls/notes.ts';
import { openApiCalls } from './calls/openapi.ts';
import { paperCalls } from './calls/papers.ts';
import { parentCalls } from './calls/parents.ts';
import { photoCalls } from './calls/photos.ts';
import { printCalls } from './calls/print.ts';
import { questionCalls } from './calls/questions.ts';
import { reportCalls } from './calls/reports.ts';
import { reviewCalls } from './calls/reviews.ts';
import { rewriteCalls } from './calls/rewrites.ts';
import { rosterCalls } from './calls/rosters.ts';
import { scanCalls } from './calls/scans.ts';
import { siteCalls } from './calls/site.ts';
import { socialCalls } from './calls/social.ts';
import { submissionCalls } from './calls/submissions.ts';
import { userCalls } from './calls/users.ts';

/** The route table. Validation, access, the OpenAPI document and the browser's types all come from it. */
export const calls = {
  ...siteCalls,
  ...authCalls,
  ...userCalls,
  ...rosterCalls,
  ...classCalls,
  ...socialCalls,
  ...paperCalls,
  ...questionCalls,
  ...importingCalls,
  ...assessmentCalls,
  ...attemptCalls,
  ...noteCalls,
  ...submissionCalls,
  ...reviewCalls,
  ...deskCalls,
  ...allotmentCalls,
  ...rewriteCalls,
  ...photoCalls,
  ...scanCalls,
  ...printCalls,
  ...markingCalls,
  ...openApiCalls,
  ...dashboardCalls,
  ...reportCalls,
  ...lessonCalls,
  ...parentCalls,
  ...homeCalls,
  ...inquiryCalls,
};

export type Calls = typeof calls;
export type CallKey = keyof Calls;

type Part = 'params' | 'query' | 'body' | 'reply' | 'studentReply';

/** A part of a call before its schema has parsed it; undefined where the call has no such part. */
export type Raw<Key extends CallKey, Name extends Part> =
  Calls[Key] extends Record<Name, infer Schema extends z.ZodType> ? z.input<Schema> : undefined;

/** The same part after parsing. */
export type Parsed<Key extends CallKey, Name extends Part> =
  Calls[Key] extends Record<Name, infer Schema extends z.ZodType> ? z.output<Schema> : undefined;
