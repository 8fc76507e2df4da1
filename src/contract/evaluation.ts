import * as z from 'zod';

export const judgeKind = z.enum(['rules', 'reader', 'llm']);
export type JudgeKind = z.output<typeof judgeKind>;

const judgeInfo = z.object({ kind: judgeKind, version: z.string(), model: z.string().nullable() });
export type JudgeInfo = z.output<typeof judgeInfo>;

/** `quote` is exactly `answer.slice(start, end)`. */
export const span = z.object({ start: z.number(), end: z.number(), quote: z.string() });
export type Span = z.output<typeof span>;

const evaluationItem = z.object({
  item_name: z.string(),
  max_score: z.number(),
  score: z.number(),
  /** The verdict in a word or two. */
  evaluation: z.string(),
  rationale: z.string(),
  /** The student's own sentences, numbered from 1. */
  evidence: z.array(span.extend({ sentence: z.number() })),
  next_step: z.string().nullable(),
});
export type EvaluationItem = z.output<typeof evaluationItem>;

/** Something the marker noticed at one place in the answer. */
const finding = span.extend({
  kind: z.enum(['copied', 'spelling', 'style', 'reversal', 'attribution', 'praise']),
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
