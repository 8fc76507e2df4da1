// The gate that every call passes first. Which rows an admitted caller reaches is for each feature's policy to say.
import { byRole, type Role } from '../../../contract/by-role.ts';
import type { Call } from '../../../contract/call.ts';

type Caller = { role: Role };

export const mayCall = (caller: Caller, { access }: Call) =>
  byRole<Call['access'][]>(caller, {
    teacher: ['public', 'user', 'staff'],
    student: ['public', 'user', 'student'],
  }).includes(access);

/** The schema that a reply is cut down to. Null for a 204. */
export const replySchemaFor = (caller: Caller | null, call: Call) =>
  call.access === 'user' && caller ? byRole(caller, { teacher: call.reply, student: call.studentReply }) : call.reply;

/** Whether the daily allowances of practice and uploads apply. */
export const hasDailyAllowances = (caller: Caller) => byRole(caller, { teacher: false, student: true });
