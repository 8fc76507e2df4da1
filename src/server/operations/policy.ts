import { byRole } from '../../contract/by-role.ts';
import { forbidden } from '../platform/http/errors.ts';
import type { Actor } from '../platform/sessions.ts';

/** Backups, the network switch, the first steps and the server's warnings are the owner's. Every teacher is an owner. */
export function requireOwner(actor: Actor): void {
  if (!byRole(actor, { teacher: true, student: false })) throw forbidden();
}
