import * as z from 'zod';
import { defineCalls } from '../call.ts';
import { idParams, timestamp } from '../common.ts';
import { judgeKind, verdict } from '../evaluation.ts';
import { fileReply } from '../file-reply.ts';

export const XLSX = 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet';

/** A report reads the newest `limit` cases at most; `capped` says that there are older ones. */
const scope = z.object({ limit: z.number(), capped: z.boolean() });

/** The share of its maximum that a criterion earned, over `count` answers. Blank questions are not among them. */
const criterionResult = z.object({ name: z.string(), count: z.number(), percent: z.number() });
export type CriterionResult = z.output<typeof criterionResult>;

const scorePoint = z.object({
  submission_id: z.number(),
  title: z.string(),
  is_practice: z.boolean(),
  submitted_at: timestamp,
  score: z.number(),
  approved: z.boolean(),
});
export type ScorePoint = z.output<typeof scorePoint>;

const studentReport = z.object({
  scope,
  /** First attempts, oldest first. */
  scores: z.array(scorePoint),
  rewrites: z.array(scorePoint),
  /** Submissions with no total yet; for a student, also those not yet released. */
  waiting_count: z.number(),
  /** Of first attempts. No criterion is in both, and a strong one earned at least 65%. */
  strongest: z.array(criterionResult),
  weakest: z.array(criterionResult),
});
export type StudentReport = z.output<typeof studentReport>;

const spread = z.object({ count: z.number(), mean: z.number(), median: z.number(), min: z.number(), max: z.number() });

const assessmentReport = z.object({
  scope,
  title: z.string(),
  is_rewrite: z.boolean(),
  participant_count: z.number(),
  submission_count: z.number(),
  /** Totals that are counted though a teacher has yet to approve one of their answers. */
  unapproved_count: z.number(),
  /** Null until a submission has a total. Those without one are in none of the figures. */
  total: spread.nullable(),
  /** Each holds the totals from `from` up to the next band's. */
  bands: z.array(z.object({ from: z.number(), count: z.number() })),
  questions: z.array(
    spread.extend({ question_id: z.number(), number: z.number(), title: z.string(), blank_count: z.number() }),
  ),
  /** Weakest first. */
  weakest: z.array(criterionResult.extend({ question_number: z.number() })),
  /** Each deduction that cost any answer marks, with the number of such answers. The commonest first. */
  deductions: z.array(z.object({ question_number: z.number(), name: z.string(), count: z.number() })),
});
export type AssessmentReport = z.output<typeof assessmentReport>;

/** `bias` is the mean of the marker's score less the teacher's, and `mean_error` the mean size of that gap. */
const scoreGap = z.object({ count: z.number(), mean_error: z.number(), bias: z.number(), unchanged: z.number() });

/** The judge's verdicts on key points against the teachers'. A verdict that was approved with no tick counts as kept. */
const pointAgreement = z.object({
  count: z.number(),
  /** Those on which the judge was not `unsure`. The next four count among these. */
  decided: z.number(),
  /** A teacher ticked it, whether to confirm or to change it. */
  ticked: z.number(),
  kept: z.number(),
  /** The teacher gave less credit than the judge, or more. */
  too_generous: z.number(),
  too_harsh: z.number(),
  /** Each pair that occurs. `teacher` is `unsure` where a doubt was left unsettled. */
  pairs: z.array(z.object({ judge: verdict, teacher: verdict, count: z.number() })),
  /** The points whose verdicts were changed most often, whose wording may be worth another look. */
  most_changed: z.array(
    z.object({ question_title: z.string(), text: z.string(), decided: z.number(), changed: z.number() }),
  ),
  /** Answers left out, since the teacher changed a score without ticking any point. */
  score_only_count: z.number(),
});
export type PointAgreement = z.output<typeof pointAgreement>;

const judgeAgreement = z.object({
  kind: judgeKind,
  model: z.string().nullable(),
  points: pointAgreement,
  /** In points. A case is unchanged if the teacher kept the total and every criterion. */
  total: scoreGap,
  /** How many of the marker's totals were lower or higher than the teacher's; far is by more than `near` points. */
  gaps: z.object({
    near: z.number(),
    far_lower: z.number(),
    lower: z.number(),
    same: z.number(),
    higher: z.number(),
    far_higher: z.number(),
  }),
  /** In percent of each criterion's maximum. Those with the most cases, out of `criterion_count`. */
  criteria: z.array(scoreGap.extend({ name: z.string() })),
  criterion_count: z.number(),
  /** Cases left out of `criteria`, since the teacher changed the total alone. */
  total_only_count: z.number(),
});
export type JudgeAgreement = z.output<typeof judgeAgreement>;

const markerReport = z.object({ scope, judges: z.array(judgeAgreement) });
export type MarkerReport = z.output<typeof markerReport>;

export const reportCalls = defineCalls({
  'GET /users/:id/report': {
    summary: "A student's scores over time and by criterion. A student gets their own released results",
    access: 'user',
    params: idParams,
    reply: studentReport,
    studentReply: studentReport,
  },
  'GET /assessments/:id/report': {
    summary: "An assessment's distribution, by question too, and its weakest criteria",
    access: 'staff',
    params: idParams,
    reply: assessmentReport,
  },
  'GET /assessments/:id/scores.xlsx': {
    summary: "Every participant's scores as a workbook, by question and by criterion",
    access: 'staff',
    params: idParams,
    reply: fileReply(XLSX),
  },
  'GET /reports/marker': {
    summary: "Each judge's results against the teachers' approved ones: by key point, in total and by criterion",
    access: 'staff',
    reply: markerReport,
  },
});
