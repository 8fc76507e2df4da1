// The gate that every call passes first. Which rows an admitted caller reaches is for each feature's policy to say.
import { byRole, type Ranked } from '../../../contract/by-role.ts';
import type { Call } from '../../../contract/call.ts';

export const mayCall = (caller: Ranked, { access, assistant }: Call) =>
  byRole<Call['access'][]>(caller, {
    owner: ['public', 'user', 'staff', 'owner'],
    teacher: ['public', 'user', 'staff'],
    assistant: assistant ? ['public', 'user', 'staff'] : ['public'],
    student: ['public', 'user', 'student'],
  }).includes(access);

/** The schema that a reply is cut down to. Null for a 204. */
export const replySchemaFor = (caller: Ranked | null, call: Call) =>
  call.access === 'user' && caller
    ? byRole(caller, { owner: call.reply, teacher: call.reply, assistant: call.reply, student: call.studentReply })
    : call.reply;

/** Whether the daily allowances of practice and uploads apply. */
export const hasDailyAllowances = (caller: Ranked) =>
  byRole(caller, { owner: false, teacher: false, assistant: false, student: true });
