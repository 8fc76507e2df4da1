import * as z from 'zod';
import { defineCalls } from '../call.ts';
import { idParams, pageOf, pageQuery, wholeNumber } from '../common.ts';
import { LIMITS } from '../limits.ts';
import { pageMarks } from '../page-marks.ts';
import { lengthRule, questionKind } from '../question.ts';
import { photo } from './photos.ts';
import { studentReview } from './reviews.ts';

/** A sheet is handed to its student, so even for staff it holds no field that is for staff alone. */
const printedAnswer = studentReview.omit({ rubric: true }).extend({
  assessment_title: z.string(),
  instruction: z.string(),
  kind: questionKind,
  points: z.number().nullable(),
  length: lengthRule.nullable(),
  photos: z.array(photo),
  page_marks: pageMarks,
});
export type PrintedAnswer = z.output<typeof printedAnswer>;

const submissionSheets = z.object({
  answers: z.array(printedAnswer),
  question_count: z.number(),
  /** The paper's total. Null unless every answer that goes into it is among `answers`, with a score. */
  total_score: z.number().nullable(),
});
export type SubmissionSheets = z.output<typeof submissionSheets>;

export const printCalls = defineCalls({
  'GET /print/submissions/:id': {
    summary: "A submission's answers for its 첨삭지; a student gets the released ones",
    access: 'user',
    params: idParams,
    reply: submissionSheets,
    studentReply: submissionSheets,
  },
  'GET /print/assessments/:id': {
    summary: "An assessment's 첨삭지, one item a student, in order of name",
    access: 'staff',
    params: idParams,
    query: pageQuery.extend({
      limit: wholeNumber(1, LIMITS.studentsPerPrint).default(LIMITS.studentsPerPrint),
      status: z.enum(['approved', 'all']).default('approved'),
    }),
    reply: pageOf(submissionSheets).extend({ title: z.string() }),
  },
});
