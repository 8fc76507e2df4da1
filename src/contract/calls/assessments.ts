import * as z from 'zod';
import { defineCalls } from '../call.ts';
import { chosenId, id, idParams, optionalText, pageOf, requiredText, searchQuery, timestamp } from '../common.ts';
import { LIMITS } from '../limits.ts';
import { MESSAGES } from '../messages.ts';
import { paperInfo } from './papers.ts';
import { question } from './questions.ts';

/** `entered` is made for one student when staff enter answers with no open assignment. */
export const assessmentKind = z.enum(['assigned', 'practice', 'entered']);
export type AssessmentKind = z.output<typeof assessmentKind>;

export const resultRelease = z.enum(['after_approval', 'immediate']);
export type ResultRelease = z.output<typeof resultRelease>;

export const assessmentSettings = z.object({ result_release: resultRelease });
export type AssessmentSettings = z.output<typeof assessmentSettings>;

const settingsInput = z.object({ result_release: resultRelease.optional() });

const assessmentBase = z.object({
  id: z.number(),
  kind: assessmentKind,
  title: z.string(),
  description: z.string(),
  exam_paper_id: z.number(),
  exam_paper: paperInfo,
  exam_paper_title: z.string(),
  university_name: z.string(),
  question_count: z.number(),
  settings: assessmentSettings,
  created_at: timestamp,
});

/** Where one student stands in an assessment. */
const standing = z.object({
  has_submitted: z.boolean(),
  started_at: timestamp.nullable(),
  submitted_at: timestamp.nullable(),
  submission_id: z.number().nullable(),
});

export const participant = standing.extend({
  id: z.number(),
  student_id: z.number(),
  student: z.object({ name: z.string(), student_number: z.string().nullable() }),
  invited_at: timestamp,
});
export type Participant = z.output<typeof participant>;

export const assessmentSummary = assessmentBase.extend({ participant_count: z.number(), submission_count: z.number() });
export type AssessmentSummary = z.output<typeof assessmentSummary>;

export const assessment = assessmentSummary.extend({
  student_ids: z.array(z.number()),
  participants: z.array(participant),
  questions: z.array(question),
});
export type Assessment = z.output<typeof assessment>;

export const studentAssessment = assessmentBase.extend({ ...standing.shape, is_participant: z.boolean() });
export type StudentAssessment = z.output<typeof studentAssessment>;

const title = requiredText(LIMITS.titleCharacters + LIMITS.nameCharacters + 1, MESSAGES.assessmentTitleRequired);
const studentIds = z
  .array(id, MESSAGES.participantsRequired)
  .min(1, MESSAGES.participantsRequired)
  .max(LIMITS.studentsPerRequest);

export const assessmentCalls = defineCalls({
  'GET /assessments': {
    summary:
      "List assessments: for staff the assigned ones, or with student_id that student's; for a student their own",
    access: 'user',
    query: searchQuery.extend({
      student_id: id.optional(),
      exam_paper_id: id.optional(),
      /** With a student: `pending` is those they have not submitted. */
      status: z.enum(['pending', 'completed']).optional(),
    }),
    reply: pageOf(assessmentSummary.extend(standing.partial().shape)),
    studentReply: pageOf(studentAssessment),
  },
  'GET /assessments/:id': {
    summary: 'One assessment; a student who is not a participant gets a 403',
    access: 'user',
    params: idParams,
    reply: assessment,
    studentReply: studentAssessment,
  },
  'POST /assessments': {
    summary: 'Assign a paper. A student starts, or resumes, a personal practice, which the server names',
    access: 'user',
    body: z.object({
      title: title.optional(),
      description: optionalText(LIMITS.descriptionCharacters),
      exam_paper_id: chosenId(MESSAGES.paperRequired),
      student_ids: studentIds.optional(),
      settings: settingsInput.nullish(),
    }),
    reply: assessment,
    studentReply: studentAssessment,
  },
  'PATCH /assessments/:id': {
    summary: 'Change an assessment; fields and settings left out stay as they are',
    access: 'staff',
    params: idParams,
    body: z.object({
      title: title.optional(),
      description: optionalText(LIMITS.descriptionCharacters).optional(),
      settings: settingsInput.nullish(),
    }),
    reply: assessment,
  },
  'DELETE /assessments/:id': {
    summary: 'Remove an assessment, keeping its submissions. A student may remove only their own practice',
    access: 'user',
    params: idParams,
    reply: null,
    studentReply: null,
  },
  'POST /assessments/:id/participants': {
    summary: 'Add students; those already taking part are left as they are',
    access: 'staff',
    params: idParams,
    body: z.object({ student_ids: studentIds }),
    reply: assessment,
  },
  'DELETE /assessments/:id/participants/:student_id': {
    summary: 'Take out a student who has not started',
    access: 'staff',
    params: idParams.extend({ student_id: id }),
    reply: null,
  },
});
