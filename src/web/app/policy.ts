// Which pages a user may open. The server checks again on every call.
import { byRole, type Ranked } from '../../contract/by-role.ts';

/** `marking` is the list of answers and the desk. `shared` is the exam room and what is printed for one submission. */
export type Area = 'staff' | 'marking' | 'student' | 'shared';

/** As a route's `handle`, opens a page of the staff sidebar to assistants. */
export const MARKING_PAGE = { area: 'marking' } as const;

export const mayOpen = (user: Ranked, area: Area) =>
  byRole<Area[]>(user, {
    owner: ['staff', 'marking', 'shared'],
    teacher: ['staff', 'marking', 'shared'],
    assistant: ['marking'],
    student: ['student', 'shared'],
  }).includes(area);
