// Who may do what with reviews. Every write is a staff call, and which answers an actor sees is the exams' policy.
import { byRole, type Ranked } from '../../contract/by-role.ts';

/** A judge's own evaluation and alerts, work that is not yet approved, drafts and history. */
export const seesDesk = (actor: Ranked) =>
  byRole(actor, { owner: true, teacher: true, assistant: true, student: false });

/** Anyone else who asks for marking only finds the run that their submission started. */
export const mayMarkAgain = (actor: Ranked) =>
  byRole(actor, { owner: true, teacher: true, assistant: true, student: false });

export const marksEveryAnswer = (actor: Ranked) =>
  byRole(actor, { owner: true, teacher: true, assistant: false, student: false });
