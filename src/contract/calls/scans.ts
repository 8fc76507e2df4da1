import * as z from 'zod';
import { defineCalls } from '../call.ts';
import { id, idParams, pageOf, pageQuery, timestamp, wholeNumber } from '../common.ts';
import { fileReply } from '../file-reply.ts';
import { LIMITS } from '../limits.ts';
import { lengthRule, questionKind } from '../question.ts';
import { SCAN_LIMITS } from '../scan-limits.ts';
import { uploadQuery } from '../upload.ts';

const sheetQuestion = z.object({
  id: z.number(),
  /** As its students know it: 문제 3, or 문제 2-1. */
  label: z.string(),
  kind: questionKind,
  length: lengthRule.nullable(),
});
export type SheetQuestion = z.output<typeof sheetQuestion>;

const participant = z.object({
  id: z.number(),
  name: z.string(),
  identity_number: z.string().nullable(),
  class_name: z.string().nullable(),
});
export type SheetOwner = z.output<typeof participant>;

const answerSheets = pageOf(
  participant.extend({ sheets: z.array(z.object({ question_id: z.number(), page: z.number(), token: z.string() })) }),
).extend({ title: z.string(), questions: z.array(sheetQuestion), spare_token: z.string() });
export type AnswerSheets = z.output<typeof answerSheets>;

/**
 * What the codes on a page said. Only `coded` places it. `unclear` is one of the assessment's codes on a sheet whose
 * corners or other code were not found, `several` is more than one sheet, and `unknown` is a code that this database does not hold.
 */
const finding = z.enum(['coded', 'unclear', 'spare', 'uncoded', 'several', 'unknown', 'foreign']);
export type ScanFinding = z.output<typeof finding>;

/** A page that is `blank`, a `repeat` of another image, `removed` by a teacher or `foreign` is left out. */
const leftOut = z.enum(['blank', 'repeat', 'removed', 'foreign']);
export type LeftOut = z.output<typeof leftOut>;

const scanPage = z.object({
  id: z.number(),
  version: z.number(),
  file_id: z.number(),
  /** Its place in its file, from 1. */
  number: z.number(),
  status: z.enum(['unmatched', 'doubled', 'matched', 'submitted', ...leftOut.options]),
  finding,
  /** For an `unmatched` page, a suggestion. */
  place: z.object({ student_id: z.number(), question_id: z.number(), page: z.number() }).nullable(),
  /** It was straightened by its corner marks. */
  is_sheet: z.boolean(),
  cells: z.object({ written: z.number(), with_spaces: z.number() }).nullable(),
});
export type ScanPage = z.output<typeof scanPage>;

const scanFile = z.object({
  id: z.number(),
  name: z.string(),
  page_count: z.number(),
  pages_read: z.number(),
  reading: z.boolean(),
  failure: z.string().nullable(),
});
export type ScanFile = z.output<typeof scanFile>;

const scans = z.object({
  title: z.string(),
  questions: z.array(sheetQuestion),
  /** `answered` are the questions for which the student has text or photos that came by another way. */
  students: z.array(participant.extend({ answered: z.array(z.number()) })),
  /** Those that are being read, have failed, or have pages that are not submitted. */
  files: z.array(scanFile),
  /** In the order of their files. */
  pages: z.array(scanPage),
  batches: z.array(
    z.object({
      id: z.number(),
      by_name: z.string(),
      at: timestamp,
      pages: z.number(),
      students: z.number(),
      /** Its answers. `unread` have no text yet, and of those some are `queued` for a model and some `failed`. */
      transcription: z.object({ answers: z.number(), unread: z.number(), queued: z.number(), failed: z.number() }),
    }),
  ),
  /** Whether a model that reads images is configured. */
  can_transcribe: z.boolean(),
});
export type Scans = z.output<typeof scans>;

const seenPage = z.object({ id, version: wholeNumber(0, 2_000_000_000) });
export type SeenPage = z.output<typeof seenPage>;

const settledPage = seenPage.extend({
  /** `unmatched` takes a page back to be settled, and `removed` leaves it out. */
  place: z.union([
    z.object({ student_id: id, question_id: id, page: wholeNumber(1, LIMITS.photosPerAnswer) }),
    z.enum(['unmatched', 'removed']),
  ]),
});
export type SettledPage = z.output<typeof settledPage>;

const somePages = <Page extends z.ZodType>(page: Page) =>
  z.object({ pages: z.array(page).min(1).max(SCAN_LIMITS.waitingPages) });

export const scanCalls = defineCalls({
  'POST /assessments/:id/answer-sheets': {
    summary: "The codes of the participants' answer sheets, by class and name. A sheet keeps its code when asked again",
    access: 'staff',
    params: idParams,
    query: pageQuery.extend({ limit: wholeNumber(1, LIMITS.studentsPerPrint).default(LIMITS.studentsPerPrint) }),
    reply: answerSheets,
  },
  'GET /assessments/:id/scans': {
    summary: 'The scanned pages of an assessment, and whose each is',
    access: 'staff',
    params: idParams,
    reply: scans,
  },
  'POST /assessments/:id/scans': {
    summary: 'Upload a PDF or a photo. Its first page is read before the reply, and the rest in the background',
    access: 'staff',
    params: idParams,
    query: uploadQuery,
    upload: { maxBytes: SCAN_LIMITS.fileBytes, streamed: true },
    /** `repeated`: the assessment has all of this file already, so nothing was added. */
    reply: z.object({ file_id: z.number(), repeated: z.boolean() }),
  },
  'DELETE /assessments/:id/scans': {
    summary: 'Erase the pages that are not submitted: those of one file, or all',
    access: 'staff',
    params: idParams,
    query: z.object({ file_id: id.optional() }),
    reply: null,
  },
  'PATCH /assessments/:id/scans': {
    summary: 'Say whose some pages are, or leave them out. All change or none does',
    access: 'staff',
    params: idParams,
    body: somePages(settledPage),
    reply: scans,
  },
  'GET /scan-pages/:id': {
    summary: 'The image of a scanned page',
    access: 'staff',
    params: idParams,
    query: z.object({ version: seenPage.shape.version.optional() }),
    reply: fileReply('image/jpeg'),
  },
  'POST /assessments/:id/scans/turn': {
    summary: 'Turn pages clockwise. One that was straightened by its corner marks stays as it is',
    access: 'staff',
    params: idParams,
    body: z.object({
      pages: z.array(seenPage).min(1).max(SCAN_LIMITS.pagesTurnedAtOnce),
      quarter_turns: wholeNumber(1, 3),
    }),
    reply: scans,
  },
  'POST /assessments/:id/scan-batches': {
    summary: 'Submit the matched pages, all of which must be named, as their students’ answers',
    access: 'staff',
    params: idParams,
    body: somePages(seenPage),
    reply: scans,
  },
  'POST /scan-batches/:id/transcripts': {
    summary: "Have the language model read a batch's answers in the background. Its texts are marked, as unconfirmed",
    access: 'staff',
    params: idParams,
    reply: null,
  },
  'DELETE /scan-batches/:id': {
    summary: 'Take a batch back out of the answers. `kept` names the students whose answers a teacher has worked on',
    access: 'staff',
    params: idParams,
    reply: z.object({ kept: z.array(z.string()) }),
  },
});
