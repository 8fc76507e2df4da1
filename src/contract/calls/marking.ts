import * as z from 'zod';
import { defineCalls } from '../call.ts';
import { id, requiredText } from '../common.ts';
import { evaluation, judgeKind } from '../evaluation.ts';
import { LIMITS } from '../limits.ts';
import { questionInput } from '../question.ts';
import { rubric } from '../rubric.ts';
import { RubricDraft } from '../rubric-draft.ts';
import { modelSettingsCalls } from './model-settings.ts';
import { answerText } from './submissions.ts';

/** The model copies the text out again, so more than this would not fit in its reply. */
const RUBRIC_FILE_CHARACTERS = 60_000;

const readerStatus = z.object({
  state: z.enum(['preparing', 'ready', 'unavailable']),
  /** In bytes, while the model is being fetched. */
  download: z.object({ received: z.number(), total: z.number() }).nullable(),
  /** Why it is unavailable. */
  reason: z.string().nullable(),
});
export type ReaderStatus = z.output<typeof readerStatus>;

const modelStatus = z.object({
  provider: z.string(),
  model: z.string(),
  host: z.string(),
  /** Whether answers leave this machine. */
  hosted: z.boolean(),
  daily_limit: z.number(),
  student_daily_limit: z.number(),
  /** Since midnight in Seoul. An answer counts once, however many attempts it took. */
  today: z.object({ answers: z.number(), input_tokens: z.number(), output_tokens: z.number() }),
});

const markingStatus = z.object({
  /** The judge whose result stands. */
  judge: judgeKind,
  /** Answers queued or being marked. */
  backlog: z.number(),
  /** Processes that are marking. With none, answers wait. */
  workers: z.number(),
  /** Null unless the reader is the standing judge. Of several workers' readers, the one that is worst off. */
  reader: readerStatus.nullable(),
  /** Null unless a language model is configured. */
  llm: modelStatus.nullable(),
});
export type MarkingStatus = z.output<typeof markingStatus>;

export const markingCalls = defineCalls({
  ...modelSettingsCalls,
  'POST /evaluation/evaluate': {
    summary:
      'Mark a text by the standing judge and store nothing. student_id only tells whose name to hide from a language model',
    access: 'staff',
    body: z.object({ student_answer: answerText, question_id: id, student_id: id.nullish() }),
    reply: z.object({ success: z.boolean(), data: evaluation.nullable(), error: z.string().nullable() }),
  },
  'POST /marking/try': {
    summary: 'Mark a text against a question that is not saved yet, and store nothing',
    access: 'staff',
    body: z.object({
      question: questionInput,
      answer: answerText,
      /** For an essay: the rules, which answer at once, or the judge whose result stands. */
      judge: z.enum(['rules', 'standing']).default('rules'),
    }),
    reply: z.object({
      evaluation: evaluation.nullable(),
      /** Why there is no evaluation, or why the rules stood in for a better judge. */
      reason: z.string().nullable(),
    }),
  },
  'POST /marking/propose-rubric': {
    summary: 'Have the language model propose key points with hints, and criteria where there are none. Stores nothing',
    access: 'staff',
    body: z.object({ question: questionInput }),
    reply: z.object({ rubric, model: z.string() }),
  },
  'POST /marking/split-rubric': {
    summary: "Have the language model divide a rubric file's text among a paper's questions. Stores nothing",
    access: 'staff',
    body: z.object({
      text: requiredText(RUBRIC_FILE_CHARACTERS),
      /** The paper's question numbers, such as 1-2. */
      labels: z.array(z.string().max(20)).max(LIMITS.questionsPerPaper).default([]),
    }),
    reply: RubricDraft,
  },
  'GET /marking/status': {
    summary: 'The standing judge, its state and its backlog',
    access: 'staff',
    reply: markingStatus,
  },
  'POST /marking/test-connection': {
    summary: 'Send the configured language model a short request that holds no answer',
    access: 'owner',
    reply: z.object({ ok: z.boolean(), message: z.string() }),
  },
  'POST /marking/retry-reader': {
    summary: "Prepare the reader's model again and, once it is ready, mark the waiting answers that it missed",
    access: 'owner',
    reply: markingStatus,
  },
});
