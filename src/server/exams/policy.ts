// Who may do what to assessments, attempts, submissions and photos, and which rows they see.
import { eq, type SQLWrapper, sql } from 'drizzle-orm';
import { byRole, type Ranked } from '../../contract/by-role.ts';
import type { AssessmentKind } from '../../contract/calls/assessments.ts';
import type { PhotoOwner } from '../../contract/calls/photos.ts';
import { MESSAGES } from '../../contract/messages.ts';
import { assessments } from '../platform/db/schema/assessments.ts';
import { photos } from '../platform/db/schema/photos.ts';
import { answers, reviews, submissions } from '../platform/db/schema/submissions.ts';
import { forbidden, invalidField } from '../platform/http/errors.ts';
import type { Actor } from '../platform/sessions.ts';

/** An actor, or in a prepared statement the place for one. */
export type Viewer = Ranked & { id: number | SQLWrapper };

type Named = number | null | undefined;

/** An assessment that can be listed and taken. Deleting its paper takes nothing from it. */
export const isLive = sql<boolean>`(${assessments.deletedAt} is null)`;

/** The student to whose own work this actor is confined. Undefined for those who teach. An assistant has no such work. */
export const ownWorkOnly = (actor: Actor) =>
  byRole<number | undefined>(actor, { owner: undefined, teacher: undefined, assistant: actor.id, student: actor.id });

/** The name recorded when staff act for a student. Null for the student, whom the clock and the daily limits bind. */
export const enteredBy = (actor: Actor) =>
  byRole<string | null>(actor, { owner: actor.name, teacher: actor.name, assistant: actor.name, student: null });

export const seesUnreleasedResults = (viewer: Ranked) =>
  byRole(viewer, { owner: true, teacher: true, assistant: true, student: false });

/** A whole submission holds answers that are not an assistant's to see. */
export const submissionsVisibleTo = (viewer: Viewer) =>
  byRole(viewer, {
    owner: sql`true`,
    teacher: sql`true`,
    assistant: sql`false`,
    student: eq(submissions.studentId, viewer.id),
  });

/** SQL on `reviews` alone: the answers that the viewer may read and, if they are staff, mark. */
export const reviewsVisibleTo = (viewer: Viewer) =>
  byRole(viewer, {
    owner: sql`true`,
    teacher: sql`true`,
    assistant: eq(reviews.markerId, viewer.id),
    student: eq(reviews.studentId, viewer.id),
  });

const isPhotoOfReviewVisibleTo = (viewer: Viewer) => sql`exists (
  select 1 from ${submissions}
  join ${answers} on ${eq(answers.submissionId, submissions.id)} join ${reviews} on ${eq(reviews.answerId, answers.id)}
  where ${eq(submissions.attemptId, photos.attemptId)} and ${eq(answers.questionId, photos.questionId)}
    and ${reviewsVisibleTo(viewer)}
)`;

/** Having the language model read photos, which is asked for by student rather than by answer. */
export const mayHavePhotosRead = (actor: Actor) =>
  byRole(actor, { owner: true, teacher: true, assistant: false, student: true });

export const photosVisibleTo = (actor: Actor) =>
  byRole(actor, {
    owner: sql`true`,
    teacher: sql`true`,
    assistant: isPhotoOfReviewVisibleTo(actor),
    student: eq(photos.studentId, actor.id),
  });

export const mayDeleteAssessment = (actor: Actor, { kind, ownerId }: { kind: AssessmentKind; ownerId: Named }) =>
  byRole(actor, {
    owner: true,
    teacher: true,
    assistant: false,
    student: (kind === 'practice' || kind === 'rewrite') && ownerId === actor.id,
  });

/** The student whom a request concerns: the one whom staff name, or a student themself, who may name nobody else. */
export function studentInQuestion(actor: Actor, ...named: Named[]): number | undefined {
  const ids = named.filter((id) => id != null);
  const own = ownWorkOnly(actor);
  if (own !== undefined && ids.some((id) => id !== own)) throw forbidden();
  return own ?? ids[0];
}

/** As `studentInQuestion`, for a write, where staff must name someone. */
export function studentActedFor(actor: Actor, ...named: Named[]): number {
  const studentId = studentInQuestion(actor, ...named);
  if (studentId === undefined) throw invalidField('student_id', MESSAGES.studentRequired);
  return studentId;
}

/** The student whose photos a request means. Only staff have photos outside an assessment. */
export function ownerOfPhotos(actor: Actor, owner: PhotoOwner): number {
  if (!owner.assessment_id && ownWorkOnly(actor) !== undefined) throw forbidden();
  return studentActedFor(actor, owner.student_id);
}
