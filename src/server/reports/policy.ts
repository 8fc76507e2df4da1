// Whose results a report or a printed sheet may hold. Which calls are for staff alone is stated in the contract.
import { type SQL, sql } from 'drizzle-orm';
import { byRole } from '../../contract/by-role.ts';
import { reviewsVisibleTo, studentActedFor } from '../exams/policy.ts';
import { isReleased } from '../papers/assignments.ts';
import type { Actor } from '../platform/sessions.ts';

/** Staff read any student's report, and a student their own. */
export const studentReportedOn = (actor: Actor, studentId: number) => studentActedFor(actor, studentId);

/** The answers whose results the actor may count or print, as SQL over `reviews` joined to `assessments`. */
export const resultsVisibleTo = (actor: Actor): SQL =>
  byRole<SQL>(actor, {
    owner: sql`true`,
    teacher: sql`true`,
    assistant: reviewsVisibleTo(actor),
    student: isReleased(),
  });

/** For what must hold no more than this student can see, whoever asks: a parent's report, or a reply's score. */
export const asStudent = (id: number): Actor => ({ id, role: 'student', staff_level: null, name: '' });
