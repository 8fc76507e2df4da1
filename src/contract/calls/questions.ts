import * as z from 'zod';
import { defineCalls } from '../call.ts';
import { chosenId, id, idParams, pageOf, pageQuery, searchQuery, timestamp, wholeNumber } from '../common.ts';
import { LIMITS } from '../limits.ts';
import { MESSAGES } from '../messages.ts';
import { lengthBand, lengthRule, passage, passageChange, questionInput } from '../question.ts';
import { rubric, rubricInput } from '../rubric.ts';

/** Never holds the rubric: that reaches a student only inside a released review. */
export const studentQuestion = z.object({
  id: z.number(),
  exam_paper_id: z.number(),
  question_number: z.number(),
  title: z.string(),
  content: z.object({ instruction: z.string(), passages: z.array(passage) }),
  points: z.number().nullable(),
  length: lengthRule.nullable(),
  created_at: timestamp,
  updated_at: timestamp,
});
export type StudentQuestion = z.output<typeof studentQuestion>;

export const question = studentQuestion.extend({
  content: studentQuestion.shape.content.extend({ rubric }),
  base_score: z.number(),
  length_bands: z.array(lengthBand).nullable(),
});
export type Question = z.output<typeof question>;

export const questionNumber = wholeNumber(1, 9999);
/** Edits to shared passages, made throughout the paper in the transaction that saves the question. */
const passageChanges = z.array(passageChange).max(LIMITS.passagesPerQuestion).optional();
const rubricChange = rubricInput.partial();

export const questionCalls = defineCalls({
  'GET /exam-papers/:id/questions': {
    summary: "A paper's questions in order",
    access: 'user',
    params: idParams,
    query: pageQuery,
    reply: pageOf(question),
    studentReply: pageOf(studentQuestion),
  },
  'POST /questions': {
    summary: 'Add a question; its number defaults to the highest so far plus one',
    access: 'staff',
    body: questionInput.extend({
      examPaperId: chosenId(MESSAGES.paperRequired),
      questionNumber: questionNumber.nullish(),
      passageChanges,
    }),
    reply: question,
  },
  'GET /questions': {
    summary: 'List questions; search covers title and 논제, never the rubric',
    access: 'user',
    query: searchQuery.extend({ exam_paper_id: id.optional() }),
    reply: pageOf(question),
    studentReply: pageOf(studentQuestion),
  },
  'GET /questions/:id': {
    summary: 'One question',
    access: 'user',
    params: idParams,
    reply: question,
    studentReply: studentQuestion,
  },
  'PUT /questions/:id': {
    summary: 'Change a question; fields left out stay as they are. Submitted answers keep the earlier form',
    access: 'staff',
    params: idParams,
    body: questionInput
      .partial()
      .extend({ questionNumber: questionNumber.optional(), rubric: rubricChange.nullish(), passageChanges }),
    reply: question,
  },
  'DELETE /questions/:id': { summary: 'Delete a question', access: 'staff', params: idParams, reply: null },
  'GET /questions/exam-papers/:id/next-number': {
    summary: "The number for a paper's next question",
    access: 'staff',
    params: idParams,
    reply: z.object({ next_number: z.number() }),
  },
});
