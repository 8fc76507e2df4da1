// Which pages a user may open. The server checks again on every call.
import { byRole, type Role } from '../../contract/by-role.ts';

/** `shared` pages are the exam room and what is printed for one submission. */
export type Area = 'staff' | 'student' | 'shared';

export const mayOpen = (user: { role: Role }, area: Area) =>
  byRole<Area[]>(user, { teacher: ['staff', 'shared'], student: ['student', 'shared'] }).includes(area);
