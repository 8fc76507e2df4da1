// Who may do what with reviews. Every write is a staff call, and which answers an actor sees is the exams' policy.
import { byRole } from '../../contract/by-role.ts';
import type { Actor } from '../platform/sessions.ts';

type HasRole = Pick<Actor, 'role'>;

/** A judge's own evaluation and alerts, work that is not yet approved, drafts and history. */
export const seesDesk = (actor: HasRole) => byRole(actor, { teacher: true, student: false });

/** Anyone else who asks for marking only finds the run that their submission started. */
export const mayMarkAgain = (actor: HasRole) => byRole(actor, { teacher: true, student: false });
