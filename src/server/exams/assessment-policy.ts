import { sql } from 'drizzle-orm';
import { MESSAGES } from '../../contract/messages.ts';
import { assessments } from '../platform/db/schema/assessments.ts';
import { papers } from '../platform/db/schema/papers.ts';
import { forbidden, invalidField } from '../platform/http/errors.ts';
import type { Actor } from '../platform/sessions.ts';

/** An assessment that can be listed and taken, as SQL over `assessments` joined to `papers`. */
export const isLive = sql<boolean>`(${assessments.deletedAt} is null and ${papers.deletedAt} is null)`;

type Named = number | null | undefined;

/** The student whom a request concerns: a student themself, whoever they name, or the one whom staff name. */
export function studentInQuestion(actor: Actor, ...named: Named[]): number | undefined {
  const ids = named.filter((id) => id != null);
  if (actor.role === 'teacher') return ids[0];
  if (ids.some((id) => id !== actor.id)) throw forbidden();
  return actor.id;
}

/** As `studentInQuestion`, for a write, where staff must name someone. */
export function studentActedFor(actor: Actor, ...named: Named[]): number {
  const studentId = studentInQuestion(actor, ...named);
  if (studentId === undefined) throw invalidField('student_id', MESSAGES.studentRequired);
  return studentId;
}
