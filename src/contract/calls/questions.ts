import * as z from 'zod';
import { defineCalls } from '../call.ts';
import { chosenId, id, idParams, pageOf, pageQuery, searchQuery, timestamp, wholeNumber } from '../common.ts';
import { LIMITS } from '../limits.ts';
import { MESSAGES } from '../messages.ts';
import { lengthBand, lengthRule, passage, passageChange, questionInput, questionKind } from '../question.ts';
import { basedOnFields, historyOf } from '../revisions.ts';
import { rubric, rubricInput } from '../rubric.ts';

/** Never holds the rubric or the answer key: those reach a student only inside a released review. */
export const studentQuestion = z.object({
  id: z.number(),
  exam_paper_id: z.number(),
  question_number: z.number(),
  title: z.string(),
  content: z.object({ instruction: z.string(), passages: z.array(passage) }),
  points: z.number().nullable(),
  length: lengthRule.nullable(),
  kind: questionKind,
  /** How many blanks a short question has; 0 for the other kinds. */
  blank_count: z.number(),
  teacher_only: z.boolean(),
  created_at: timestamp,
  updated_at: timestamp,
});
export type StudentQuestion = z.output<typeof studentQuestion>;

export const question = studentQuestion.extend({
  content: studentQuestion.shape.content.extend({ rubric }),
  base_score: z.number(),
  length_bands: z.array(lengthBand).nullable(),
  /** Each blank's accepted forms. */
  answer_key: z.array(z.array(z.string())),
});
export type Question = z.output<typeof question>;

/** The question itself, rather than the copy that an answer keeps. */
const savedQuestion = question.extend({ version: z.number() });
export type SavedQuestion = z.output<typeof savedQuestion>;

export const questionNumber = wholeNumber(1, 9999);
/** All of a question that a teacher edits. */
export const editableQuestion = questionInput.extend({ questionNumber });
/** Edits to shared passages, made throughout the paper in the transaction that saves the question. */
const passageChanges = z.array(passageChange).max(LIMITS.passagesPerQuestion).optional();
const rubricChange = rubricInput.partial();

export const questionCalls = defineCalls({
  'GET /exam-papers/:id/questions': {
    summary: "A paper's questions in order",
    access: 'user',
    params: idParams,
    query: pageQuery,
    reply: pageOf(savedQuestion),
    studentReply: pageOf(studentQuestion),
  },
  'POST /questions': {
    summary: 'Add a question; its number defaults to the highest so far plus one',
    access: 'staff',
    body: questionInput.extend({
      examPaperId: chosenId(MESSAGES.paperRequired),
      questionNumber: questionNumber.nullish(),
      passageChanges,
      resolution: basedOnFields.resolution,
    }),
    reply: savedQuestion,
  },
  'GET /questions': {
    summary: 'List questions; search covers title and 논제, never the rubric',
    access: 'user',
    query: searchQuery.extend({ exam_paper_id: id.optional() }),
    reply: pageOf(savedQuestion),
    studentReply: pageOf(studentQuestion),
  },
  'GET /questions/:id': {
    summary: 'One question',
    access: 'user',
    params: idParams,
    reply: savedQuestion,
    studentReply: studentQuestion,
  },
  'PUT /questions/:id': {
    summary: 'Change a question; fields left out stay as they are. Submitted answers keep the earlier form',
    access: 'staff',
    params: idParams,
    body: questionInput.partial().extend({
      questionNumber: questionNumber.optional(),
      rubric: rubricChange.nullish(),
      passageChanges,
      ...basedOnFields,
    }),
    reply: savedQuestion,
  },
  'GET /questions/:id/revisions': {
    summary: 'What a question held before each change, in the fields of its PUT',
    access: 'staff',
    params: idParams,
    reply: historyOf(z.record(z.string(), z.unknown())),
  },
  'GET /questions/:id/usage': {
    summary: 'What deleting a question would touch',
    access: 'staff',
    params: idParams,
    reply: z.object({
      /** Students who have yet to finish an assignment that holds it. */
      assigned: z.number(),
      /** Unsubmitted answers to it. */
      drafts: z.number(),
      answers: z.number(),
    }),
  },
  'DELETE /questions/:id': { summary: 'Delete a question', access: 'staff', params: idParams, reply: null },
  'GET /questions/exam-papers/:id/next-number': {
    summary: "The number for a paper's next question",
    access: 'staff',
    params: idParams,
    reply: z.object({ next_number: z.number() }),
  },
});
