import { and, eq, isNotNull, isNull, sql } from 'drizzle-orm';
import { getAssessment } from '../../exams/assessment-queries.ts';
import type { Db } from '../../platform/db/database.ts';
import { users } from '../../platform/db/schema/accounts.ts';
import { attempts } from '../../platform/db/schema/assessments.ts';
import { classes, classMembers } from '../../platform/db/schema/classes.ts';
import { shares } from '../../platform/db/schema/shares.ts';
import { reviews } from '../../platform/db/schema/submissions.ts';
import { countWhere, inHangulOrder } from '../../platform/db/sql.ts';
import type { Actor } from '../../platform/sessions.ts';
import { markersCountedFor } from '../policy.ts';

const isPending = eq(reviews.status, 'pending_review');

export const sharesOf = (db: Db, assessmentId: number) =>
  db
    .select({ marker_id: shares.markerId, question_id: shares.questionId, class_id: shares.classId })
    .from(shares)
    .where(eq(shares.assessmentId, assessmentId));

export async function readAllotment(db: Db, assessmentId: number) {
  const { assessment } = await getAssessment(db, assessmentId);
  return {
    needs_approval: assessment.needsApproval,
    version: assessment.allotmentVersion,
    shares: await sharesOf(db, assessmentId),
    classes: await db
      .select({ id: classes.id, name: classes.name })
      .from(attempts)
      .innerJoin(classMembers, eq(classMembers.studentId, attempts.studentId))
      .innerJoin(classes, eq(classes.id, classMembers.classId))
      .where(eq(attempts.assessmentId, assessmentId))
      .groupBy(classes.id)
      .orderBy(inHangulOrder(classes.name)),
    holders: await db
      .select({
        marker_id: users.id,
        name: users.name,
        waiting: countWhere(and(isPending, isNull(reviews.handedInAt))),
        handed_in: countWhere(and(isPending, isNotNull(reviews.handedInAt))),
        approved: countWhere(eq(reviews.status, 'approved')),
      })
      .from(reviews)
      .leftJoin(users, eq(users.id, reviews.markerId))
      .where(eq(reviews.assessmentId, assessmentId))
      .groupBy(users.id)
      .orderBy(inHangulOrder(users.name), users.id),
  };
}

/** An answer counts once for a person, in the month when they first finished it, however often they finish it again. */
export async function countMarked(db: Db, actor: Actor, month: string) {
  const start = `${month}-01 00:00`;
  const { rows } = await db.execute<{ marker_id: number; name: string; marked: number; checked: number }>(sql`
    with firsts as (
      select event.id, event.teacher_id, event.teacher_name, earlier.ids is null as is_first
      from review_events event, lateral (
        select array_agg(teacher_id) as ids from review_events
        where review_id = event.review_id and id < event.id and (action = 'approved' or hands_in)
      ) earlier
      where (event.action = 'approved' or event.hands_in)
        and event.at >= ${start}::timestamp at time zone interval '9 hours'
        and event.at < (${start}::timestamp + interval '1 month') at time zone interval '9 hours'
        and (earlier.ids is null or event.teacher_id <> all(earlier.ids))
        and ${markersCountedFor(actor, sql`event.teacher_id`)}
    )
    select teacher_id as marker_id, (array_agg(teacher_name order by id desc))[1] as name,
      count(*) filter (where is_first)::integer as marked, count(*) filter (where not is_first)::integer as checked
    from firsts group by teacher_id order by marked desc, teacher_id`);
  return rows;
}
