import { inArray } from 'drizzle-orm';
import { byRole, ROLES, type Role } from '../../contract/by-role.ts';
import { users } from '../platform/db/schema/accounts.ts';
import type { Actor } from '../platform/sessions.ts';

/** Students are on the roster and sit exams. This says what an account is: to decide what it may do, write a rule. */
export const isStudent = (user: { role: Role }) => byRole(user, { teacher: false, student: true });

const isStaff = (user: { role: Role }) => byRole(user, { teacher: true, student: false });

const rowsWhere = (holds: typeof isStudent) =>
  inArray(
    users.role,
    ROLES.filter((role) => holds({ role })),
  );

/** SQL conditions on `users`. */
export const isStudentRow = rowsWhere(isStudent);
export const isStaffRow = rowsWhere(isStaff);

/** The filter that a caller asked for, which grants nothing. */
export const hasRole = (wanted: Role) => inArray(users.role, [wanted]);

export const mayReadUser = (actor: Actor, userId: number) =>
  byRole(actor, { teacher: true, student: actor.id === userId });
