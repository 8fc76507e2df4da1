// One question of one assessment, marked across the whole class.
import * as z from 'zod';
import { defineCalls } from '../call.ts';
import { id, idParams, requiredText, wholeNumber } from '../common.ts';
import { span, tick, verdict } from '../evaluation.ts';
import { LIMITS } from '../limits.ts';
import { questionKind } from '../question.ts';
import { criterionKind } from '../rubric.ts';
import { reviewStatus, revision } from './reviews.ts';

const params = idParams.extend({ question_id: id });

const student = z.object({ review_id: z.number(), student_name: z.string(), status: reviewStatus });

const classAnswer = student.extend({
  class_name: z.string().nullable(),
  /** Empty for photos with no transcript. */
  answer: z.string(),
  score: z.number().nullable(),
  is_provisional: z.boolean(),
});
export type ClassAnswer = z.output<typeof classAnswer>;

const classRuling = z.object({
  review_id: z.number(),
  /** Null where no judge has ruled. */
  judged: verdict.nullable(),
  ticked: tick.shape.verdict.nullable(),
  evidence: z.array(span),
  note: z.string().nullable(),
});
export type ClassRuling = z.output<typeof classRuling>;

/** A point that was reworded between submissions comes once for each wording. */
const classPoint = tick.pick({ on: true, id: true }).extend({
  kind: criterionKind,
  text: z.string(),
  rulings: z.array(classRuling),
});
export type ClassPoint = z.output<typeof classPoint>;

/** Answers to one blank that match no accepted form, and differ from each other only in spacing, ending or notation. */
const answerGroup = z.object({
  /** From 0. */
  blank: z.number(),
  point_id: z.string(),
  /** As written, the commonest first. */
  forms: z.array(z.string()),
  review_ids: z.array(z.number()),
});
export type AnswerGroup = z.output<typeof answerGroup>;

const classMarking = z.object({
  assessment_title: z.string(),
  question: z.object({
    id: z.number(),
    paper_id: z.number(),
    number: z.number(),
    title: z.string(),
    kind: questionKind,
    answer_key: z.array(z.array(z.string())),
  }),
  /** All that there are, though `answers` stops at a page's limit. */
  total: z.number(),
  /** The answers that wait for review and are still marked by an earlier rubric. */
  outdated: z.number(),
  answers: z.array(classAnswer),
  points: z.array(classPoint),
  groups: z.array(answerGroup),
});
export type ClassMarking = z.output<typeof classMarking>;

const rubricChange = z.object({
  kind: z.enum(['added', 'removed', 'reworded', 'reweighted', 'other']),
  text: z.string(),
  /** The earlier wording, or the earlier and the new weight. */
  detail: z.string().nullable(),
});
export type RubricChange = z.output<typeof rubricChange>;

const scoreMove = student.extend({
  before: z.number().nullable(),
  /** Null while it waits. */
  after: z.number().nullable(),
  /** Who must rule on an added or reworded point first. An approved answer that waits goes back to 첨삭 대기. */
  waits_for: z.enum(['judge', 'teacher']).nullable(),
  /** The teacher typed the final score, so it stands. */
  is_typed: z.boolean(),
});
export type ScoreMove = z.output<typeof scoreMove>;

const forms = z.object({
  blank: wholeNumber(0, LIMITS.blanksPerQuestion - 1),
  forms: z.array(requiredText(LIMITS.keyPointCharacters)).min(1).max(LIMITS.formsPerBlank),
});

export const classMarkingCalls = defineCalls({
  'GET /assessments/:id/questions/:question_id/marking': {
    summary: "Each key point with every student's verdict and evidence, and a short question's unmatched answers",
    access: 'staff',
    assistant: true,
    params,
    query: z.object({ class_name: z.string().trim().max(LIMITS.nameCharacters).optional() }),
    reply: classMarking,
  },
  'POST /reviews/ticks': {
    summary:
      'Set or clear verdicts on many answers. Approved ones are skipped, and so is a tick that a colleague changed',
    access: 'staff',
    assistant: true,
    body: z.object({
      ticks: z
        .array(
          tick.extend({
            review_id: id,
            /** Null leaves it to the judge again. */
            verdict: tick.shape.verdict.nullable(),
            /** The tick that the sender saw there. Left out, any is replaced. */
            was: tick.shape.verdict.nullish(),
          }),
        )
        .min(1)
        .max(LIMITS.pageSize),
    }),
    reply: z.object({ skipped: z.array(z.object({ review_id: z.number(), reason: z.string() })) }),
  },
  'GET /assessments/:id/questions/:question_id/rubric-change': {
    summary: "What applying the question's present rubric to this assessment's answers would do. Changes nothing",
    access: 'staff',
    params,
    reply: z.object({ question_version: z.number(), changes: z.array(rubricChange), answers: z.array(scoreMove) }),
  },
  'POST /assessments/:id/questions/:question_id/rubric-change': {
    summary: "Apply the question's present rubric to this assessment's answers. Teachers' ticks and typed scores stand",
    access: 'staff',
    params,
    body: z.object({
      /** From the preview. If the question has changed since, the reply is a 409. */
      question_version: revision.optional(),
      include_approved: z.boolean().default(false),
    }),
    reply: z.object({ answers: z.array(scoreMove) }),
  },
  'POST /assessments/:id/questions/:question_id/accepted-forms': {
    summary: "Add forms to a blank's answer key, or take them out, and rescore the answers that wait for review",
    access: 'staff',
    params,
    body: forms.extend({ remove: z.boolean().default(false) }),
    /** `forms` are those that were added or removed: one that the key already matched is not added. */
    reply: z.object({ forms: z.array(z.string()), answers: z.array(scoreMove) }),
  },
});
