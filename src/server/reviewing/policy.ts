// Who may do what with reviews. Every write is a staff call, and which answers an actor sees is the exams' policy.
import { and, eq, isNotNull, isNull, or, type SQL, sql } from 'drizzle-orm';
import { byRole, type Ranked } from '../../contract/by-role.ts';
import { assessments } from '../platform/db/schema/assessments.ts';
import { reviews } from '../platform/db/schema/submissions.ts';
import type { Actor } from '../platform/sessions.ts';

/** A judge's own evaluation and alerts, work that is not yet approved, drafts and history. */
export const seesDesk = (actor: Ranked) =>
  byRole(actor, { owner: true, teacher: true, assistant: true, student: false });

/** Anyone else who asks for marking only finds the run that their submission started. */
export const mayMarkAgain = (actor: Ranked) =>
  byRole(actor, { owner: true, teacher: true, assistant: true, student: false });

/** SQL over `assessments`: whether the actor's approval reaches the student, rather than a teacher. */
export const mayRelease = (actor: Ranked) =>
  byRole(actor, {
    owner: sql<boolean>`true`,
    teacher: sql<boolean>`true`,
    assistant: sql<boolean>`not ${assessments.needsApproval}`,
    student: sql<boolean>`false`,
  });

/** SQL over `reviews`. A teacher's queue leaves out what a colleague holds, until it is handed in for approval. */
export function queueOf(actor: Actor) {
  const isHeld = eq(reviews.markerId, actor.id);
  const isPending = eq(reviews.status, 'pending_review');
  const teaching = { among: or(isHeld, isNull(reviews.markerId), isNotNull(reviews.handedInAt)), waits: isPending };
  return byRole<Record<'among' | 'waits', SQL | undefined>>(actor, {
    owner: teaching,
    teacher: teaching,
    assistant: { among: isHeld, waits: and(isPending, isNull(reviews.handedInAt)) },
    student: { among: sql`false`, waits: sql`false` },
  });
}

/** Whose counts of marked answers, which pay is based on, the actor may read. */
export function markersCountedFor(actor: Actor, markerId: SQL) {
  const own = eq(markerId, actor.id);
  return byRole(actor, { owner: sql`true`, teacher: own, assistant: own, student: sql`false` });
}

export const marksEveryAnswer = (actor: Ranked) =>
  byRole(actor, { owner: true, teacher: true, assistant: false, student: false });
