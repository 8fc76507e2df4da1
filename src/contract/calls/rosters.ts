import * as z from 'zod';
import { defineCalls } from '../call.ts';
import { requiredText, timestamp } from '../common.ts';
import { LIMITS } from '../limits.ts';
import { className, identityNumber, userName } from './users.ts';

const rosterStudent = z.object({ name: z.string(), identity_number: z.string(), class_name: z.string().nullable() });
export type RosterStudent = z.output<typeof rosterStudent>;

const roster = z.object({
  students: z.array(rosterStudent),
  problems: z.array(z.object({ row: z.number(), text: z.string(), reason: z.string() })),
  /** What was worked out rather than read, such as a 학번 made from 학년, 반 and 번호. */
  notes: z.array(z.string()).optional(),
});
export type Roster = z.output<typeof roster>;

/** `name_differs` is never imported: the number is someone else's, or one of the two names is a slip. */
const rosterStatus = z.enum(['new', 'unchanged', 'class_changed', 'name_differs']);
export type RosterStatus = z.output<typeof rosterStatus>;

const rosterEntry = rosterStudent.extend({
  status: rosterStatus,
  /** Who holds the number now. */
  registered: z.object({ name: z.string(), class_name: z.string().nullable() }).nullable(),
  /** For a new number: a registered student of the same name whose number differs only in its leading zeros. */
  lookalike: rosterStudent.optional(),
});
export type RosterEntry = z.output<typeof rosterEntry>;

const rosterPreview = roster.omit({ students: true }).extend({ entries: z.array(rosterEntry) });
export type RosterPreview = z.output<typeof rosterPreview>;

const inviteSlip = rosterStudent.extend({
  id: z.number(),
  identity_number: z.string().nullable(),
  url: z.string(),
  expires_at: timestamp,
});
export type InviteSlip = z.output<typeof inviteSlip>;

export const rosterCalls = defineCalls({
  'POST /rosters/preview': {
    summary: 'Read a roster (.xlsx, CSV or pasted cells) and say what importing it would do; saves nothing',
    access: 'staff',
    query: z.object({ file_name: z.string().max(LIMITS.linkCharacters).default('') }),
    upload: { maxBytes: LIMITS.rosterBytes },
    reply: rosterPreview,
  },
  'POST /rosters': {
    summary:
      'Register the new students and move the others to their class; a blank class leaves a student where they are',
    access: 'staff',
    body: z.object({
      students: z
        .array(z.object({ name: userName, identity_number: identityNumber, class_name: className.default(null) }))
        .min(1)
        .max(LIMITS.studentsPerRequest)
        .refine(
          (students) => new Set(students.map((student) => student.identity_number)).size === students.length,
          '같은 학번이 두 번 들어 있습니다.',
        ),
    }),
    reply: z.record(rosterStatus, z.number()),
  },
  'POST /classes/invites': {
    summary: 'Make invite links for those in a class who have not joined yet, replacing their earlier ones',
    access: 'staff',
    body: z.object({ class_name: requiredText(LIMITS.nameCharacters) }),
    reply: z.object({ items: z.array(inviteSlip) }),
  },
});
