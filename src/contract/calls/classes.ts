import * as z from 'zod';
import { defineCalls } from '../call.ts';
import { id, idParams, requiredText } from '../common.ts';
import { LIMITS } from '../limits.ts';

const classRecord = z.object({
  id: z.number(),
  name: z.string(),
  archived: z.boolean(),
  /** Archived students are in neither of the next two. */
  students: z.number(),
  not_joined: z.number(),
  archived_students: z.number(),
});
export type ClassRecord = z.output<typeof classRecord>;

const named = z.object({
  name: requiredText(LIMITS.nameCharacters, '반 이름을 입력해주세요.').transform((text) => text.replace(/\s+/g, ' ')),
});
const membership = idParams.extend({ student_id: id });
const archiving = z.object({ archived: z.boolean() });

export const classCalls = defineCalls({
  'GET /classes': {
    summary: 'The classes, with how many students each has and how many of them have not joined yet',
    access: 'staff',
    query: z.object({ with_archived: z.enum(['true', 'false']).optional() }),
    reply: z.object({ items: z.array(classRecord) }),
  },
  'POST /classes': { summary: 'Add a class', access: 'staff', body: named, reply: classRecord },
  'PUT /classes/:id': {
    summary: "Rename a class, and with it its students' class_name",
    access: 'staff',
    params: idParams,
    body: named,
    reply: classRecord,
  },
  'DELETE /classes/:id': {
    summary: 'Delete a class; its students stay',
    access: 'staff',
    params: idParams,
    reply: null,
  },
  'PUT /classes/:id/students/:student_id': {
    summary: 'Put a student in a class, beside any that they are in',
    access: 'staff',
    params: membership,
    reply: null,
  },
  'DELETE /classes/:id/students/:student_id': {
    summary: 'Take a student out of a class',
    access: 'staff',
    params: membership,
    reply: null,
  },
  'PUT /classes/:id/archived': {
    summary: 'Archive a class with those of its students who are in no other, or bring them back',
    access: 'staff',
    params: idParams,
    body: archiving,
    reply: z.object({ students: z.number() }),
  },
  'PUT /users/:id/archived': {
    summary: 'Archive a student, who is logged out and cannot log in, or bring them back. Their work is kept',
    access: 'staff',
    params: idParams,
    body: archiving,
    reply: null,
  },
});
