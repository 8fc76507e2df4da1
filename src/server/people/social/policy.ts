import { byRole } from '../../../contract/by-role.ts';
import { forbidden } from '../../platform/http/errors.ts';
import type { Actor } from '../../platform/sessions.ts';

/** The providers' keys, and who may sign up, are the owner's. Every teacher is an owner. */
export function requireLoginManager(actor: Actor): void {
  if (!byRole(actor, { teacher: true, student: false })) throw forbidden();
}
