import * as z from 'zod';
import { defineCalls } from '../call.ts';
import { id, idParams, timestamp, wholeNumber } from '../common.ts';
import { fileReply } from '../file-reply.ts';
import { LIMITS } from '../limits.ts';
import { pageMarks } from '../page-marks.ts';
import { answerText } from './submissions.ts';

export const photo = z.object({
  id: z.number(),
  question_id: z.number(),
  /** Orders an answer's pages. */
  position: z.number(),
  width: z.number(),
  height: z.number(),
  /** The teacher who attached it. Null for the student's own. */
  added_by_name: z.string().nullable(),
  /** Only for one of our own answer sheets. On 원고지, `cells` are those written in, alone and with the spaces between. */
  sheet: z.object({ cells: z.object({ written: z.number(), with_spaces: z.number() }).nullable() }).nullable(),
});
export type Photo = z.output<typeof photo>;

/** One student's attempt. Staff who name no assessment mean the answers that they are entering by paper. */
const photoOwner = z.object({ assessment_id: id.optional(), student_id: id.optional() });
export type PhotoOwner = z.output<typeof photoOwner>;

const photoPlace = photoOwner.extend({ question_id: id });
export type PhotoPlace = z.output<typeof photoPlace>;

/** `can_transcribe` tells whether a model that reads images is configured. */
const photoList = z.object({ items: z.array(photo), can_transcribe: z.boolean() });

const answerPhotos = photoList.extend({
  /** Who confirmed the answer's text from its photos, after it was submitted. */
  transcribed: z.object({ by_name: z.string(), at: timestamp }).nullable(),
  page_marks: pageMarks,
});
export type AnswerPhotos = z.output<typeof answerPhotos>;

const image = fileReply('image/jpeg');
const transcript = z.object({ text: z.string() });

export const photoCalls = defineCalls({
  'GET /photos': {
    summary: "The photos of one attempt's handwritten answers, in page order",
    access: 'user',
    query: photoOwner,
    reply: photoList,
    studentReply: photoList,
  },
  'POST /photos': {
    summary: 'Attach a JPEG, PNG or WebP photo. It is stored upright and downscaled, with no metadata',
    access: 'user',
    /** With no `position` it becomes the last page. */
    query: photoPlace.extend({ position: wholeNumber(1, 1_000_000).optional() }),
    upload: { maxBytes: LIMITS.photoBytes },
    reply: photo,
    studentReply: photo,
  },
  'GET /photos/:id': {
    summary: 'One photo, for its student and for staff',
    access: 'user',
    assistant: true,
    params: idParams,
    reply: image,
    studentReply: image,
  },
  'DELETE /photos/:id': {
    summary: 'Remove a photo. After submission only staff can, and only one that staff attached',
    access: 'user',
    params: idParams,
    reply: null,
    studentReply: null,
  },
  'POST /photos/transcript': {
    summary: "Have the language model read one answer's photos. The text is a proposal, and is not stored",
    access: 'user',
    body: photoPlace,
    reply: transcript,
    studentReply: transcript,
  },
  'GET /answers/:id/photos': {
    summary: 'The photos of a submitted answer',
    access: 'user',
    takesTurns: true,
    assistant: true,
    params: idParams,
    reply: answerPhotos,
    studentReply: answerPhotos,
  },
  'POST /answers/:id/transcript': {
    summary: 'Confirm, once, the text of an answer submitted as photos alone, which queues its marking',
    access: 'staff',
    assistant: true,
    params: idParams,
    body: z.object({
      content: answerText.transform((text) => text.trim()).refine(Boolean, '옮겨 적은 글을 입력해주세요.'),
    }),
    reply: null,
  },
});
