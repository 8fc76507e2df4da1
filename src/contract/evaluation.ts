import * as z from 'zod';
import { criterionKind, keyPoint } from './rubric.ts';

export const judgeKind = z.enum(['rules', 'reader', 'llm']);
export type JudgeKind = z.output<typeof judgeKind>;

/** `teacher` is a result composed from a teacher's ticks alone. It is never stored. */
const judgeInfo = z.object({
  kind: z.enum([...judgeKind.options, 'teacher']),
  version: z.string(),
  model: z.string().nullable(),
});
export type JudgeInfo = z.output<typeof judgeInfo>;

/** `quote` is exactly `answer.slice(start, end)`. */
export const span = z.object({ start: z.number(), end: z.number(), quote: z.string() });
export type Span = z.output<typeof span>;

/** On a writing or deduction criterion, `met` means that the answer keeps to it. */
export const verdict = z.enum(['met', 'partial', 'missing', 'wrong', 'unsure']);
export type Verdict = z.output<typeof verdict>;

/** A teacher's verdict on a key point, or on a writing or deduction criterion. */
export const tick = z.object({
  on: z.enum(['point', 'criterion']),
  id: z.string().max(64),
  verdict: verdict.exclude(['unsure']),
});
export type Tick = z.output<typeof tick>;

/** The student's own sentences, numbered from 1. */
const evidence = z.array(span.extend({ sentence: z.number() }));

/** What was found of one key point, or of one writing or deduction criterion. */
const ruling = z.object({
  id: z.string(),
  verdict,
  /** The share of its marks earned: 1, 0.5 or 0, and for `unsure` the judge's estimate. */
  credit: z.number(),
  evidence,
  /** A judge's own reason, where it can write one. */
  note: z.string().nullable(),
  by: z.enum(['judge', 'teacher']),
});
export type Ruling = z.output<typeof ruling>;

/** It carries the point's own words, so that a result can be read without its rubric. */
const pointResult = ruling.extend(keyPoint.omit({ id: true, alternatives: true, proposed: true }).shape);
export type PointResult = z.output<typeof pointResult>;

const evaluationItem = z.object({
  /** Both are absent from results of release 0.1.0. A deduction's maximum is 0, and its score 0 or negative. */
  criterion_id: z.string().optional(),
  kind: criterionKind.optional(),
  item_name: z.string(),
  max_score: z.number(),
  score: z.number(),
  /** The verdict in a word or two. */
  evaluation: z.string(),
  rationale: z.string(),
  evidence,
  next_step: z.string().nullable(),
});
export type EvaluationItem = z.output<typeof evaluationItem>;

/** Something the marker noticed at one place in the answer. */
const finding = span.extend({
  /** `paragraph` is a note on a whole paragraph, and `rewrite` a whole paragraph with its new wording as `replacement`. */
  kind: z.enum([
    'copied',
    'spelling',
    'style',
    'reversal',
    'attribution',
    'praise',
    'grammar',
    'ungrounded',
    'digression',
    'weak_remedy',
    'paragraph',
    'rewrite',
  ]),
  message: z.string(),
  replacement: z.string().nullable(),
  /** The passage's sentence, to be shown beside the student's. */
  source: z.object({ key: z.string(), quote: z.string() }).nullable(),
});
export type Finding = z.output<typeof finding>;

export const studentEvaluation = z.object({
  total_score: z.number(),
  evaluated_at: z.string(),
  judge: judgeInfo,
  detailed_evaluation: z.object({
    base_score: z.number(),
    quantitative_evaluation: z.object({
      /** Counted by the question's own rule, which `counts_spaces` states. */
      character_count: z.number(),
      counts_spaces: z.boolean(),
      target_range: z.string(),
      length_score: z.number(),
      evaluation: z.string(),
    }),
    content_evaluation: z.object({ evaluation_items: z.array(evaluationItem) }),
  }),
  comprehensive_evaluation: z.object({
    strengths: z.array(z.string()),
    improvements: z.array(z.string()),
    overall_comment: z.string(),
    alignment_with_intent: z.enum(['상', '중', '하']),
  }),
  revision_suggestions: z.object({ specific_improvements: z.array(z.string()), reference_example: z.string() }),
  /** Empty in results of release 0.1.0. */
  key_points: z.array(pointResult),
  /** For those writing and deduction criteria that were judged. */
  criterion_rulings: z.array(ruling),
  /** Why the answer is taken to be blank or about something else, and so gets no base score. */
  irrelevance: z.string().nullable(),
  findings: z.array(finding),
  /** Why the judge is unsure of this result; empty when it is sure. */
  doubts: z.array(z.string()),
});
export type StudentEvaluation = z.output<typeof studentEvaluation>;

/** What a reply calls `ai_evaluation`. */
export const evaluation = studentEvaluation.extend({
  /** For staff alone: an answer that pleads for its score, say. */
  teacher_alerts: z.array(z.string()),
});
export type Evaluation = z.output<typeof evaluation>;
