import { inArray } from 'drizzle-orm';
import { byRole, EVERY_RANK, type Ranked, type Role, type StaffLevel } from '../../contract/by-role.ts';
import { users } from '../platform/db/schema/accounts.ts';
import { forbidden } from '../platform/http/errors.ts';
import type { Actor } from '../platform/sessions.ts';

/** Students are on the roster and sit exams. This says what an account is: to decide what it may do, write a rule. */
export const isStudent = (user: Ranked) =>
  byRole(user, { owner: false, teacher: false, assistant: false, student: true });

export const isStaff = (user: Ranked) => byRole(user, { owner: true, teacher: true, assistant: true, student: false });

export const staffLevelOf = (user: Ranked) =>
  byRole<StaffLevel | null>(user, { owner: 'owner', teacher: 'teacher', assistant: 'assistant', student: null });

export const managesStaff = (user: Ranked) =>
  byRole(user, { owner: true, teacher: false, assistant: false, student: false });

const rowsWhere = (holds: typeof isStudent) =>
  inArray(users.role, [...new Set(EVERY_RANK.filter(holds).map(({ role }) => role))]);

/** SQL conditions on `users`. */
export const isStudentRow = rowsWhere(isStudent);
export const isStaffRow = rowsWhere(isStaff);

/** The filter that a caller asked for, which grants nothing. */
export const hasRole = (wanted: Role) => inArray(users.role, [wanted]);

export const mayReadUser = (actor: Actor, userId: number) =>
  byRole(actor, { owner: true, teacher: true, assistant: actor.id === userId, student: actor.id === userId });

/** To make, change, invite or delete an account. An invite or a new password is a way into it. */
export function requireManagerOf(actor: Actor, account: Ranked): void {
  const may = byRole(actor, { owner: true, teacher: isStudent(account), assistant: false, student: false });
  if (!may) throw forbidden('강사와 조교의 계정은 원장만 관리할 수 있습니다.');
}
