import * as z from 'zod';
import { defineCalls } from '../call.ts';
import {
  chosenId,
  id,
  idParams,
  optionalText,
  pageOf,
  requiredText,
  searchQuery,
  timestamp,
  wholeNumber,
} from '../common.ts';
import { LIMITS } from '../limits.ts';
import { MESSAGES } from '../messages.ts';
import { basedOnFields, historyOf } from '../revisions.ts';
import { paperInfo } from './papers.ts';
import { question } from './questions.ts';

/** `entered` is made for one student when staff enter answers with no open assignment, `rewrite` for 다시 쓰기. */
const assessmentKind = z.enum(['assigned', 'practice', 'entered', 'rewrite']);
export type AssessmentKind = z.output<typeof assessmentKind>;

const resultRelease = z.enum(['after_approval', 'immediate']);
export type ResultRelease = z.output<typeof resultRelease>;

const assessmentSettings = z.object({
  result_release: resultRelease,
  /** Absent: the paper's duration. Null: untimed. */
  duration_minutes: z.number().nullish(),
  opens_at: z.string().nullish(),
  due_at: z.string().nullish(),
});
export type AssessmentSettings = z.output<typeof assessmentSettings>;

const minutes = wholeNumber(1, LIMITS.examMinutes);

const moment = z.iso
  .datetime({ offset: true, error: '날짜와 시각을 2026-03-02T09:00:00+09:00처럼 입력해주세요.' })
  .refine((text) => /^2\d{3}-/.test(text), '연도는 2000년부터 2999년까지 입력할 수 있습니다.')
  .transform((text) => new Date(text).toISOString());

const settingsInput = z.object({
  result_release: resultRelease.optional(),
  /** `paper` goes back to the paper's duration, since leaving the field out of a change keeps what is there. */
  duration_minutes: z
    .union([minutes, z.literal('paper')], `시험 시간은 1분부터 ${LIMITS.examMinutes}분까지 입력할 수 있습니다.`)
    .nullish(),
  opens_at: moment.nullish(),
  due_at: moment.nullish(),
});
export type SettingsInput = z.output<typeof settingsInput>;

/** What staff edit, in the form that a change takes. */
const assessmentDetails = z.object({
  title: z.string(),
  description: z.string(),
  settings: z.object({
    result_release: resultRelease,
    duration_minutes: z.union([z.number(), z.literal('paper')]).nullable(),
    opens_at: z.string().nullable(),
    due_at: z.string().nullable(),
  }),
});
export type AssessmentDetails = z.output<typeof assessmentDetails>;

/** How many students' attempts a change of settings ends at once. */
const endings = z.object({ writing: z.number().int().min(0), not_started: z.number().int().min(0) });
export type Endings = z.output<typeof endings>;

const assessmentBase = z.object({
  id: z.number(),
  kind: assessmentKind,
  title: z.string(),
  description: z.string(),
  exam_paper_id: z.number(),
  exam_paper: paperInfo,
  exam_paper_title: z.string(),
  /** The assessment goes on, but the paper has no page of its own any more. */
  exam_paper_deleted: z.boolean(),
  university_name: z.string(),
  question_count: z.number(),
  /** The questions that were chosen; null for the whole paper. */
  question_ids: z.array(z.number()).nullable(),
  settings: assessmentSettings,
  /** The setting, or else the paper's duration; null when untimed. Extra minutes are not in it. */
  duration_minutes: z.number().nullable(),
  created_at: timestamp,
});

/** Where one student stands in an assessment. */
const standing = z.object({
  has_submitted: z.boolean(),
  started_at: timestamp.nullable(),
  submitted_at: timestamp.nullable(),
  submission_id: z.number().nullable(),
  /** With extra minutes. Before the start only a due time gives one. */
  deadline_at: timestamp.nullable(),
  extra_minutes: z.number(),
  auto_submitted: z.boolean(),
  /** Time ran out with nothing to submit. */
  expired: z.boolean(),
});

const participant = standing.extend({
  id: z.number(),
  student_id: z.number(),
  student: z.object({ name: z.string(), student_number: z.string().nullable() }),
  invited_at: timestamp,
});
export type Participant = z.output<typeof participant>;

const participantProgress = participant.extend({
  /** Of all drafts together, with spaces. */
  characters: z.number(),
  answered_questions: z.number(),
  last_saved_at: timestamp.nullable(),
  /** Texts that reached the server after the attempt had ended, for a teacher to accept. */
  late_answers: z.number(),
});
export type ParticipantProgress = z.output<typeof participantProgress>;

const assessmentSummary = assessmentBase.extend({ participant_count: z.number(), submission_count: z.number() });
export type AssessmentSummary = z.output<typeof assessmentSummary>;

const assessment = assessmentSummary.extend({
  version: z.number(),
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
      /** Staff may ask only some of the paper's questions. */
      question_ids: z.array(id).min(1, '출제할 문제를 하나 이상 골라주세요.').max(LIMITS.questionsPerPaper).nullish(),
      settings: settingsInput.nullish(),
      /** Any text of the sender's that is unique to this assignment. Sent again, it gives the same assessment. */
      request_key: z.string().min(1).max(100).optional(),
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
      /** A change that would end more attempts than these is a 409 with its `endings`. Left out, any number may end. */
      accepted_endings: endings.optional(),
      ...basedOnFields,
    }),
    reply: assessment,
  },
  'GET /assessments/:id/revisions': {
    summary: "Earlier values of an assessment's title, description and settings",
    access: 'staff',
    params: idParams,
    reply: historyOf(assessmentDetails),
  },
  'DELETE /assessments/:id': {
    summary:
      'Remove an assessment, keeping its submissions. What students have saved for an assigned one is submitted first. A student may remove only their own practice or rewrite',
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
  'POST /assessments/:id/participants/:student_id/extend': {
    summary: "Add minutes to one student's time. An attempt that has ended must be reopened instead",
    access: 'staff',
    params: idParams.extend({ student_id: id }),
    body: z.object({
      minutes,
      /** The student's extra minutes as the sender saw them, so that a repeated request adds nothing more. */
      extra_minutes: z.number().int().min(0).optional(),
    }),
    reply: participant,
  },
  'POST /assessments/:id/participants/:student_id/reopen': {
    summary:
      "Give an ended attempt back, its answers as drafts, for `minutes` from now or else the assessment's duration",
    access: 'staff',
    params: idParams.extend({ student_id: id }),
    body: z.object({ minutes: minutes.nullish() }),
    reply: participant,
  },
  'GET /assessments/:id/progress': {
    summary: 'How far each student has got, cheap enough to poll',
    access: 'staff',
    params: idParams,
    reply: z.object({ server_time: timestamp, participants: z.array(participantProgress) }),
  },
});
