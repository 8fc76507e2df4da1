import * as z from 'zod';
import { holdsResidentNumber } from '../../korean/resident-number.ts';
import { byRole, ROLES, type Role, STAFF_LEVELS } from '../by-role.ts';
import { defineCalls } from '../call.ts';
import { id, idParams, pageOf, requiredText, searchQuery, timestamp } from '../common.ts';
import { LIMITS } from '../limits.ts';
import { MESSAGES } from '../messages.ts';
import { basedOnFields, historyOf } from '../revisions.ts';
import { academyCalls } from './academy.ts';

export const role = z.enum(ROLES);
export type { Role };

export const staffLevel = z.enum(STAFF_LEVELS);

export const socialProvider = z.enum(['kakao', 'google', 'naver']);
export type SocialProvider = z.output<typeof socialProvider>;

export const user = z.object({
  id: z.number(),
  username: z.string().nullable(),
  name: z.string(),
  role,
  /** Null for a student. */
  staff_level: staffLevel.nullable(),
  identity_number: z.string().nullable(),
  /** The main one of a student's classes. */
  class_name: z.string().nullable(),
  email: z.string().nullable(),
  social_provider: socialProvider.nullable(),
  version: z.number(),
  created_at: timestamp,
  archived_at: timestamp.nullable(),
});
export type User = z.output<typeof user>;

const userWithClasses = user.extend({ class_names: z.array(z.string()) });
export type UserWithClasses = z.output<typeof userWithClasses>;

const userDetails = user.pick({ name: true, identity_number: true, class_name: true, email: true });
export type UserDetails = z.output<typeof userDetails>;

const ownWork = z.object({
  /** Submitted ones. */
  answers: z.number(),
  /** Unsubmitted answers that hold text. */
  drafts: z.number(),
  photos: z.number(),
});

const userWork = ownWork.extend({
  /** The answers for which a teacher has saved a review. */
  reviewed_answers: z.number(),
  /** A teacher's unfinished reviews. */
  review_drafts: z.number(),
});
export type UserWork = z.output<typeof userWork>;

export const newUsername = z
  .string()
  .trim()
  .toLowerCase()
  .min(2)
  .max(LIMITS.nameCharacters)
  .regex(/^[\p{L}\p{N}._@-]*$/u, '아이디에는 글자, 숫자와 . _ - @만 쓸 수 있습니다.');

export const newPassword = z.string().min(LIMITS.passwordMinCharacters).max(LIMITS.passwordMaxCharacters);

export const userName = requiredText(LIMITS.nameCharacters, MESSAGES.studentFieldsRequired);
export const identityNumber = requiredText(LIMITS.nameCharacters, MESSAGES.studentFieldsRequired).refine(
  (text) => !holdsResidentNumber(text),
  MESSAGES.residentNumberRefused,
);
/** Blank means no class. */
export const className = z
  .string()
  .trim()
  .max(LIMITS.nameCharacters)
  .transform((text) => text.replace(/\s+/g, ' ') || null)
  .nullable();
const email = z.email().max(254).nullish();

export const userCalls = defineCalls({
  ...academyCalls,
  'POST /users': {
    summary: 'Register a student. An owner can also add staff, who are owners unless a level is named',
    access: 'staff',
    body: z
      .object({
        name: userName,
        identity_number: identityNumber.nullish(),
        class_name: className.optional(),
        role: role.default('student'),
        staff_level: staffLevel.nullable().default(null),
        email,
      })
      .refine(
        (body) => byRole(body, { owner: true, teacher: true, assistant: true, student: body.identity_number != null }),
        {
          path: ['identity_number'],
          message: MESSAGES.studentFieldsRequired,
        },
      ),
    reply: user,
  },
  'GET /users': {
    summary: 'List users; search covers name, student number and username',
    access: 'staff',
    query: searchQuery.extend({
      role: role.optional(),
      class_name: className.optional(),
      /** The archived students, in place of everyone else. */
      archived: z.enum(['true', 'false']).optional(),
    }),
    reply: pageOf(userWithClasses),
  },
  'GET /users/:id': {
    summary: 'One user; a student may read only their own row',
    access: 'user',
    assistant: true,
    params: idParams,
    reply: userWithClasses,
    studentReply: userWithClasses,
  },
  'PUT /users/:id': {
    summary: 'Change a user; fields left out stay as they are',
    access: 'staff',
    params: idParams,
    body: z.object({
      name: userName.optional(),
      identity_number: identityNumber.optional(),
      class_name: className.optional(),
      email,
      ...basedOnFields,
    }),
    reply: user,
  },
  'PUT /users/:id/staff-level': {
    summary: "Change a staff member's level, in force at once. One owner who can log in must remain",
    access: 'owner',
    params: idParams,
    body: z.object({ staff_level: staffLevel }),
    reply: user,
  },
  'GET /users/:id/revisions': {
    summary: "Earlier values of a user's details",
    access: 'staff',
    params: idParams,
    reply: historyOf(userDetails),
  },
  'GET /users/:id/work': {
    summary: 'Count what would be deleted with a user, or with their part in one assessment',
    access: 'user',
    params: idParams,
    query: z.object({ assessment_id: id.optional() }),
    reply: userWork,
    studentReply: ownWork,
  },
  'DELETE /users/:id': {
    summary: 'Delete a user with their answers, drafts and evaluations',
    access: 'staff',
    params: idParams,
    reply: null,
  },
  'POST /users/:id/invite': {
    summary: 'Make a single-use invite link, replacing any earlier one',
    access: 'staff',
    params: idParams,
    reply: z.object({ code: z.string(), url: z.string(), expires_at: timestamp }),
  },
  'POST /users/:id/reset-password': {
    summary: 'Give a user a generated password, shown once, and end their sessions and invite',
    access: 'staff',
    params: idParams,
    reply: z.object({ username: z.string(), password: z.string() }),
  },
});
