// What a screen offers to whom. The server checks again on every call.
import { byRole } from '../../contract/by-role.ts';
import { useCurrentUser } from './session.ts';

/** Staff accounts, settings and backups. */
export const useRunsAcademy = () =>
  byRole(useCurrentUser(), { owner: true, teacher: false, assistant: false, student: false });

/** Papers, assessments, students and reports: all that lies beyond the answers allotted to oneself. */
export const useTeaches = () =>
  byRole(useCurrentUser(), { owner: true, teacher: true, assistant: false, student: false });
