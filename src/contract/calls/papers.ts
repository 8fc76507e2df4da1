import * as z from 'zod';
import { defineCalls } from '../call.ts';
import {
  chosenId,
  id,
  idParams,
  optionalText,
  pageOf,
  pageQuery,
  requiredText,
  searchQuery,
  timestamp,
  wholeNumber,
} from '../common.ts';
import { fileReply } from '../file-reply.ts';
import { LIMITS } from '../limits.ts';
import { MESSAGES } from '../messages.ts';
import { passage, passageChange, passageInput, questionInput } from '../question.ts';
import { basedOnFields, historyOf } from '../revisions.ts';

const university = z.object({ id: z.number(), name: z.string(), description: z.string(), type: z.string() });
const savedUniversity = university.extend({ version: z.number() });
export type University = z.output<typeof savedUniversity>;

const examType = z.enum(['통합형', '개별형', '실기형']);
export type ExamType = z.output<typeof examType>;

const paperData = z.object({
  type: examType,
  description: z.string(),
  additional_info: z.string(),
  passages: z.array(passage),
});
export type PaperData = z.output<typeof paperData>;

/** What an assessment or a submission shows of its paper. */
export const paperInfo = z.object({
  id: z.number(),
  title: z.string(),
  year: z.number(),
  university_id: z.number(),
  university,
  data: paperData.omit({ passages: true }),
  duration_minutes: z.number().nullable(),
  is_sample: z.boolean(),
});
export type PaperInfo = z.output<typeof paperInfo>;

const paperBase = paperInfo.extend({
  data: paperData,
  universityId: z.number(),
  question_count: z.number(),
  created_at: timestamp,
});

const paper = paperBase.extend({
  /** False keeps the paper for assignments only. */
  practice_open: z.boolean(),
  completion: z.number(),
  submission_count: z.number(),
  updated_at: timestamp,
  version: z.number(),
});
export type Paper = z.output<typeof paper>;

const editablePaper = paper.pick({ title: true, year: true, data: true, duration_minutes: true, practice_open: true });
export type EditablePaper = z.output<typeof editablePaper>;

const studentPaper = paperBase.extend({
  /** Why this student cannot start a practice now; null when they can. */
  practice_blocked: z.string().nullable(),
});
export type StudentPaper = z.output<typeof studentPaper>;

const paperPassage = passage.extend({
  /** Those that use it. */
  questions: z.array(z.object({ id: z.number(), question_number: z.number() })),
});
export type PaperPassage = z.output<typeof paperPassage>;

const paperPassages = z.object({ passages: z.array(paperPassage) });
const imageFile = fileReply('image/png', 'image/jpeg');

const durationMinutes = wholeNumber(1, 24 * 60);

export const paperFields = z.object({
  title: requiredText(LIMITS.titleCharacters, MESSAGES.paperFieldsRequired),
  year: wholeNumber(1900, 2200, MESSAGES.paperFieldsRequired),
  data: z
    .object({
      type: examType.optional(),
      description: optionalText(LIMITS.descriptionCharacters).optional(),
      additional_info: optionalText(LIMITS.descriptionCharacters).optional(),
      passages: z.array(passageInput).max(LIMITS.passagesPerPaper).nullish(),
    })
    .nullish(),
  duration_minutes: durationMinutes.nullish(),
  practice_open: z.boolean().optional(),
});

const newPaperFields = paperFields.extend({ university_id: chosenId(MESSAGES.paperFieldsRequired) });

export const universityFields = z.object({
  name: requiredText(LIMITS.nameCharacters),
  description: optionalText(LIMITS.descriptionCharacters),
  type: requiredText(LIMITS.nameCharacters).default('사립대학교'),
});

export const paperCalls = defineCalls({
  'GET /universities': {
    summary: 'List universities',
    access: 'user',
    query: pageQuery,
    reply: pageOf(savedUniversity),
    studentReply: pageOf(university),
  },
  'POST /universities': {
    summary: 'Add a university',
    access: 'staff',
    body: universityFields,
    reply: savedUniversity,
  },
  'PUT /universities/:id': {
    summary: 'Change a university',
    access: 'staff',
    params: idParams,
    body: universityFields.extend(basedOnFields),
    reply: savedUniversity,
  },
  'GET /universities/:id/revisions': {
    summary: 'What a university held before each change',
    access: 'staff',
    params: idParams,
    reply: historyOf(university.omit({ id: true })),
  },
  'DELETE /universities/:id': {
    summary: 'Delete a university that has no papers',
    access: 'staff',
    params: idParams,
    reply: null,
  },
  'POST /exam-papers': {
    summary: 'Create a paper',
    access: 'staff',
    body: newPaperFields,
    reply: paper,
  },
  'POST /exam-papers/whole': {
    summary: 'Create a paper with its questions, numbered in the order given; all of it is saved or none',
    access: 'staff',
    body: newPaperFields.extend({ questions: z.array(questionInput).max(LIMITS.questionsPerPaper) }),
    reply: paper,
  },
  'GET /exam-papers': {
    summary: 'List papers; students get those open for practice. Search covers title, description and university',
    access: 'user',
    query: searchQuery.extend({ university_id: id.optional(), year: wholeNumber(0, 9999).optional() }),
    reply: pageOf(paper),
    studentReply: pageOf(studentPaper),
  },
  'GET /exam-papers/:id': {
    summary: 'One paper',
    access: 'user',
    params: idParams,
    reply: paper,
    studentReply: studentPaper,
  },
  'PUT /exam-papers/:id': {
    summary: 'Change a paper; fields left out stay as they are, and its university cannot change',
    access: 'staff',
    params: idParams,
    body: paperFields.partial().extend({ university_id: id.optional(), ...basedOnFields }),
    reply: paper,
  },
  'GET /exam-papers/:id/revisions': {
    summary: "What a paper's own fields held before each change",
    access: 'staff',
    params: idParams,
    reply: historyOf(editablePaper),
  },
  'GET /exam-papers/:id/usage': {
    summary: 'What deleting a paper would touch',
    access: 'staff',
    params: idParams,
    reply: z.object({
      questions: z.number(),
      assessments: z.number(),
      /** Attempts that are started and not finished, practice included. */
      writing: z.number(),
      submissions: z.number(),
    }),
  },
  'DELETE /exam-papers/:id': {
    summary: 'Remove a paper from the lists of papers; its assessments, answers and results stay',
    access: 'staff',
    params: idParams,
    reply: null,
  },
  'POST /exam-papers/:id/duplicate': {
    summary: 'Copy a paper and its questions; the copy starts as for assignments only',
    access: 'staff',
    params: idParams,
    reply: paper,
  },
  'GET /exam-papers/:id/export': {
    summary: 'A paper as one file, with its questions, images and university',
    access: 'staff',
    params: idParams,
    reply: fileReply('application/json'),
  },
  'POST /exam-papers/import': {
    summary: 'Create a paper from an exported file',
    access: 'staff',
    upload: { maxBytes: LIMITS.paperFileBytes },
    reply: paper,
  },
  'GET /exam-papers/:id/passages': {
    summary: 'The passages of a paper and of its questions; those equal in key and content are one',
    access: 'staff',
    params: idParams,
    reply: paperPassages,
  },
  'PUT /exam-papers/:id/passages': {
    summary: 'Change a passage in every question that uses it. Submitted answers keep the earlier form',
    access: 'staff',
    params: idParams,
    body: passageChange.extend({ resolution: basedOnFields.resolution }),
    reply: paperPassages,
  },
  'GET /exam-papers/:id/passages/revisions': {
    summary: "What a passage held before each change; index is its place in the paper's list of passages, from 0",
    access: 'staff',
    params: idParams,
    query: z.object({ index: wholeNumber(0, 9999).default(0) }),
    reply: historyOf(passage),
  },
  'POST /paper-images': {
    summary: 'Store a JPEG, PNG or WebP, which a passage or 논제 then shows with ![description](image:ID)',
    access: 'staff',
    upload: { maxBytes: LIMITS.paperImageBytes },
    reply: z.object({ id: z.string() }),
  },
  'GET /paper-images/:id': {
    summary: 'An image of a passage or 논제; its random id is known only from that text',
    access: 'user',
    assistant: true,
    params: z.object({ id: z.string().max(100) }),
    reply: imageFile,
    studentReply: imageFile,
  },
});
